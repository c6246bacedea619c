// A long run comes to flagged points millions of times, so they are counted in generated code.
import { Count, Flag } from "../listeners";
import { Register } from "../memory/registers";
import type { Helper, Writer } from "./writer";

const count = (which: number): string => `counts[entry+${which}]`;

const REACH: Helper = {
  parameters: ["point"],
  write: () => `
    var flags=flagged[point];
    if(flags&${Flag.counted}){
      var entry=point*${Count.words};
      var level=registers[${Register.depth}];
      ${count(Count.visits)}=${count(Count.visits)}+1|0;
      if(level<${count(Count.leastDepth)})${count(Count.leastDepth)}=level;
      if(level>${count(Count.greatestDepth)})${count(Count.greatestDepth)}=level;
    }
    if(flags&${Flag.told})reached(point);
    return 0;`,
};

export function emitProbe(w: Writer, point: number): void {
  w.add(`if(flagged[${point}])${w.callOf(REACH, point)};`);
}

// A long run comes to flagged points millions of times, so they are counted in generated code.
import { Count, Flag } from "../listeners";
import { Register } from "../memory/registers";
import type { Helper, Writer } from "./writer";

/** What happens at a point, for each of the flags that it may have. */
function reaching(point: number | string, flags: number): string {
  const count = (which: number): string => `counts[${point}*${Count.words}+${which}]`;
  const [visits, least, greatest] = [Count.visits, Count.leastDepth, Count.greatestDepth].map(
    count,
  );
  const depth = `registers[${Register.depth}]`;
  const counting = `if(flagged[${point}]&${Flag.counted}){
    ${visits}=${visits}+1|0;
    if(${depth}<${least})${least}=${depth};
    if(${depth}>${greatest})${greatest}=${depth};
  }`;
  const telling = `if(flagged[${point}]&${Flag.told})if(${depth}<=${count(Count.deepestTold)})reached(${point});`;
  return (flags & Flag.counted ? counting : "") + (flags & Flag.told ? telling : "");
}

const REACH: Helper = {
  parameters: ["point"],
  write: () => `${reaching("point", Flag.counted | Flag.told)}return 0;`,
};

export function emitProbe(w: Writer, point: number): void {
  const flags = w.target.needs?.flags[point];
  w.add(
    flags === undefined
      ? `if(flagged[${point}])${w.callOf(REACH, point)};`
      : reaching(point, flags),
  );
}

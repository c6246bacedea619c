import { Fact } from "../checks/callees";
import { MAX_FRAMES } from "../limits";
import { Field } from "../memory/blocks";
import { Header } from "../memory/layout";
import { Register } from "../memory/registers";
import { inBytes, inFrame, wordAt } from "./addresses";
import { entryOf, field } from "./block-table";
import type { Call } from "./code-map";
import { emitValue } from "./values";
import { CLOSE_VARIABLES } from "./variable-blocks";
import type { Writer } from "./writer";

const factOf = (index: string, which: number): string => `callees[${index}*${Fact.words}+${which}]`;

/** A fact of the function whose frame is on top. */
export const factOfTop = (which: number): string =>
  factOf(wordAt(inFrame(Header.functionIndex)).data, which);

/** Checks that the pointer can be called and that the frame fits, and gives the pc to go to. */
export function emitPointedCallee(
  w: Writer,
  call: Extract<Call, { kind: "call-through" }>,
): string {
  const { map, callees, layout, memory } = w.target.state;
  const resumePc = map.pcOf(call.resume);
  const pointer = emitValue(w, call.pointer);
  w.requireInitialised(pointer);
  const { low, high } = pointer;
  const index = w.bind(field(Field.function, entryOf(w, high)));
  const refusals = [
    `${index}>>>0>=${layout.program.functions.length}`,
    `${factOf(index, Fact.address)}!==${low}`,
    `${factOf(index, Fact.block)}!==${high}`,
    `${factOf(index, Fact.signature)}!==${callees.signatureOf(call.type)}`,
  ];
  w.endIf(refusals.join("||"), `badCall(${resumePc},${low},${high})`);
  const next = inBytes(inFrame(w.frame.size));
  const isFull = `(${next}+${factOf(index, Fact.frameSize)}|0)>${layout.stackRoom(memory.data.bytes)}`;
  const isDeepest = `registers[${Register.depth}]===${MAX_FRAMES}`;
  w.endIf(`${isFull}||${isDeepest}`, `lacksRoom(${resumePc},${index},${next})`);
  return w.bind(factOf(index, Fact.pc));
}

/** Ends the blocks of the top frame, whatever function it is of. */
export function emitPointedClosing(w: Writer): void {
  const count = w.bind(factOfTop(Fact.blockCount));
  w.add(`if(${count}>0)${w.callOf(CLOSE_VARIABLES, count)};`);
  if (w.target.state.layout.hasVaryingArrays)
    w.add(`if(${count}<0)closeFrame(${inBytes(inFrame(0))});`);
}

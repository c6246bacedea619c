import { sizeOf } from "@mazestep/compiler";
import type { Instruction, Operand, StepPoint } from "@mazestep/compiler";
import { Fact } from "../checks/callees";
import { MAX_FRAMES } from "../limits";
import { Header, lookUp, parameterOffsets } from "../memory/layout";
import { PAGE_BYTES } from "../memory/pages";
import { Register } from "../memory/registers";
import { FRAME_WORD, inBytes, inFrame, markDirty, plus, wordAt } from "./addresses";
import { emitPointedCallee, emitPointedClosing, factOfTop } from "./calls-by-pointer";
import type { Call } from "./code-map";
import { emitProbe } from "./flagged-points";
import { emitIndex, emitVacancyCheck } from "./places";
import { clearingCargo, emitCargo, scalarCargo, type Cargo } from "./stores";
import { emitValue } from "./values";
import { CLOSE_VARIABLES, OPEN_VARIABLE } from "./variable-blocks";
import { dispatchTo, type Writer } from "./writer";

const DEPTH = `registers[${Register.depth}]`;
const TOP = inFrame(0);
const TOP_BYTES = inBytes(TOP);

function moveFrame(w: Writer, address: string): void {
  w.add(`${FRAME_WORD}=${address}>>2;registers[${Register.frame}]=${TOP_BYTES};`);
}

/** WebAssembly does this only before a call or a return. */
export const STORE_STEP = `registers[${Register.step}]=step;`;

/** The run stops here if it has done enough, with nothing of this step begun. */
export function emitBoundary(w: Writer, point: StepPoint): void {
  w.add(
    `if(step===registers[${Register.stop}])return ${~w.target.state.map.pcOf(point)};step=step+1|0;`,
  );
  if (!w.target.isTranslated) w.add(STORE_STEP);
}

/** Fills in the new frame. It becomes the top one in the next step, so the run can stop between. */
export function emitCall(w: Writer, call: Call): void {
  const { map, layout } = w.target.state;
  const cargoes = emitArguments(w, call);
  const next = inFrame(w.frame.size);
  const resumePc = map.pcOf(call.resume);
  const jump = emitCallee(w, call, cargoes);
  w.add(
    `${wordAt(next, Header.returnPc).data}=${resumePc};${wordAt(next, Header.caller).data}=${TOP_BYTES};`,
  );
  const offsets =
    call.kind === "call"
      ? call.callee.parameters.map((each) => lookUp(layout.frameOf(call.callee).offsets, each))
      : parameterOffsets(sizeOf(call.type.result), (call.type.parameters ?? []).map(sizeOf));
  let end: number = Header.result;
  cargoes.forEach((cargo, i) => {
    w.add(cargo.writeTo(plus(next, offsets[i])));
    end = offsets[i] + cargo.size;
  });
  if (end > PAGE_BYTES) w.add(`touch(${inBytes(next)},${end});`);
  else w.add(markDirty(plus(next, end - 1)));
  w.end(`registers[${Register.callee}]=${inBytes(next)};${jump}`);
}

export function emitArguments(w: Writer, call: Call): Cargo[] {
  return [...call.operands.keys()]
    .reverse()
    .map((position) => emitArgument(w, call, position))
    .reverse();
}

/** Hidden code looks for no vacancies, so an object is checked as the user's code hands it over. */
function emitArgument(w: Writer, call: Call, position: number): Cargo {
  const operand = call.operands[position];
  const parameter =
    call.kind === "call" && call.callee.isHidden ? call.callee.parameters[position] : null;
  const type = parameter?.type;
  const isObject =
    type?.kind === "pointer" && (type.implicit !== undefined || parameter?.name === "this");
  // An operand that is loaded is such an address too, kept in a temporary.
  const isFar =
    operand.kind === "load" ||
    (operand.kind === "address" && operand.place.root.kind === "pointee");
  if (!isObject || !isFar) return emitCargo(w, operand);
  const pointer = emitValue(w, operand);
  emitVacancyCheck(w, operand.place.mention, pointer.low, sizeOf(type.target), false);
  return scalarCargo(w, operand.scalar, pointer);
}

/** Checks that the callee can be called and that its frame fits, and returns the jump to it. */
function emitCallee(w: Writer, call: Call, cargoes: readonly Cargo[]): string {
  if (call.kind === "call-through") return dispatchTo(emitPointedCallee(w, call));
  emitArrival(w, call, cargoes);
  return w.jumpTo(w.target.state.map.pcOf(call.callee.entry));
}

/** The checks of a direct call, once its arguments are known. */
export function emitArrival(
  w: Writer,
  { callee, resume }: Extract<Call, { kind: "call" }>,
  cargoes: readonly Cargo[],
): void {
  const { map, layout, memory } = w.target.state;
  const { size, index } = layout.frameOf(callee);
  const needed = w.frame.size + size;
  if (needed > w.known.room) {
    const room = layout.stackRoom(memory.data.bytes) - needed;
    const isDepthChecked = w.known.room > 0 || w.activation.routine;
    const tests = `${FRAME_WORD}>${room >> 2}${isDepthChecked ? "" : `||${DEPTH}===${MAX_FRAMES}`}`;
    w.endIf(tests, `lacksRoom(${map.pcOf(resume)},${index},${inBytes(inFrame(w.frame.size))})`);
    w.known.room = needed;
  }
  if (callee.isHidden && !w.code.isHidden) {
    for (const { test, mention } of cargoes.flatMap(({ taints }) => taints)) {
      const id = w.target.references.mentions.numberOf(mention);
      w.guard("carried", [test], `passedUninitialised(${id});`);
    }
  }
}

function setWord(w: Writer, offset: number, word: string): void {
  w.add(`${wordAt(TOP, offset).data}=${word};`);
  w.markDirty(inFrame(offset), 4, 4);
}

/** Gives a block to each local that is pointed to. */
export function emitBlocks(w: Writer): void {
  const { offsets, blockIdOffsets } = w.frame;
  for (const [local, offset] of blockIdOffsets) {
    const id = w.target.state.variables.numberOf(local);
    const start = inBytes(inFrame(lookUp(offsets, local)));
    setWord(w, offset, w.callOf(OPEN_VARIABLE, start, sizeOf(local.type), id));
  }
}

export function emitEntry(w: Writer): void {
  const { code, frame } = w;
  const { map } = w.target.state;
  const greatest = `registers[${Register.greatestDepth}]`;
  if (!code.isHidden) {
    emitBoundary(w, code.entry);
    const depth = w.bind(`${DEPTH}+1|0`);
    w.add(`${DEPTH}=${depth};if(${depth}>${greatest})${greatest}=${depth};`);
  }
  moveFrame(w, `registers[${Register.callee}]`);
  w.add(markDirty(inFrame(frame.size)));
  setWord(w, Header.entered, "step");
  setWord(w, Header.functionIndex, `${frame.index}`);
  emitBlocks(w);
  for (const offset of frame.arrayIdOffsets.values()) setWord(w, offset, "0");
  if (!code.isHidden) emitProbe(w, map.pcOf(code.entry));
}

/** The frame stays until its caller resumes, so that it can still be seen, with its result. */
export function emitReturn(w: Writer, operand: Operand | null, brace?: StepPoint | null): void {
  const { result, isHidden } = w.code;
  const { routine } = w.activation;
  if (routine?.result) {
    const unset = { scalar: routine.result, low: "0", high: "0", shadow: "-1" };
    return routine.leave((operand && emitCargo(w, operand).held) ?? unset);
  }
  if (result.kind !== "void") {
    const cargo = operand ? emitCargo(w, operand) : clearingCargo(w, sizeOf(result), false, true);
    const address = inFrame((routine?.start ?? 0) + Header.result);
    w.add(cargo.writeTo(address));
    w.markDirty(address, cargo.size, cargo.alignment);
    if (!operand && !isHidden)
      w.add(`gaveNoResult(${w.frame.index},${inBytes(address)},${cargo.size});`);
  }
  if (routine) return routine.leave(null);
  if (brace) emitProbe(w, w.target.state.map.pcOf(brace));
  if (!isHidden) emitProbe(w, w.target.state.map.leavePoint(w.code));
  w.end(dispatchTo(wordAt(TOP, Header.returnPc).data));
}

/** Resuming is a step exactly where entering was. */
export function emitResume(w: Writer, call: Call): void {
  const { map, layout } = w.target.state;
  const least = `registers[${Register.leastDepth}]`;
  const frame = call.kind === "call" ? layout.frameOf(call.callee) : null;
  const leave = (): void => {
    if (!frame) emitPointedClosing(w);
    else if (frame.arrayIdOffsets.size > 0) w.add(`closeFrame(${TOP_BYTES});`);
    else if (frame.blockIdOffsets.size > 0)
      w.add(`${w.callOf(CLOSE_VARIABLES, frame.blockIdOffsets.size)};`);
    moveFrame(w, inBytes(inFrame(-w.frame.size)));
    w.add(markDirty(TOP));
  };
  if (call.kind === "call" && call.callee.isHidden) return leave();
  if (call.kind === "call-through") {
    w.add(`if(${factOfTop(Fact.isHidden)}){`);
    leave();
    w.add("}else");
  }
  w.add("{");
  emitBoundary(w, call.resume);
  leave();
  const depth = w.bind(`${DEPTH}-1|0`);
  w.add(`${DEPTH}=${depth};if(${depth}<${least})${least}=${depth};`);
  emitProbe(w, map.pcOf(call.resume));
  w.add("}");
}

export function emitAllocation(
  w: Writer,
  { variable, size }: Extract<Instruction, { kind: "allocate" }>,
): void {
  const bytes = emitIndex(w, size);
  w.requireInitialised(bytes);
  w.add(`allocateArray(${w.target.state.variables.numberOf(variable)},${TOP_BYTES},${bytes.low});`);
  w.known.locals.clear();
  w.forget();
}

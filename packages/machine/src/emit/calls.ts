import { sizeOf } from "@mazestep/compiler";
import type { Instruction, Operand, StepPoint } from "@mazestep/compiler";
import { MAX_FRAMES } from "../limits";
import { ARGUMENT_WORDS } from "../library/arguments";
import { Header, lookUp, parameterOffsets, STACK_MARGIN } from "../memory/layout";
import { PAGE_BITS } from "../memory/pages";
import { Register } from "../memory/registers";
import type { LibraryCall } from "../state";
import type { Call } from "./code-map";
import { emitIndex } from "./places";
import { isFloat, wordAt } from "./scalars";
import { clearingCargo, emitCargo, markDirty, shadowOf, type Cargo } from "./stores";
import { emitValue } from "./values";
import type { Writer } from "./writer";

const DEPTH = `registers[${Register.depth}]`;
const FRAME = `registers[${Register.frame}]`;

/** The run stops here if it has done enough, with nothing of this step begun. */
export function emitBoundary(w: Writer, point: StepPoint): void {
  w.add(
    `if(step===registers[${Register.stop}])return ${~w.target.state.map.pcOf(point)};registers[${Register.step}]=++step;`,
  );
}

export function emitProbe(w: Writer, point: number): void {
  w.add(`if(flagged[${point}])reached(${point});`);
}

/** Fills in the new frame. It becomes the top one in the next step, so the run can stop between. */
export function emitCall(w: Writer, call: Call): void {
  const { map, layout } = w.target.state;
  const cargoes = [...call.operands]
    .reverse()
    .map((operand) => emitCargo(w, operand))
    .reverse();
  const next = w.bind(`fp+${w.frame.size}`);
  const resumePc = map.pcOf(call.resume);
  const entryPc = emitCallee(w, call, next, cargoes);
  w.add(
    `${wordAt(next, Header.returnPc).data}=${resumePc};${wordAt(next, Header.caller).data}=fp;`,
  );
  const offsets =
    call.kind === "call"
      ? call.callee.parameters.map((each) => lookUp(layout.frameOf(call.callee).offsets, each))
      : parameterOffsets(sizeOf(call.type.result), (call.type.parameters ?? []).map(sizeOf));
  let end: number = Header.result;
  cargoes.forEach((cargo, i) => {
    w.add(cargo.writeTo(`(${next}+${offsets[i]})`));
    end = offsets[i] + cargo.size;
  });
  w.add(end > 1 << PAGE_BITS ? `touch(${next},${end});` : markDirty(next, end, 1));
  w.add(`registers[${Register.callee}]=${next};pc=${entryPc};continue;`);
}

/** Checks that the callee can be called and that its frame fits, and returns its pc. */
function emitCallee(w: Writer, call: Call, next: string, cargoes: readonly Cargo[]): string {
  const { map, layout, memory } = w.target.state;
  const resumePc = map.pcOf(call.resume);
  if (call.kind === "call-through") {
    const pointer = emitValue(w, call.pointer);
    w.requireInitialised(pointer);
    return w.bind(`calleeAt(${resumePc},${pointer.low},${pointer.high},${next})`);
  }
  const frame = layout.frameOf(call.callee);
  const room = Math.min(layout.stackEnd, memory.data.bytes - STACK_MARGIN) - frame.size;
  w.add(
    `if(${next}>${room}||${DEPTH}===${MAX_FRAMES})checkRoom(${resumePc},${frame.index},${next});`,
  );
  if (call.callee.isHidden && !w.code.isHidden) {
    for (const { test, mention } of cargoes.flatMap(({ taints }) => taints)) {
      w.add(`if(${test})passedUninitialised(${w.target.references.mentions.numberOf(mention)});`);
    }
  }
  return `${map.pcOf(call.callee.entry)}`;
}

export function emitEntry(w: Writer): void {
  const { code, frame } = w;
  const { map, variables } = w.target.state;
  const greatest = `registers[${Register.greatestDepth}]`;
  if (!code.isHidden) {
    emitBoundary(w, code.entry);
    w.add(`if(++${DEPTH}>${greatest})${greatest}=${DEPTH};`);
  }
  w.add(`fp=${FRAME}=registers[${Register.callee}];${wordAt("fp", Header.entered).data}=step;`);
  w.add(
    `${wordAt("fp", Header.functionIndex).data}=${frame.index};${markDirty("fp", Header.result, 1)}`,
  );
  const setId = (offset: number, id: string): void =>
    w.add(`${wordAt("fp", offset).data}=${id};${markDirty(`fp+${offset}`, 4, 4)}`);
  for (const [local, offset] of frame.blockIdOffsets) {
    const facts = `fp+${lookUp(frame.offsets, local)},${sizeOf(local.type)},${variables.numberOf(local)}`;
    setId(offset, `openVariable(${facts})`);
  }
  for (const offset of frame.arrayIdOffsets.values()) setId(offset, "0");
  if (!code.isHidden) emitProbe(w, map.pcOf(code.entry));
}

/** The frame stays until its caller resumes, so that it can still be seen, with its result. */
export function emitReturn(w: Writer, operand: Operand | null): void {
  const { result, isHidden } = w.code;
  if (result.kind !== "void") {
    const cargo = operand ? emitCargo(w, operand) : clearingCargo(sizeOf(result), false);
    const address = `(fp+${Header.result})`;
    w.add(cargo.writeTo(address) + markDirty(address, cargo.size, cargo.alignment));
  }
  if (!isHidden) emitProbe(w, w.target.state.map.leavePoint(w.code));
  w.add(`pc=${wordAt("fp", Header.returnPc).data};continue;`);
}

/** Resuming is a step exactly where entering was. */
export function emitResume(w: Writer, call: Call): void {
  const { map, layout } = w.target.state;
  const least = `registers[${Register.leastDepth}]`;
  const frame = call.kind === "call" ? layout.frameOf(call.callee) : null;
  const leave = (): void => {
    if (!frame || frame.arrayIdOffsets.size > 0) w.add("closeFrame(fp);");
    else if (frame.blockIdOffsets.size > 0) w.add(`closeVariables(${frame.blockIdOffsets.size});`);
    w.add(`fp=${FRAME}=fp-${w.frame.size};`);
  };
  if (call.kind === "call" && call.callee.isHidden) return leave();
  if (call.kind === "call-through") {
    w.add("if(isHiddenFrame(fp)){");
    leave();
    w.add("}else");
  }
  w.add("{");
  emitBoundary(w, call.resume);
  leave();
  w.add(`if(--${DEPTH}<${least})${least}=${DEPTH};`);
  emitProbe(w, map.pcOf(call.resume));
  w.add("}");
}

export function emitAllocation(
  w: Writer,
  { variable, size }: Extract<Instruction, { kind: "allocate" }>,
): void {
  const bytes = emitIndex(w, size);
  w.requireInitialised(bytes);
  w.add(`allocateArray(${w.target.state.variables.numberOf(variable)},fp,${bytes.low});`);
}

export function emitLibraryCall(w: Writer, call: LibraryCall): void {
  for (let i = call.operands.length - 1; i >= 0; i--) {
    const value = emitValue(w, call.operands[i]);
    const index = ARGUMENT_WORDS * i;
    if (isFloat(call.operands[i].scalar)) w.add(`argumentFloats[${index / 2}]=${value.low};`);
    else w.add(`argumentWords[${index}]=${value.low};argumentWords[${index + 1}]=${value.high};`);
    w.add(`argumentWords[${index + 2}]=${shadowOf(value)};`);
  }
  const id = w.target.state.libraryCalls.numberOf(call);
  w.add(`callLibrary(${id},fp+${w.frame.size + Header.result});`);
}

import { sizeOf } from "@mazestep/compiler";
import type { FunctionCode, Instruction, Operand, StepPoint } from "@mazestep/compiler";
import { MAX_FRAMES } from "../limits";
import { Header, lookUp } from "../memory/layout";
import { PAGE_BITS } from "../memory/memory";
import { Register } from "../memory/registers";
import type { LibraryCall } from "../state";
import { wordAt } from "./scalars";
import { clearingCargo, emitCargo, markDirty, shadowOf } from "./stores";
import { emitValue } from "./values";
import type { Writer } from "./writer";

export type Call = Extract<Instruction, { kind: "call" }>;

/** Each library argument takes this many words of `argumentWords`: low, high and shadow. */
export const ARGUMENT_WORDS = 3;

const DEPTH = `registers[${Register.depth}]`;
const FRAME = `registers[${Register.frame}]`;

/** The run stops here if it has done enough, with nothing of this step begun. */
export function emitBoundary(w: Writer, point: StepPoint): void {
  w.add(
    `if(step===registers[${Register.stop}])return ${~w.target.map.pcOf(point)};registers[${Register.step}]=++step;`,
  );
}

export function emitProbe(w: Writer, point: number): void {
  w.add(`if(flagged[${point}])reached(${point});`);
}

/** Fills in the new frame. It becomes the top one in the next step, so the run can stop between. */
export function emitCall(w: Writer, { callee, operands, resume }: Call): void {
  const { map, state } = w.target;
  const frame = state.layout.frameOf(callee);
  const cargoes = [...operands].reverse().map((operand) => emitCargo(w, operand));
  const next = w.bind(`fp+${w.frame.size}`);
  const resumePc = map.pcOf(resume);
  const isFull = `${next}>${state.layout.stackEnd - frame.size}||${DEPTH}===${MAX_FRAMES}`;
  w.add(`if(${isFull})stackOverflow(${resumePc},${frame.index});`);
  w.add(
    `${wordAt(next, Header.returnPc).data}=${resumePc};${wordAt(next, Header.caller).data}=fp;`,
  );
  let end: number = Header.result;
  cargoes.reverse().forEach((cargo, i) => {
    const offset = lookUp(frame.offsets, callee.parameters[i]);
    w.add(cargo.writeTo(`(${next}+${offset})`));
    end = offset + cargo.size;
  });
  w.add(end > 1 << PAGE_BITS ? `touch(${next},${end});` : markDirty(next, end, 1));
  w.add(`registers[${Register.callee}]=${next};pc=${map.pcOf(callee.entry)};continue;`);
}

export function emitEntry(w: Writer): void {
  const { code, frame } = w;
  const { map, state } = w.target;
  const greatest = `registers[${Register.greatestDepth}]`;
  emitBoundary(w, code.entry);
  w.add(
    `fp=${FRAME}=registers[${Register.callee}];if(++${DEPTH}>${greatest})${greatest}=${DEPTH};`,
  );
  w.add(`${wordAt("fp", Header.entered).data}=step;`);
  w.add(
    `${wordAt("fp", Header.functionIndex).data}=${frame.index};${markDirty("fp", Header.result, 1)}`,
  );
  for (const [local, idOffset] of frame.blockIdOffsets) {
    const facts = `fp+${lookUp(frame.offsets, local)},${sizeOf(local.type)},${state.variables.numberOf(local)}`;
    w.add(
      `${wordAt("fp", idOffset).data}=openVariable(${facts});${markDirty(`fp+${idOffset}`, 4, 4)}`,
    );
  }
  emitProbe(w, map.pcOf(code.entry));
}

/** The frame stays until its caller resumes, so that it can still be seen, with its result. */
export function emitReturn(w: Writer, operand: Operand | null): void {
  const { result } = w.code;
  if (result.kind !== "void") {
    const cargo = operand ? emitCargo(w, operand) : clearingCargo(sizeOf(result), false);
    const address = `(fp+${Header.result})`;
    w.add(cargo.writeTo(address) + markDirty(address, cargo.size, cargo.alignment));
  }
  emitProbe(w, w.target.map.leavePoint(w.code));
  w.add(`pc=${wordAt("fp", Header.returnPc).data};continue;`);
}

export function emitResume(w: Writer, callee: FunctionCode, resume: StepPoint): void {
  const least = `registers[${Register.leastDepth}]`;
  const blockCount = w.target.state.layout.frameOf(callee).blockIdOffsets.size;
  emitBoundary(w, resume);
  w.add(`fp=${FRAME}=fp-${w.frame.size};if(--${DEPTH}<${least})${least}=${DEPTH};`);
  if (blockCount > 0) w.add(`closeVariables(${blockCount});`);
  emitProbe(w, w.target.map.pcOf(resume));
}

export function emitLibraryCall(w: Writer, call: LibraryCall): void {
  for (let i = call.operands.length - 1; i >= 0; i--) {
    const value = emitValue(w, call.operands[i]);
    [value.low, value.high, shadowOf(value)].forEach((word, part) => {
      w.add(`argumentWords[${ARGUMENT_WORDS * i + part}]=${word};`);
    });
  }
  const id = w.target.state.libraryCalls.numberOf(call);
  w.add(`callLibrary(${id},fp+${w.frame.size + Header.result});`);
}

import { sizeOf } from "@mazestep/compiler";
import type { CType, FunctionCode, Local, Static } from "@mazestep/compiler";
import { Header, lookUp } from "./memory/layout";
import { Register } from "./memory/registers";
import type { State } from "./state";

/** One call in progress. It describes memory as it is now, and goes stale when the run moves. */
export interface Frame {
  readonly code: FunctionCode;
  readonly address: number;
  /** `main` is at depth 1. */
  readonly depth: number;
  /** The step that entered it, which also tells it from every other call in the run. */
  readonly entered: number;
}

function frameAt(state: State, address: number, depth: number): Frame {
  const { words } = state.memory;
  const code = state.layout.program.functions[words[(address + Header.functionIndex) >> 2]];
  return { code, address, depth, entered: words[(address + Header.entered) >> 2] };
}

export function topFrame(state: State): Frame | null {
  const { registers } = state.memory;
  const depth = registers[Register.depth];
  return depth === 0 ? null : frameAt(state, registers[Register.frame], depth);
}

export function callerOf(state: State, frame: Frame): Frame | null {
  if (frame.depth === 1) return null;
  return frameAt(state, state.memory.words[(frame.address + Header.caller) >> 2], frame.depth - 1);
}

export function addressIn(state: State, frame: Frame, local: Local): number {
  return frame.address + lookUp(state.layout.frameOf(frame.code).offsets, local);
}

/** The variable that an address lies in, among the statics and the live frames. */
export function variableAt(
  state: State,
  address: number,
): { variable: Local | Static; start: number; frame: Frame | null } | null {
  const { layout } = state;
  const covers = (start: number, type: CType): boolean =>
    address >= start && address < start + sizeOf(type);

  if (address < layout.stackStart) {
    for (const variable of layout.program.statics) {
      const start = layout.pointerTo(variable).address;
      if (covers(start, variable.type)) return { variable, start, frame: null };
    }
  } else if (address < layout.stackEnd) {
    let frame = topFrame(state);
    while (frame && frame.address > address) frame = callerOf(state, frame);
    if (!frame) return null;
    for (const [variable, offset] of layout.frameOf(frame.code).offsets) {
      const start = frame.address + offset;
      if (covers(start, variable.type)) return { variable, start, frame };
    }
  }
  return null;
}

/** The way from a value to the part at `offset`, such as `[2].row`, as far down as `target`. */
export function pathWithin(type: CType, offset: number, targetSize: number): string {
  const isWhole = offset === 0 && sizeOf(type) <= targetSize;
  if (type.kind === "array" && !isWhole) {
    const stride = sizeOf(type.element);
    const index = Math.floor(offset / stride);
    return `[${index}]${pathWithin(type.element, offset - index * stride, targetSize)}`;
  }
  if (type.kind === "struct" && !isWhole) {
    const member = type.record.members?.find((each) => offset < each.offset + sizeOf(each.type));
    if (member)
      return `.${member.name}${pathWithin(member.type, offset - member.offset, targetSize)}`;
  }
  return "";
}

/** What the user would call the scalar at this address: `shortPath.items`. */
export function nameAt(state: State, address: number): string | null {
  const found = variableAt(state, address);
  if (!found || found.variable.name === null) return null;
  return found.variable.name + pathWithin(found.variable.type, address - found.start, 0);
}

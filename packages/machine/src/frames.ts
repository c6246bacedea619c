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

function headerWord(state: State, address: number, field: keyof typeof Header): number {
  return state.memory.words[(address + Header[field]) >> 2];
}

export function codeAt(state: State, address: number): FunctionCode {
  return state.layout.program.functions[headerWord(state, address, "functionIndex")];
}

/** The frame at this address or, if that is hidden, its nearest caller that is not. */
function shownFrame(state: State, from: number, depth: number): Frame | null {
  if (depth === 0) return null;
  let address = from;
  while (codeAt(state, address).isHidden) address = headerWord(state, address, "caller");
  const entered = headerWord(state, address, "entered");
  return { code: codeAt(state, address), address, depth, entered };
}

export function topFrame(state: State): Frame | null {
  const { registers } = state.memory;
  return shownFrame(state, registers[Register.frame], registers[Register.depth]);
}

export function callerOf(state: State, frame: Frame): Frame | null {
  return shownFrame(state, headerWord(state, frame.address, "caller"), frame.depth - 1);
}

/** Where the user's code waits for the frame at this address, past any hidden callers. */
export function waitingPc(state: State, from: number): number {
  let address = from;
  for (;;) {
    const caller = headerWord(state, address, "caller");
    if (caller === 0 || !codeAt(state, caller).isHidden)
      return headerWord(state, address, "returnPc");
    address = caller;
  }
}

/** Where the user's code waits for the hidden code that is running. 0 if none is. */
export function hiddenVia(state: State): number {
  const address = state.memory.registers[Register.frame];
  return address !== 0 && codeAt(state, address).isHidden ? waitingPc(state, address) : 0;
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

  if (address < layout.lowHeapStart) {
    for (const variable of layout.program.statics) {
      const start = layout.pointerTo(variable).address;
      if (covers(start, variable.type)) return { variable, start, frame: null };
    }
  } else if (address >= layout.stackStart && address < layout.stackEnd) {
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
  if (type.kind === "array" && !isWhole && sizeOf(type.element) > 0) {
    const stride = sizeOf(type.element);
    const index = Math.floor(offset / stride);
    return `[${index}]${pathWithin(type.element, offset - index * stride, targetSize)}`;
  }
  if (type.kind === "struct" && !isWhole && !type.record.isOpaque) {
    const member = type.record.members?.find((each) => offset < each.offset + sizeOf(each.type));
    if (member) {
      const name = member.name ? `.${member.name}` : "";
      return name + pathWithin(member.type, offset - member.offset, targetSize);
    }
  }
  return "";
}

/** What the user would call the scalar at this address: `shortPath.items`. */
export function nameAt(state: State, address: number): string | null {
  const found = variableAt(state, address);
  if (!found) return null;
  const { variable, start } = found;
  const name = variable.name ?? parameterFor(state, start);
  return name && name + pathWithin(variable.type, address - start, 0);
}

/** An object that is passed by value lies in a temporary, which its parameter stands for. */
function parameterFor(state: State, start: number): string | null {
  let name: string | null = null;
  for (
    let frame = topFrame(state);
    frame && frame.address > start;
    frame = callerOf(state, frame)
  ) {
    for (const parameter of frame.code.parameters) {
      const isImplicit = parameter.type.kind === "pointer" && parameter.type.implicit;
      if (isImplicit && state.memory.words[addressIn(state, frame, parameter) >> 2] === start)
        name = parameter.name;
    }
  }
  return name;
}

import type { FunctionCode, Local } from "@mazestep/compiler";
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

function headerWord(state: State, address: number, offset: number): number {
  return state.memory.words[(address + offset) >> 2];
}

export function codeAt(state: State, address: number): FunctionCode {
  return state.layout.program.functions[headerWord(state, address, Header.functionIndex)];
}

/** The frame at this address or, if that is hidden, its nearest caller that is not. */
function shownAddress(state: State, from: number): number {
  let address = from;
  while (codeAt(state, address).isHidden) address = headerWord(state, address, Header.caller);
  return address;
}

function shownFrame(state: State, from: number, depth: number): Frame | null {
  if (depth === 0) return null;
  const address = shownAddress(state, from);
  const entered = headerWord(state, address, Header.entered);
  return { code: codeAt(state, address), address, depth, entered };
}

export function topFrame(state: State): Frame | null {
  const { registers } = state.memory;
  return shownFrame(state, registers[Register.frame], registers[Register.depth]);
}

/** Whether the latest step entered the top frame. */
export function hasJustEntered(state: State): boolean {
  const { registers } = state.memory;
  if (registers[Register.depth] === 0) return false;
  const address = shownAddress(state, registers[Register.frame]);
  return headerWord(state, address, Header.entered) === registers[Register.step];
}

export function callerOf(state: State, frame: Frame): Frame | null {
  return shownFrame(state, headerWord(state, frame.address, Header.caller), frame.depth - 1);
}

/** Where the user's code waits for the frame at this address, past any hidden callers. */
export function waitingPc(state: State, from: number): number {
  let address = from;
  for (;;) {
    const caller = headerWord(state, address, Header.caller);
    if (caller === 0 || !codeAt(state, caller).isHidden)
      return headerWord(state, address, Header.returnPc);
    address = caller;
  }
}

/** Where the user's code waits for the hidden code that is running. 0 if none is. */
export function hiddenVia(state: State): number {
  const { registers } = state.memory;
  if (registers[Register.via] !== 0) return registers[Register.via];
  const address = registers[Register.frame];
  return address !== 0 && codeAt(state, address).isHidden ? waitingPc(state, address) : 0;
}

export function addressIn(state: State, frame: Frame, local: Local): number {
  return frame.address + lookUp(state.layout.frameOf(frame.code).offsets, local);
}

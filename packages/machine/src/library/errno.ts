import { toBytes, type ByteString } from "../io/bytes";
import type { Pointer } from "../memory/layout";
import { OWN_STATICS } from "../memory/own-statics";
import type { Invocation } from "./invocation";

/** The values of `errno` that the library sets. */
export const ErrorCode = {
  noFile: 2,
  noMemory: 12,
  exists: 17,
  invalid: 22,
  tooManyFiles: 24,
  domain: 33,
  range: 34,
} as const;

const DESCRIPTIONS: Readonly<Record<number, string>> = {
  0: "Success",
  [ErrorCode.noFile]: "No such file or directory",
  [ErrorCode.noMemory]: "Cannot allocate memory",
  [ErrorCode.exists]: "File exists",
  [ErrorCode.invalid]: "Invalid argument",
  [ErrorCode.tooManyFiles]: "Too many open files",
  [ErrorCode.domain]: "Numerical argument out of domain",
  [ErrorCode.range]: "Numerical result out of range",
};

export function describeError(code: number): string {
  return DESCRIPTIONS[code] ?? `Unknown error ${code}`;
}

export function errorLocation({ state }: Invocation): Pointer {
  return state.layout.pointerTo(OWN_STATICS.errno);
}

export function lastError(call: Invocation): number {
  return call.state.memory.words[errorLocation(call).address >> 2];
}

export function setError(call: Invocation, code: number): null {
  call.state.memory.putWord(errorLocation(call).address, code);
  return null;
}

/** A short string that lasts until the next one. */
export function ownText({ state }: Invocation, text: ByteString): Pointer {
  const pointer = state.layout.pointerTo(OWN_STATICS.text);
  state.memory.put(pointer.address, toBytes(`${text}\0`));
  return pointer;
}

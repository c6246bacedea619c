import { toBytes, type ByteString } from "../io/bytes";
import type { Pointer } from "../memory/layout";
import { OWN_STATICS, TEXT_BYTES, TextSlot } from "../memory/own-statics";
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

/** By code. */
const DESCRIPTIONS: readonly string[] = [
  "Success",
  "Operation not permitted",
  "No such file or directory",
  "No such process",
  "Interrupted system call",
  "Input/output error",
  "No such device or address",
  "Argument list too long",
  "Exec format error",
  "Bad file descriptor",
  "No child processes",
  "Resource temporarily unavailable",
  "Cannot allocate memory",
  "Permission denied",
  "Bad address",
  "Block device required",
  "Device or resource busy",
  "File exists",
  "Invalid cross-device link",
  "No such device",
  "Not a directory",
  "Is a directory",
  "Invalid argument",
  "Too many open files in system",
  "Too many open files",
  "Inappropriate ioctl for device",
  "Text file busy",
  "File too large",
  "No space left on device",
  "Illegal seek",
  "Read-only file system",
  "Too many links",
  "Broken pipe",
  "Numerical argument out of domain",
  "Numerical result out of range",
];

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

/** Each known error has a text of its own, as in glibc, so that two can be used at once. */
export function errorText(call: Invocation, code: number): Pointer {
  const slot = TextSlot.errors + (code in DESCRIPTIONS ? code + 1 : 0);
  return ownText(call, slot, describeError(code));
}

/** A short string that lasts until the next one in that slot. */
export function ownText({ state }: Invocation, slot: number, text: ByteString): Pointer {
  const { address, block } = state.layout.pointerTo(OWN_STATICS.texts);
  const pointer = { address: address + slot * TEXT_BYTES, block };
  state.memory.put(pointer.address, toBytes(`${text.slice(0, TEXT_BYTES - 1)}\0`));
  return pointer;
}

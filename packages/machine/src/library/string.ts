import { toBytes, type ByteString } from "../io/bytes";
import type { Pointer } from "../memory/layout";
import { OWN_STATICS } from "../memory/own-statics";
import { lowerCase } from "./ctype";
import { errorText } from "./errno";
import { advanced, type Invocation, type LibraryFunction } from "./invocation";

function move(call: Invocation): Pointer {
  const { memory } = call.state;
  const size = call.size(2);
  const available = call.readable(1, size);
  return call.write(0, size, (to) => {
    memory.copy(to, call.int(1), available);
    if (available < size) memory.fill(to + available, size - available, 0, true);
  });
}

function fill(call: Invocation, byte: number, size: number): Pointer {
  return call.write(0, size, (to) => call.state.memory.fill(to, size, byte, true));
}

function difference(left: Uint8Array, right: Uint8Array): number {
  for (let i = 0; i < Math.max(left.length, right.length); i++) {
    const delta = (left[i] ?? 0) - (right[i] ?? 0);
    if (delta !== 0) return delta;
  }
  return 0;
}

/** The string at a position, cut to the length that a third argument gives. */
function bounded(call: Invocation, position: number): Uint8Array {
  return call.until(position, 0, call.has(2) ? call.size(2) : Infinity);
}

const compare = (call: Invocation): number => difference(bounded(call, 0), bounded(call, 1));
const compareAnyCase: LibraryFunction = (call) =>
  difference(bounded(call, 0).map(lowerCase), bounded(call, 1).map(lowerCase));

/** gcc works out a comparison of constants by itself, as -1, 0 or 1. */
function folding(perform: (call: Invocation) => number): LibraryFunction {
  return (call) => {
    const isKnown =
      call.isConstant(0) && call.isConstant(1) && (!call.has(2) || call.isConstant(2));
    return isKnown ? Math.sign(perform(call)) : perform(call);
  };
}

function append(call: Invocation, text: ByteString): Pointer {
  return call.putText(0, call.text(0) + text);
}

/** A pointer into the first argument. */
function found(call: Invocation, index: number): Pointer | null {
  return index < 0 ? null : advanced(call.pointer(0), index);
}

/** How far the text goes on with bytes that are, or are not, in the set. */
function span(text: ByteString, set: ByteString, isMember: boolean, from: number = 0): number {
  let end = from;
  while (end < text.length && set.includes(text[end]) === isMember) end++;
  return end;
}

const character = (call: Invocation): string => String.fromCharCode(call.int(1) & 0xff);

/** One of Windows' functions that change a string where it lies, under both of its names. */
function rewriting(
  name: string,
  change: (text: ByteString) => ByteString,
): Record<string, LibraryFunction> {
  const perform: LibraryFunction = (call) => call.putText(0, change(call.text(0)));
  return { [name]: perform, [`_${name}`]: perform };
}

export const STRING: Record<string, LibraryFunction> = {
  memcpy: move,
  memmove: move,
  memset: (call) => fill(call, call.int(1), call.size(2)),
  bzero: (call) => fill(call, 0, call.size(1)),
  memcmp: folding((call) => difference(call.bytes(0, call.size(2)), call.bytes(1, call.size(2)))),

  memchr(call) {
    const length = call.lengthUntil(0, call.int(1) & 0xff, call.size(2));
    return found(call, length < Math.min(call.size(2), call.room(0)) ? length : -1);
  },

  strlen: (call) => call.lengthUntil(0, 0),
  strnlen: (call) => call.lengthUntil(0, 0, call.size(1)),
  strcmp: folding(compare),
  strncmp: compare,
  strcoll: compare,
  strcasecmp: compareAnyCase,
  strncasecmp: compareAnyCase,
  stricmp: compareAnyCase,
  strcmpi: compareAnyCase,
  strnicmp: compareAnyCase,
  _stricmp: compareAnyCase,
  _strnicmp: compareAnyCase,
  ...rewriting("strrev", (text) => [...text].reverse().join("")),
  ...rewriting("strlwr", (text) => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase())),
  ...rewriting("strupr", (text) => text.replace(/[a-z]/g, (letter) => letter.toUpperCase())),
  strcpy: (call) => call.putText(0, call.text(1)),
  strcpy_s: (call) => call.putText(0, call.text(2)) && 0,
  strcat: (call) => append(call, call.text(1)),
  strcat_s: (call) => append(call, call.text(2)) && 0,
  strncat: (call) => append(call, call.text(1, call.size(2))),

  strncpy(call) {
    const size = call.size(2);
    const text = call.text(1, size);
    return call.write(0, size, (to) => {
      call.state.memory.fill(to, size, 0, true);
      call.state.memory.put(to, toBytes(text));
    });
  },

  strchr: (call) => found(call, `${call.text(0)}\0`.indexOf(character(call))),
  strrchr: (call) => found(call, `${call.text(0)}\0`.lastIndexOf(character(call))),
  strstr: (call) => found(call, call.text(0).indexOf(call.text(1))),
  strspn: (call) => span(call.text(0), call.text(1), true),
  strcspn: (call) => span(call.text(0), call.text(1), false),

  strpbrk(call) {
    const text = call.text(0);
    const index = span(text, call.text(1), false);
    return found(call, index < text.length ? index : -1);
  },

  strtok(given) {
    const { memory, layout } = given.state;
    const saved = layout.pointerTo(OWN_STATICS.token).address;
    const [address, block] = memory.words.subarray(saved >> 2);
    const call = given.isNull(0) ? given.through(0, { address, block }) : given;
    if (call.isNull(0)) return null;
    const text = call.text(0);
    const start = span(text, call.text(1), true);
    const end = span(text, call.text(1), false, start);
    if (end < text.length) call.through(0, advanced(call.pointer(0), end)).putText(0, "");
    const rest = advanced(call.pointer(0), Math.min(end + 1, text.length));
    memory.putPair(saved, rest.address, rest.block);
    return found(call, start < end ? start : -1);
  },

  strerror: (call) => errorText(call, call.int(0)),
};

import { toBytes, type ByteString } from "../io/bytes";
import type { Pointer } from "../memory/layout";
import { OWN_STATICS } from "../memory/own-statics";
import { comparingWork } from "../memory/work";
import { lowerCase } from "./ctype";
import { errorText } from "./errno";
import { advanced, type Invocation, type LibraryFunction } from "./invocation";

const move: LibraryFunction = (call) => call.copy(0, 1, call.size(2));

function fill(call: Invocation, byte: number, size: number): Pointer {
  return call.write(0, size, (to) => call.state.memory.fill(to, size, byte, true));
}

/** Compares so many bytes of the first two arguments. The shorter goes on in zeroes. */
function difference(call: Invocation, left: number, right: number, ignoresCase = false): number {
  const { memory } = call.state;
  const { bytes } = memory;
  const [a, b] = [call.int(0), call.int(1)];
  const length = Math.max(left, right);
  let delta = 0;
  let i = 0;
  for (; i < length && delta === 0; i++) {
    const x = i < left ? bytes[a + i] : 0;
    const y = i < right ? bytes[b + i] : 0;
    delta = ignoresCase ? lowerCase(x) - lowerCase(y) : x - y;
  }
  memory.spend(comparingWork(i));
  return delta;
}

/** The length of the string at a position, cut to what a third argument gives. */
function bounded(call: Invocation, position: number): number {
  return call.lengthUntil(position, 0, call.has(2) ? call.size(2) : Infinity);
}

const compare = (call: Invocation): number => difference(call, bounded(call, 0), bounded(call, 1));
const compareAnyCase: LibraryFunction = (call) =>
  difference(call, bounded(call, 0), bounded(call, 1), true);

/** gcc works out a comparison of constants by itself, as -1, 0 or 1. */
function folding(perform: (call: Invocation) => number): LibraryFunction {
  return (call) => {
    const isKnown =
      call.isConstant(0) && call.isConstant(1) && (!call.has(2) || call.isConstant(2));
    return isKnown ? Math.sign(perform(call)) : perform(call);
  };
}

function append(call: Invocation, text: ByteString): Pointer {
  return call.putText(0, text, call.lengthUntil(0, 0));
}

/** A pointer into the first argument. */
function found(call: Invocation, index: number): Pointer | null {
  return index < 0 ? null : advanced(call.pointer(0), index);
}

/** How far the text goes on with bytes that are, or are not, in the set. */
function span(text: ByteString, set: ByteString, isMember: boolean): number {
  let end = 0;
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
  memcmp: folding((call) =>
    difference(call, call.decideOn(0, call.size(2)), call.decideOn(1, call.size(2))),
  ),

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

  strchr(call) {
    const length = call.lengthUntil(0, 0);
    const byte = call.int(1) & 0xff;
    const index = call.state.memory.lengthUntil(call.int(0), length, byte);
    return found(call, index < length || byte === 0 ? index : -1);
  },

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
    // Only the token is looked at, so that splitting a long text takes time in step with its length.
    const [first, room] = [call.int(0), call.room(0)];
    const separators = call.text(1);
    const past = (from: number, isSeparator: boolean): number => {
      let at = from;
      for (; at < room && memory.bytes[first + at] !== 0; at++)
        if (separators.includes(String.fromCharCode(memory.bytes[first + at])) !== isSeparator)
          break;
      return at;
    };
    const start = past(0, true);
    const end = past(start, false);
    const goesOn = call.decideOn(0, end + 1) > end && memory.bytes[first + end] !== 0;
    if (goesOn) call.through(0, advanced(call.pointer(0), end)).putText(0, "");
    const rest = advanced(call.pointer(0), goesOn ? end + 1 : end);
    memory.putPair(saved, rest.address, rest.block);
    return found(call, start < end ? start : -1);
  },

  strerror: (call) => errorText(call, call.int(0)),
};

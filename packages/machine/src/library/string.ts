import type { Pointer } from "../memory/layout";
import type { Invocation, LibraryFunction } from "./invocation";

function move(call: Invocation): Pointer {
  const { memory } = call.state;
  const size = call.size(2);
  const available = call.readable(1, size);
  return call.write(0, size, (to) => {
    memory.copy(to, call.pointer(1).address, available);
    memory.fill(to + available, size - available, 0, true);
  });
}

function difference(left: Uint8Array, right: Uint8Array): number {
  for (let i = 0; i < Math.max(left.length, right.length); i++) {
    const delta = (left[i] ?? 0) - (right[i] ?? 0);
    if (delta !== 0) return delta;
  }
  return 0;
}

export const STRING: Record<string, LibraryFunction> = {
  memcpy: move,
  memmove: move,

  memset(call) {
    const size = call.size(2);
    return call.write(0, size, (to) => call.state.memory.fill(to, size, call.int(1), true));
  },

  memcmp: (call) => difference(call.bytes(0, call.size(2)), call.bytes(1, call.size(2))),
  strcmp: (call) => difference(call.string(0), call.string(1)),
  strlen: (call) => call.string(0).length,

  strcpy(call) {
    const text = call.string(1);
    const terminated = new Uint8Array(text.length + 1);
    terminated.set(text);
    return call.write(0, terminated.length, (to) => call.state.memory.put(to, terminated));
  },
};

import { Op } from "./binary";
import type { NumberType } from "./numbers";

/** A typed array that lies in the module's memory. */
export interface PlacedArray {
  readonly start: number;
  /** An element has 2 to this power of bytes. */
  readonly shift: number;
  readonly type: NumberType;
  readonly load: number;
  readonly store: number;
}

const KINDS = new Map<unknown, Omit<PlacedArray, "start">>([
  [Int8Array, { shift: 0, type: "int", load: Op.i32Load8S, store: Op.i32Store8 }],
  [Uint8Array, { shift: 0, type: "int", load: Op.i32Load8U, store: Op.i32Store8 }],
  [Int16Array, { shift: 1, type: "int", load: Op.i32Load16S, store: Op.i32Store16 }],
  [Uint16Array, { shift: 1, type: "int", load: Op.i32Load16U, store: Op.i32Store16 }],
  [Int32Array, { shift: 2, type: "int", load: Op.i32Load, store: Op.i32Store }],
  [Float32Array, { shift: 2, type: "double", load: Op.f32Load, store: Op.f32Store }],
  [Float64Array, { shift: 3, type: "double", load: Op.f64Load, store: Op.f64Store }],
]);

/** Those of the named things that are typed arrays in this buffer. */
export function arraysIn(buffer: ArrayBuffer, names: object): Map<string, PlacedArray> {
  const arrays = new Map<string, PlacedArray>();
  for (const [name, value] of Object.entries(names)) {
    if (!ArrayBuffer.isView(value) || value.buffer !== buffer) continue;
    const kind = KINDS.get(value.constructor);
    if (kind) arrays.set(name, { ...kind, start: value.byteOffset });
  }
  return arrays;
}

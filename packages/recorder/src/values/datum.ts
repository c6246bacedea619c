import { sizeOf, type CType } from "@mazestep/compiler";
import type { ByteRange } from "../time/probe";

/** A typed piece of memory: a variable, or a part of one or of a heap block. */
export interface Datum {
  readonly type: CType;
  readonly address: number;
}

export function memberOf({ type, address }: Datum, name: string): Datum | null {
  if (type.kind !== "struct") return null;
  const member = type.record.members?.find((each) => each.name === name);
  return member ? { type: member.type, address: address + member.offset } : null;
}

export function elementOf(element: CType, start: number, index: number): Datum {
  return { type: element, address: start + index * sizeOf(element) };
}

export function rangeOf({ type, address }: Datum): ByteRange {
  return { address, size: sizeOf(type) };
}

export function overlap(a: ByteRange, b: ByteRange): boolean {
  return a.address < b.address + b.size && b.address < a.address + a.size;
}

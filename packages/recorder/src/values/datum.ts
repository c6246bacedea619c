import { sizeOf, withLengths, type Bits, type CType } from "@mazestep/compiler";

export const INT: CType = { kind: "integer", name: "int", size: 4, signed: true };

export interface ByteRange {
  readonly address: number;
  readonly size: number;
}

/** A typed piece of memory: a variable, or a part of one or of a heap block. */
export interface Datum {
  readonly type: CType;
  readonly address: number;
  /** Set for a bit-field. */
  readonly bits?: Bits;
}

/** As the user names them: those of an anonymous member are among them, and a container has none. */
export function membersOf({ type, address }: Datum): [name: string, datum: Datum][] {
  if (type.kind !== "struct" || type.record.isOpaque) return [];
  const members: [string, Datum][] = [];
  for (const { name, type: own, offset, bits } of type.record.members ?? []) {
    const at = address + offset;
    const datum = bits ? { type: own, address: at, bits } : { type: own, address: at };
    if (name === "") members.push(...membersOf(datum));
    else members.push([name, datum]);
  }
  return members;
}

/** Whether the type has a length that only a frame can tell, as `int (*)[n]` has. */
export const isVarying = (type: CType): boolean => withLengths(type, () => 0) !== type;

export function elementOf(element: CType, start: number, index: number): Datum {
  return { type: element, address: start + index * sizeOf(element) };
}

export function rangeOf({ type, address }: Datum): ByteRange {
  return { address, size: sizeOf(type) };
}

export function overlap(a: ByteRange, b: ByteRange): boolean {
  return a.address < b.address + b.size && b.address < a.address + a.size;
}

import { rangeOf, sizeOf } from "@mazestep/recorder";
import type { ByteRange, CType, Datum, Reader } from "@mazestep/recorder";

/** The way from a value to a part of it: a pointer at each of `hops`, and then an offset. */
export interface Way {
  readonly hops: readonly number[];
  readonly offset: number;
  readonly type: CType;
  /** The names that were left when the way came to something that has no members. */
  readonly rest: readonly string[];
}

/** A name is a member or an index. Null if a struct has no such member. */
export function wayInto(whole: CType, names: readonly string[]): Way | null {
  const hops: number[] = [];
  let [type, offset, used] = [whole, 0, 0];
  const hop = (target: CType): void => {
    hops.push(offset);
    [type, offset] = [target, 0];
  };
  for (; used < names.length; used++) {
    const name = names[used];
    if (type.kind === "array" && /^\d+$/.test(name) && Number(name) < (type.length ?? 0)) {
      [type, offset] = [type.element, offset + Number(name) * sizeOf(type.element)];
      continue;
    }
    if (type.kind === "pointer" && type.target.kind === "struct") hop(type.target);
    if (type.kind !== "struct" || type.record.isOpaque) break;
    const member = type.record.members?.find((each) => each.name === name);
    if (!member || member.bits) return null;
    [type, offset] = [member.type, offset + member.offset];
    if (type.kind === "pointer" && type.implicit) hop(type.target);
  }
  return { hops, offset, type, rest: names.slice(used) };
}

export const POINTER: CType = { kind: "pointer", target: { kind: "void" } };

/** Null if a pointer on the way leads nowhere. `passed` collects the pointers. */
export function follow(reader: Reader, from: number, way: Way, passed?: ByteRange[]): Datum | null {
  let address = from;
  for (const offset of way.hops) {
    passed?.push(rangeOf({ type: POINTER, address: address + offset }));
    const target = reader.follow(address + offset);
    if (target.size === 0) return null;
    address = target.address;
  }
  return { type: way.type, address: address + way.offset };
}

/** Of an array, a container, or what a pointer leads to. */
export function elementType(type: CType): CType | null {
  if (type.kind === "array") return type.element;
  if (type.kind === "struct") return type.record.elements?.type ?? null;
  const isData = type.kind === "pointer" && !["void", "function"].includes(type.target.kind);
  return isData ? type.target : null;
}

const isInt = (type: CType): boolean => type.kind === "integer" && type.size === 4 && type.signed;

/** Null unless it is an integer with a value. */
export function integerIn(reader: Reader, datum: Datum | null): number | null {
  if (datum?.type.kind !== "integer") return null;
  if (isInt(datum.type) && !datum.bits) return reader.int(datum.address);
  return reader.isInitialised(datum) ? reader.number(datum) : null;
}

/** The same, for the part of the value at `from` that a way leads to. */
export function integerAlong(reader: Reader, from: number, way: Way): number | null {
  const isPlain = way.hops.length === 0 && isInt(way.type);
  return isPlain ? reader.int(from + way.offset) : integerIn(reader, follow(reader, from, way));
}

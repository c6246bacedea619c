import type { Scalar } from "@mazestep/compiler";
import { Mark } from "../memory/marks";
import { PAGE_BITS } from "../memory/pages";
import { SCALAR_BYTES } from "./scalars";

/** The name in generated code of the top frame's address, counted in words. */
export const FRAME_WORD = "fw";

/** Kept in parts, so that what is known before the run is worked out before it. */
export interface Address {
  /** A name for a number of bytes, `FRAME_WORD`, or null. */
  readonly base: string | null;
  readonly offset: number;
  /** The base is known to be a multiple of 4. */
  readonly isWordAligned?: boolean;
}

export function inFrame(offset: number): Address {
  return { base: FRAME_WORD, offset };
}

export function plus(address: Address, bytes: number): Address {
  return { ...address, offset: address.offset + bytes };
}

/** JavaScript for `address >> bits`. */
export function shifted({ base, offset, isWordAligned }: Address, bits: number): string {
  if (base === null) return `${offset >> bits}`;
  const sum = (term: string, constant: number): string =>
    constant === 0 ? term : `${term}+${constant}`;
  if (isWordAligned && bits === 2) return sum(`(${base}>>2)`, offset >> 2);
  const [total, rest] =
    base !== FRAME_WORD
      ? [sum(base, offset), bits]
      : bits >= 2
        ? [sum(base, offset >> 2), bits - 2]
        : [sum(`(${base}<<2)`, offset), bits];
  return rest === 0 ? total : `${total}>>${rest}`;
}

export function inBytes(address: Address): string {
  return `(${shifted(address, 0)})`;
}

export interface Element {
  readonly data: string;
  readonly shadow: string;
}

/** The array element that holds a scalar's low half, and that element's shadow. */
export function elementAt(scalar: Scalar, address: Address): Element {
  const bits = 8 * Math.min(SCALAR_BYTES[scalar], 4);
  const index = shifted(address, bits >> 4);
  const shadow = `shadow${bits}[${index}]`;
  if (scalar === "f64") return { data: `f64[${shifted(address, 3)}]`, shadow };
  if (scalar === "f80") return { data: `loadExtended(${inBytes(address)})`, shadow };
  return { data: `${bits === 32 && scalar !== "f32" ? "i32" : scalar}[${index}]`, shadow };
}

export function wordAt(address: Address, offset: number = 0): Element {
  return elementAt("i32", plus(address, offset));
}

/** Marks the pages of the first and the last byte. Whatever writes more marks its own pages. */
export function markDirty(address: Address, size: number = 1, alignment: number = 1): string {
  const ends = size <= alignment ? [address] : [address, plus(address, size - 1)];
  return ends.map((end) => `dirty[${shifted(end, PAGE_BITS)}]=1;`).join("");
}

/** Tests whether the byte there has one of the marks that `Vacancies.check` reports. */
export const isVacant = (address: string): string => `shadow8[${address}]-1>>>0<${Mark.lastVacant}`;

import type { Operand, Place, Scalar } from "@mazestep/compiler";
import { WATCH_BITS } from "../listeners";
import { SLOT_MASK } from "../memory/blocks";
import { PAGE_BITS } from "../memory/pages";
import { emitPlace, emitRead, isWordAligned } from "./places";
import { elementAt, SCALAR_BYTES, wordAt } from "./scalars";
import { emitValue } from "./values";
import type { Computed, Taint, Writer } from "./writer";

/** Structs up to this size are copied word by word, in line. */
const INLINE_BYTES = 32;

/** An operand that has been evaluated, and is ready to be written somewhere. */
export interface Cargo {
  readonly size: number;
  readonly alignment: number;
  readonly taints: readonly Taint[];
  /** Returns the JavaScript that writes it. */
  readonly writeTo: (address: string) => string;
}

export function emitCargo(w: Writer, operand: Operand, isTargetAligned: boolean = true): Cargo {
  if (operand.kind !== "bytes") return scalarCargo(operand.scalar, emitValue(w, operand));
  const { place, size } = operand;
  const isInline =
    size <= INLINE_BYTES && size % 4 === 0 && isTargetAligned && isWordAligned(place);
  const alignment = isInline ? 4 : 1;
  const { address: from } = emitPlace(w, place, "read", size, alignment);
  emitRead(w, place, from, size);
  if (!isInline)
    return { size, alignment, taints: [], writeTo: (to) => `copy(${to},${from},${size});` };

  const words = Array.from({ length: size / 4 }, (_, i) => {
    const { data, shadow } = wordAt(from, 4 * i);
    return { data: w.bind(data), shadow: w.bind(shadow) };
  });
  const writeTo = (to: string): string =>
    words.map((word, i) => assign(wordAt(to, 4 * i), word.data, word.shadow)).join("");
  return { size, alignment, taints: [], writeTo };
}

export function clearingCargo(size: number, isInitialised: boolean): Cargo {
  return {
    size,
    alignment: 1,
    taints: [],
    writeTo: (to) => `clear(${to},${size},${isInitialised});`,
  };
}

/** Non-zero if any part of the value is uninitialised. */
export function shadowOf({ taints }: Computed): string {
  return taints.length === 0 ? "0" : `(${taints.map(({ test }) => test).join("|")})?-1:0`;
}

function scalarCargo(scalar: Scalar, value: Computed): Cargo {
  const size = SCALAR_BYTES[scalar];
  const shadow = shadowOf(value);
  const writeTo = (to: string): string => {
    const first = assign(elementAt(scalar, to), value.low, shadow);
    if (scalar === "f64") return `${first}${wordAt(to, 4).shadow}=${shadow};`;
    return size === 8 ? first + assign(wordAt(to, 4), value.high, shadow) : first;
  };
  return { size, alignment: size, taints: value.taints, writeTo };
}

function assign(element: { data: string; shadow: string }, data: string, shadow: string): string {
  return `${element.data}=${data};${element.shadow}=${shadow};`;
}

/** Enough for up to a page of bytes. Whatever writes more marks its own pages. */
export function markDirty(address: string, size: number, alignment: number): string {
  const first = `dirty[${address}>>${PAGE_BITS}]=1;`;
  return size <= alignment ? first : `${first}dirty[${address}+${size - 1}>>${PAGE_BITS}]=1;`;
}

/** `isAnnounced` is false for a write that the user did not ask for. */
export function emitStore(w: Writer, place: Place, cargo: Cargo, isAnnounced: boolean): void {
  const { size, alignment } = cargo;
  const { address, block } = emitPlace(w, place, "write", size, alignment);
  const isShared =
    block &&
    w.bind(`suspects[${block}&${SLOT_MASK}]!==0&&beforeSharedWrite(${block},${address},${size})`);
  if (isAnnounced && w.target.isObserved) w.add(`willWrite(${address},${size});`);
  w.add(cargo.writeTo(address) + markDirty(address, size, alignment));
  if (isShared)
    w.add(`if(${isShared})afterSharedWrite(${w.target.references.places.numberOf(place)});`);
  if (!isAnnounced) return;
  w.add(stamping(address, size, alignment));
  w.add(`if(${watchTest(address, size, alignment)})wrote(${address},${size});`);
}

function stamping(address: string, size: number, alignment: number): string {
  if (size > INLINE_BYTES || alignment < Math.min(size, 4)) return `stamp(${address},${size});`;
  const words = Array.from({ length: Math.ceil(size / 4) }, (_, i) => 4 * i);
  return words.map((offset) => `stamps[${address}+${offset}>>2]=step;`).join("");
}

function watchTest(address: string, size: number, alignment: number): string {
  if (size > INLINE_BYTES) return "true";
  const offsets = Array.from({ length: Math.ceil(size / 8) }, (_, i) => 8 * i);
  if (size > alignment) offsets.push(size - 1);
  return offsets.map((offset) => `watched[${address}+${offset}>>${WATCH_BITS}]`).join("|");
}

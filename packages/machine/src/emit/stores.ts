import type { Operand, Place, Scalar } from "@mazestep/compiler";
import { WATCH_BITS } from "../listeners";
import { SLOT_MASK } from "../memory/blocks";
import { elementAt, inBytes, plus, shifted, wordAt, type Address, type Element } from "./addresses";
import { emitNanWord } from "./floats";
import { emitPlace, emitRead, isPrivate, isWordAligned } from "./places";
import { alignmentOf, isWide, SCALAR_BYTES } from "./scalars";
import { emitValue } from "./values";
import type { Computed, Taint, Writer } from "./writer";

/** Structs up to this size are copied word by word, in line. */
const INLINE_BYTES = 32;

/** An operand that has been evaluated, and is ready to be written somewhere. */
export interface Cargo {
  readonly size: number;
  readonly alignment: number;
  readonly taints: readonly Taint[];
  /** Returns the JavaScript that writes it. `isClean` says that the shadow there is zero for good. */
  readonly writeTo: (address: Address, isClean?: boolean) => string;
}

function fitsInLine(size: number): boolean {
  return size <= INLINE_BYTES && size % 4 === 0;
}

function offsetsIn(size: number, stride: number): number[] {
  return Array.from({ length: Math.ceil(size / stride) }, (_, i) => stride * i);
}

export function emitCargo(w: Writer, operand: Operand, isTargetAligned: boolean = true): Cargo {
  if (operand.kind !== "bytes") return scalarCargo(w, operand.scalar, emitValue(w, operand));
  const { place, size } = operand;
  const isInline = fitsInLine(size) && isTargetAligned && isWordAligned(place);
  const { address: from } = emitPlace(w, place, "read", size, isInline ? 4 : 1);
  emitRead(w, place, from, size);
  const isDoubted = w.target.doubts.isDoubted(place);
  if (isInline) {
    const words = offsetsIn(size, 4).map((offset) => wordAt(from, offset));
    return wordsCargo(
      words.map(({ data, shadow }) => ({
        data: w.bind(data),
        shadow: isDoubted ? w.bind(shadow) : "0",
      })),
    );
  }
  const writeTo = (to: Address): string => `copy(${inBytes(to)},${inBytes(from)},${size});`;
  return { size, alignment: 1, taints: [], writeTo };
}

export function clearingCargo(size: number, isInitialised: boolean, isAligned: boolean): Cargo {
  if (isAligned && fitsInLine(size)) {
    return wordsCargo(
      offsetsIn(size, 4).map(() => ({ data: "0", shadow: isInitialised ? "0" : "-1" })),
    );
  }
  const writeTo = (to: Address): string => `clear(${inBytes(to)},${size},${isInitialised});`;
  return { size, alignment: 1, taints: [], writeTo };
}

/** The shadow of a copy of the value: non-zero if any part of it is uninitialised. */
export function shadowOf(w: Writer, { taints }: Computed): string {
  const { mentions } = w.target.references;
  const shadows = taints.map(({ test, mention }) =>
    w.code.isHidden
      ? `${test}&&carried(${test})`
      : `${test}&&carried(${test},${mentions.numberOf(mention)})`,
  );
  return taints.length === 0 ? "0" : w.bind(shadows.join("||"));
}

function wordsCargo(words: readonly Element[]): Cargo {
  const writeTo: Cargo["writeTo"] = (to, isClean) =>
    words.map((word, i) => assign(wordAt(to, 4 * i), word, isClean)).join("");
  return { size: 4 * words.length, alignment: 4, taints: [], writeTo };
}

export function scalarCargo(w: Writer, scalar: Scalar, value: Computed): Cargo {
  const size = SCALAR_BYTES[scalar];
  const shadow = shadowOf(w, value);
  const writeData = dataWriter(w, scalar, value);
  const writeTo: Cargo["writeTo"] = (to, isClean) => {
    const parts = isClean
      ? []
      : offsetsIn(size, 4).map((each) => elementAt(scalar, plus(to, each)));
    return writeData(to) + parts.map((part) => `${part.shadow}=${shadow};`).join("");
  };
  return { size, alignment: alignmentOf(scalar), taints: value.taints, writeTo };
}

function dataWriter(w: Writer, scalar: Scalar, value: Computed): (to: Address) => string {
  const low = (to: Address): string => `${elementAt(scalar, to).data}=${value.low};`;
  if (scalar === "f80") return (to) => `storeExtended(${inBytes(to)},${value.low});`;
  if (scalar === "f32" || scalar === "f64") {
    const nan = emitNanWord(w, value, scalar);
    return (to) => `${low(to)}if(${nan})${wordAt(to, SCALAR_BYTES[scalar] - 4).data}=${nan};`;
  }
  return isWide(scalar) ? (to) => `${low(to)}${wordAt(to, 4).data}=${value.high};` : low;
}

function assign(to: Element, from: Element, isClean: boolean = false): string {
  return `${to.data}=${from.data};${isClean ? "" : `${to.shadow}=${from.shadow};`}`;
}

/** A local's shadow must be written all the same, since an earlier frame has left its own there. */
function isClean(w: Writer, place: Place): boolean {
  const { root } = place;
  const isStatic = root.kind === "variable" && root.variable.storage === "static";
  return isStatic && !w.target.doubts.isDoubted(place);
}

/** `isAnnounced` is false for a write that the user did not ask for. */
export function emitStore(w: Writer, place: Place, cargo: Cargo, isAnnounced: boolean): void {
  const { size, alignment } = cargo;
  const { address, block } = emitPlace(w, place, "write", size, alignment);
  const range = `${inBytes(address)},${size}`;
  const isShared =
    block && w.bind(`suspects[${block}&${SLOT_MASK}]!==0&&beforeSharedWrite(${block},${range})`);
  if (isAnnounced && w.target.isObserved) w.add(`willWrite(${range});`);
  w.add(cargo.writeTo(address, isClean(w, place)));
  w.markDirty(address, size, alignment);
  if (isPrivate(place)) w.forget();
  if (isShared)
    w.add(`if(${isShared})afterSharedWrite(${w.target.references.places.numberOf(place)});`);
  if (!isAnnounced) return;
  w.add(stamping(address, size, alignment));
  w.add(`if(${watchTest(address, size, alignment)})wrote(${range});`);
}

function stamping(address: Address, size: number, alignment: number): string {
  if (size > INLINE_BYTES || alignment < Math.min(size, 4))
    return `stamp(${inBytes(address)},${size});`;
  return offsetsIn(size, 4)
    .map((offset) => `stamps[${shifted(plus(address, offset), 2)}]=step;`)
    .join("");
}

function watchTest(address: Address, size: number, alignment: number): string {
  if (size > INLINE_BYTES || size === 0) return "true";
  const offsets = offsetsIn(size, 8);
  if (size > alignment) offsets.push(size - 1);
  return offsets
    .map((offset) => `watched[${shifted(plus(address, offset), WATCH_BITS)}]`)
    .join("|");
}

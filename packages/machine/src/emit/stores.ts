import { sizeOf, type Operand, type Place, type Scalar } from "@mazestep/compiler";
import { Bound, WATCH_BITS } from "../listeners";
import { lookUp } from "../memory/layout";
import { elementAt, FRAME_WORD, inBytes, plus, shifted, wordAt } from "./addresses";
import type { Address, Element } from "./addresses";
import { slotOf } from "./block-table";
import { emitNanWord } from "./floats";
import type { Held } from "./knowledge";
import { emitPlace, emitRead, isKeptLocal, isPrivate, isWordAligned, variableOf } from "./places";
import { alignmentOf, isFloat, isWide, SCALAR_BYTES } from "./scalars";
import { MOST_BYTES } from "./shortcuts/pieces";
import { CLEAR_RANGE, COPY_RANGE, STAMP_RANGE } from "./shortcuts/ranges";
import { emitValue } from "./values";
import type { Computed, Taint, Writer } from "./writer";

/** Structs up to this size are copied word by word, in line. */
const INLINE_BYTES = 32;

/** An operand that has been evaluated, and is ready to be written somewhere. */
export interface Cargo {
  readonly size: number;
  readonly alignment: number;
  readonly taints: readonly Taint[];
  /** Set for an integer or a pointer. */
  readonly held?: Held;
  /** Returns the JavaScript that writes it. `isClean` says that the shadow there is zero for good. */
  readonly writeTo: (address: Address, isClean?: boolean) => string;
}

function fitsInLine(size: number): boolean {
  return size <= INLINE_BYTES && size % 4 === 0;
}

const RANGE_HELPERS = { copy: COPY_RANGE, clear: CLEAR_RANGE, stamp: STAMP_RANGE };

/** The function to call. A long range is left to JavaScript, which also counts its work. */
function onRange(w: Writer, name: keyof typeof RANGE_HELPERS, size: number): string {
  return size > 0 && size <= MOST_BYTES ? w.nameOf(RANGE_HELPERS[name]) : name;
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
  const writeTo = (to: Address): string =>
    `${onRange(w, "copy", size)}(${inBytes(to)},${inBytes(from)},${size});`;
  return { size, alignment: 1, taints: [], writeTo };
}

export function clearingCargo(
  w: Writer,
  size: number,
  isInitialised: boolean,
  isAligned: boolean,
): Cargo {
  if (isAligned && fitsInLine(size)) {
    return wordsCargo(
      offsetsIn(size, 4).map(() => ({ data: "0", shadow: isInitialised ? "0" : "-1" })),
    );
  }
  const writeTo = (to: Address): string =>
    `${onRange(w, "clear", size)}(${inBytes(to)},${size},${isInitialised});`;
  return { size, alignment: 1, taints: [], writeTo };
}

/** The shadow of a copy of the value: non-zero if any part of it is uninitialised. */
export function shadowOf(w: Writer, { taints }: Computed): string {
  if (taints.length === 0) return "0";
  if (!w.handles("carried")) {
    w.guard(
      "carried",
      taints.map(({ test }) => test),
      "",
    );
    return "0";
  }
  const { mentions } = w.target.references;
  const shadows = taints.map(({ test, mention }) => {
    const facts = w.code.isHidden ? [test] : [test, mentions.numberOf(mention)];
    return `${test}&&carried(${facts})`;
  });
  return w.bind(shadows.join("||"));
}

function wordsCargo(words: readonly Element[]): Cargo {
  const writeTo: Cargo["writeTo"] = (to, isClean) =>
    words.map((word, i) => assign(wordAt(to, 4 * i), word, isClean)).join("");
  return { size: 4 * words.length, alignment: 4, taints: [], writeTo };
}

export function scalarCargo(w: Writer, scalar: Scalar, value: Computed): Cargo {
  const shadow = shadowOf(w, value);
  const { low, high, referent, taints } = value;
  if (!isFloat(scalar)) return { ...heldCargo({ scalar, low, high, shadow, referent }), taints };
  return { ...cargoOf(scalar, shadow, floatWriter(w, scalar, value)), taints };
}

export function heldCargo(held: Held): Cargo {
  const { scalar, low, high, shadow } = held;
  const writeData = (to: Address): string =>
    `${elementAt(scalar, to).data}=${low};${isWide(scalar) ? `${wordAt(to, 4).data}=${high};` : ""}`;
  return { ...cargoOf(scalar, shadow, writeData), held };
}

function cargoOf(scalar: Scalar, shadow: string, writeData: (to: Address) => string): Cargo {
  const size = SCALAR_BYTES[scalar];
  const writeTo: Cargo["writeTo"] = (to, isClean) => {
    const parts = isClean
      ? []
      : offsetsIn(size, 4).map((each) => elementAt(scalar, plus(to, each)));
    return writeData(to) + parts.map((part) => `${part.shadow}=${shadow};`).join("");
  };
  return { size, alignment: alignmentOf(scalar), taints: [], writeTo };
}

function floatWriter(w: Writer, scalar: Scalar, value: Computed): (to: Address) => string {
  if (scalar !== "f32" && scalar !== "f64")
    return (to) => `storeExtended(${inBytes(to)},${value.low});`;
  const nan = emitNanWord(w, value, scalar);
  // Engines differ in the bits that they give a NaN, so all of its bits are written here.
  return (to) =>
    `${elementAt(scalar, to).data}=${value.low};if(${nan}){${wordAt(to).data}=0;${wordAt(to, SCALAR_BYTES[scalar] - 4).data}=${nan};}`;
}

/** Sets the JavaScript variables that `variable` names. */
export function emitAssignment(w: Writer, variable: Held, value: Omit<Held, "scalar">): void {
  for (const part of ["low", "high", "shadow"] as const) {
    if (variable[part] === "0") continue;
    w.add(`${variable[part]}=${value[part]};`);
    w.known.recalled.delete(variable[part]);
  }
}

function assign(to: Element, from: Element, isClean: boolean = false): string {
  return `${to.data}=${from.data};${isClean ? "" : `${to.shadow}=${from.shadow};`}`;
}

/** `isAnnounced` is false for a write that the user did not ask for. */
export function emitStore(w: Writer, place: Place, cargo: Cargo, isAnnounced: boolean): void {
  const { size, alignment, held } = cargo;
  const variable = variableOf(w, place);
  if (variable && held) return emitAssignment(w, variable, held);
  const { address, block } = emitPlace(w, place, "write", size, alignment);
  const isKept = isKeptLocal(w, place);
  const range = `${inBytes(address)},${size}`;
  const isShared = block && emitSharingTest(w, block, range);
  if (isAnnounced && w.target.isObserved) w.add(`willWrite(${range});`);
  w.add(cargo.writeTo(address, w.target.doubts.isClean(place)));
  w.markDirty(address, size, alignment);
  if (isKept) w.known.forgetLocals(address.offset, size);
  else if (isPrivate(place) && !w.activation.routine) forgetArray(w, place);
  if (isKept && held) w.known.locals.set(address.offset, held);
  if (isShared)
    w.add(`if(${isShared})afterSharedWrite(${w.target.references.places.numberOf(place)});`);
  if (!isAnnounced) return;
  w.add(stamping(w, address, size, alignment));
  const bound = address.base === FRAME_WORD ? Bound.stack : Bound.any;
  if (w.target.needs?.watches[bound] === false) return;
  const mayBeWatched = w.recall(
    `${bound === Bound.stack ? `${FRAME_WORD}<=` : ""}watchBounds[${bound}]`,
  );
  w.add(`if(${mayBeWatched}&&(${watchTest(address, size, alignment)}))wrote(${range});`);
}

/** Gives the name of whether `afterSharedWrite` must follow, or null if it never must. */
function emitSharingTest(w: Writer, block: string, range: string): string | null {
  if (!w.target.hasSharing) return null;
  const isSuspect = w.bind(`suspects[${slotOf(w, block)}]`);
  if (w.handles("shared")) return w.bind(`${isSuspect}&&beforeSharedWrite(${block},${range})`);
  // A replay must not give up. It sees the suspects of later steps, and has nothing to report.
  w.guard("shared", [`${isSuspect}&&step>furthest[0]`], "");
  return null;
}

/** A subscript may lead anywhere in its variable. */
function forgetArray(w: Writer, { root }: Place): void {
  if (root.kind === "variable" && root.variable.storage === "local")
    w.known.forgetLocals(lookUp(w.frame.offsets, root.variable), sizeOf(root.variable.type));
}

function stamping(w: Writer, address: Address, size: number, alignment: number): string {
  if (size > INLINE_BYTES || alignment < Math.min(size, 4))
    return `${onRange(w, "stamp", size)}(${inBytes(address)},${size});`;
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

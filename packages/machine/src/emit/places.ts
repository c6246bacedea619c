import { alignmentOf, sizeOf } from "@mazestep/compiler";
import type { Mention, Place, Subscript, Value } from "@mazestep/compiler";
import type { Access } from "../finding";
import { Field } from "../memory/blocks";
import { Header, lookUp } from "../memory/layout";
import { inBytes, inFrame, isVacant, plus, wordAt, type Address } from "./addresses";
import { entryOf, field } from "./block-table";
import type { Referent } from "./knowledge";
import { isExtended } from "./operators";
import { emitValue } from "./values";
import type { Computed, RoutineVariable, Writer } from "./writer";

/** An index or address too large for 32 bits. No block reaches it. */
const FAR = 0x7fffffff;

interface Located {
  readonly address: Address;
  /** Null for a place that was not reached through a pointer. */
  readonly block: string | null;
}

export function emitIndex(w: Writer, index: Value): Computed {
  const value = emitValue(w, index);
  const { low, high, taints } = value;
  if (index.scalar === "u32") return { low: w.bind(`${low}<0?${FAR}:${low}`), high: "0", taints };
  if (index.scalar !== "i64" && index.scalar !== "u64") return value;
  if (isExtended(value)) return { low, high: "0", taints };
  return { low: w.bind(`${high}===${low}>>31?${low}:${high}<0?${-FAR}:${FAR}`), high: "0", taints };
}

/** Makes an address of an exact sum, without wrapping round into valid memory. */
export function emitOffset(w: Writer, exact: string): string {
  return w.bind(`(${exact}|0)===${exact}?${exact}|0:${FAR}`);
}

type DirectRoot = Exclude<Place["root"], { kind: "pointee" }>;

function addressOf(w: Writer, root: DirectRoot): Address {
  if (root.kind === "returned") return inFrame(w.frame.size + Header.result);
  const { variable } = root;
  if (variable.storage === "local") return inFrame(lookUp(w.frame.offsets, variable));
  return { base: null, offset: w.target.state.layout.pointerTo(variable).address };
}

function blockOf(w: Writer, root: DirectRoot): string {
  if (root.kind === "returned") return "0";
  const { variable } = root;
  if (variable.storage === "static") return `${w.target.state.layout.pointerTo(variable).block}`;
  const idOffset = w.frame.blockIdOffsets.get(variable);
  return idOffset === undefined ? "0" : wordAt(inFrame(idOffset)).data;
}

function emitRoot(w: Writer, { root }: Place): Computed {
  if (root.kind === "pointee") return emitValue(w, root.pointer);
  const address = addressOf(w, root);
  const variable = root.kind === "variable" ? root.variable : null;
  const isWritable =
    variable?.storage === "local" ? variable.isAddressed : variable?.isReadOnly === false;
  const referent = variable && isWritable ? { address, room: sizeOf(variable.type) } : undefined;
  return { low: inBytes(address), high: blockOf(w, root), taints: [], referent };
}

/** Where a place lies, if that is known before the run and `size` bytes there are in its variable. */
function referentOf({ referent }: Computed, place: Place, size: number): Referent | undefined {
  const { offset, subscripts } = place;
  if (!referent || subscripts.length > 0 || offset < 0 || offset + size > referent.room) return;
  return { address: plus(referent.address, offset), room: referent.room - offset };
}

function emitDimension(w: Writer, subscript: Subscript, which: "length" | "stride"): string {
  return subscript.varying ? emitValue(w, subscript.varying[which]).low : `${subscript[which]}`;
}

/** `pointer[index]`, whose `low` is exact and so may not fit an `int`. */
export function emitAdvance(w: Writer, value: Extract<Value, { kind: "advance" }>): Computed {
  const { low, high, source, taints } = emitValue(w, value.pointer);
  const index = emitIndex(w, value.index);
  const exact = w.recall(`${low}+${index.low}*(${value.stride})`, "whole");
  return { low: exact, high, source, taints: [...taints, ...index.taints] };
}

function emitParts(
  w: Writer,
  place: Place,
  isExact: boolean = false,
): { root: Computed; indexes: Computed[]; sum: string } {
  const pointer = place.root.kind === "pointee" ? place.root.pointer : null;
  const root =
    isExact && pointer?.kind === "advance" ? emitAdvance(w, pointer) : emitRoot(w, place);
  const indexes = place.subscripts.map(({ index }) => emitIndex(w, index));
  const terms = indexes.map(
    ({ low }, i) => `${low}*${emitDimension(w, place.subscripts[i], "stride")}`,
  );
  if (place.offset !== 0) terms.push(`(${place.offset})`);
  return { root, indexes, sum: [root.low, ...terms].join("+") };
}

export function emitAddress(w: Writer, place: Place): Computed {
  const { root, indexes, sum } = emitParts(w, place);
  const referent = referentOf(root, place, 0);
  const taints = [root, ...indexes].flatMap((part) => part.taints);
  if (referent) return { low: inBytes(referent.address), high: root.high, taints, referent };
  const low =
    indexes.length > 0
      ? emitOffset(w, w.bind(sum, "whole"))
      : sum === root.low
        ? sum
        : w.bind(`${sum}|0`);
  return { low, high: root.high, taints };
}

/** Finds a place for `size` bytes to be read or written, with every check. */
export function emitPlace(
  w: Writer,
  place: Place,
  access: Access,
  size: number,
  alignment: number,
): Located {
  const located = emitChecks(w, place, access, size, alignment);
  if (w.target.isTraced) {
    const id = w.target.references.places.numberOf(place);
    w.add(`located(${id},${inBytes(located.address)},${size},${access === "write"});`);
  }
  return located;
}

function emitChecks(
  w: Writer,
  place: Place,
  access: Access,
  size: number,
  alignment: number,
): Located {
  if (place.root.kind !== "pointee" && place.subscripts.length === 0)
    return { address: plus(addressOf(w, place.root), place.offset), block: null };

  const { root, indexes, sum } = emitParts(w, place, isAdvanced(w, place));
  for (const part of [root, ...indexes]) w.requireInitialised(part);
  const proved = referentOf(root, place, size)?.address;
  if (proved && proved.offset % alignment === 0) {
    emitVacancyCheck(w, place.mention, inBytes(proved), size);
    return { address: proved, block: null };
  }
  // A sum that wraps round has failed a test, and the finding is given the true one.
  const name = w.handles("stray") ? w.bind(`${sum}|0`) : w.recall(`${sum}|0`);
  const what = `${w.target.references.places.numberOf(place)},${access === "write"}`;
  const lengths = place.subscripts.map((each) => emitDimension(w, each, "length"));
  indexes.forEach(({ low }, i) => {
    const facts = `${what},${root.low},+(${sum}),${i},${low},${lengths[i]}`;
    if (i > 0 && w.handles("stray")) w.add("else ");
    w.guard("stray", [`${low}>>>0>=${lengths[i]}`], `${name}=straySubscript(${facts});`);
  });
  const address = { base: name, offset: 0, isWordAligned: alignment >= 4 };
  if (place.root.kind !== "pointee") return { address, block: null };

  // The members of a struct share the tests of its pointer.
  const isMember = indexes.length === 0 && place.offset >= 0 && place.offset % alignment === 0;
  const exact = indexes.length > 0 ? name : `(${sum})`;
  const [first, reach] = isMember ? [root.low, place.offset + size] : [exact, size];
  const block = root.high;
  const tests = pointeeTests(w, first, block, access, reach, alignment);
  const facts = `${what},+${exact},${block},${size},${root.source ?? 0},${alignment}`;
  w.guard("stray", tests, `${name}=badPointee(${facts});`);
  emitVacancyCheck(w, place.mention, name, size);
  if (!isMember || w.handles("stray")) return { address, block };
  return { address: { ...address, base: w.recall(`${first}|0`), offset: place.offset }, block };
}

/** Whether the place is `p[i]`, or a member of that. Its address is then tested as it is. */
function isAdvanced(w: Writer, { root, subscripts }: Place): boolean {
  const isIndexed = root.kind === "pointee" && root.pointer.kind === "advance";
  return isIndexed && subscripts.length === 0 && !w.target.isTraced;
}

/** All are false if `size` bytes from `first` lie in the block. */
function pointeeTests(
  w: Writer,
  first: string,
  block: string,
  access: Access,
  size: number,
  alignment: number,
): string[] {
  const entry = w.recall(entryOf(w, block));
  const [id, start, end] = [
    Field.id,
    Field.start,
    access === "write" ? Field.writableEnd : Field.end,
  ].map((which) => w.recall(field(which, entry)));
  const tests = [`${id}!==${block}`, `${first}<${start}`, `${first}>(${end}-${size}|0)`];
  return alignment > 1 ? [...tests, `${first}&${alignment - 1}`] : tests;
}

/** `isInMemory` is false for a pointer that has not been checked. */
export function emitVacancyCheck(
  w: Writer,
  mention: Mention,
  address: string,
  size: number,
  isInMemory: boolean = true,
): void {
  if (!w.target.hasVacancies || w.code.isHidden) return;
  const id = w.target.references.mentions.numberOf(mention);
  const bound = isInMemory ? "" : `${address}>>>0<${w.target.state.memory.data.bytes}&&`;
  const test = w.bind(bound + isVacant(address));
  w.guard("vacant", [test], `vacant(${id},${address},${size});`);
}

/** Whether only a store to it by name can change it: a local that nothing points to. */
export function isPrivate({ root }: Place): boolean {
  return (
    root.kind === "variable" && root.variable.storage === "local" && !root.variable.isAddressed
  );
}

/** Whether it is such a local, at a fixed offset in a frame. `Knowledge` keeps their values. */
export function isKeptLocal(w: Writer, place: Place): boolean {
  return isPrivate(place) && place.subscripts.length === 0 && !w.activation.routine;
}

/** The variable of a routine that a place is, if that lies in no memory. */
export function variableOf(w: Writer, { root }: Place): RoutineVariable | undefined {
  if (root.kind !== "variable" || root.variable.storage !== "local") return;
  return w.activation.routine?.values.get(root.variable);
}

/** Whether the user can see a place: not a temporary, and not a variable of hidden code. */
export function isShown(w: Writer, { root }: Place): boolean {
  if (root.kind === "returned") return !w.code.isHidden;
  if (root.kind === "pointee") return true;
  const { name, storage } = root.variable;
  return name !== null && !(w.code.isHidden && storage === "local");
}

export function emitRead(w: Writer, place: Place, address: Address, size: number): void {
  const isTold = w.target.isObserved && (!w.code.isHidden || isShown(w, place));
  if (isTold) w.add(`read(${inBytes(address)},${size});`);
}

/** Whether a place of valid type always lies on a 4-byte boundary. */
export function isWordAligned({ root, offset, subscripts }: Place): boolean {
  const isRootAligned = root.kind !== "pointee" || alignmentOf(root.target) >= 4;
  return isRootAligned && offset % 4 === 0 && subscripts.every(({ stride }) => stride % 4 === 0);
}

import {
  contentsOf,
  elementAt,
  membersOf,
  overlap,
  rangeOf,
  sizeOf,
  summarise,
} from "@mazestep/recorder";
import type {
  ByteRange,
  Datum,
  Local,
  Moment,
  Named,
  Reader,
  Recording,
  Static,
  StepPoint,
  Write,
} from "@mazestep/recorder";

export interface Change {
  readonly name: string;
  /** Null if it had no value, or did not yet exist. */
  readonly before: string | null;
  readonly after: string;
}

function covers(datum: Datum, { address, size }: ByteRange): boolean {
  return datum.address <= address && address + size <= datum.address + sizeOf(datum.type);
}

/** Of the bit-fields that share the written bytes, only one can have changed. */
function isTouched(reader: Reader, datum: Datum, write: Write): boolean {
  if (!datum.bits) return covers(datum, write);
  const before = { ...datum, address: datum.address - write.address };
  return (
    overlap(rangeOf(datum), write) && reader.scalar(before, write.before) !== reader.scalar(datum)
  );
}

/** The smallest part of a value that covers the write. */
function partCovering(reader: Reader, whole: Named, write: Write): Named {
  const { type, address } = whole.datum;
  let inner: Named | undefined;
  if (type.kind === "array") {
    const index = Math.floor((write.address - address) / sizeOf(type.element));
    const datum = { type: type.element, address: address + index * sizeOf(type.element) };
    if (covers(datum, write)) inner = { name: `${whole.name}[${index}]`, datum };
  } else {
    const [name, datum] =
      membersOf(whole.datum).find(([, each]) => isTouched(reader, each, write)) ?? [];
    const isPart = datum?.bits !== undefined || sizeOf(type) > write.size;
    if (datum && isPart) inner = { name: `${whole.name}.${name}`, datum };
  }
  return inner ? partCovering(reader, inner, write) : whole;
}

/** The variable, the element of a container or the heap block that an address lies in. */
function ownerOf(reader: Reader, address: number): Named | null {
  const variable = reader.variableAt(address);
  if (variable) return { name: variable.name, datum: variable.whole };
  const block = reader.blockAt(address);
  if (!block?.heap) return null;
  if (block.heap.isHidden) return elementAt(reader, address);
  return { name: `#${block.heap.serial}`, datum: contentsOf(block) };
}

/** What a write of the step just done changed, in the user's terms. */
export function describeWrite(reader: Reader, write: Write): Omit<Change, "before"> | null {
  const owner = ownerOf(reader, write.address);
  const part = owner && partCovering(reader, owner, write);
  return part && { name: part.name, after: summarise(reader, part.datum) };
}

/** Whether the variable's declaration is a part of this step. */
export function declares({ kind, at }: StepPoint, { at: name }: Local | Static): boolean {
  const isAfterStart = (name.line - at.line || name.column - at.column) >= 0;
  const isBeforeEnd = (name.line - at.endLine || name.column - at.endColumn) < 0;
  return kind !== "enter" && name.file === at.file && isAfterStart && isBeforeEnd;
}

/**
 * Whether this step creates the variable at the address. In `int a = f();`, the step after the call
 * finishes the declaration, and `a` is not yet in that step's scope.
 */
function isNewVariable(reader: Reader, point: StepPoint, address: number): boolean {
  const { frame, variable } = reader.variableAt(address) ?? {};
  if (!variable || frame?.depth !== reader.depth) return false;
  return declares(point, variable) || !point.scope.variables().includes(variable);
}

/** The first thing that a step changed. `reader` shows the run just after that step. */
export function firstChange(
  recording: Recording,
  reader: Reader,
  { step, writes, point }: Moment,
): Change | null {
  for (const write of writes) {
    const owner = ownerOf(reader, write.address);
    if (!owner) continue;
    const { name, datum } = partCovering(reader, owner, write);
    const after = summarise(reader, datum);
    // A new variable, block or element has no earlier value. Its memory held only leftovers.
    const isNew = write.shadowBefore.every(Boolean) || isNewVariable(reader, point, write.address);
    const before = recording.read(step - 1, (earlier) =>
      isNew || ownerOf(earlier, write.address)?.name !== owner.name
        ? null
        : summarise(earlier, datum),
    );
    return { name, before, after };
  }
  return null;
}

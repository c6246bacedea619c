import { sizeOf } from "@mazestep/compiler";
import type { Write } from "../time/moment";
import type { ByteRange } from "../time/probe";
import { membersOf, overlap, rangeOf, type Datum } from "./datum";
import { elementAt, type Named } from "./elements";
import type { Reader } from "./reader";
import { contentsOf, summarise } from "./summary";

export interface Change {
  readonly name: string;
  /** Null if it had no value, or if the write was not of one whole part. */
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
export function describeWrite(reader: Reader, write: Write): Change | null {
  const owner = ownerOf(reader, write.address);
  if (!owner) return null;
  const { name, datum } = partCovering(reader, owner, write);
  const after = summarise(reader, datum);
  const isWhole = datum.address === write.address && sizeOf(datum.type) <= write.before.length;
  const isOpaque = datum.type.kind === "struct" && datum.type.record.isOpaque;
  if (!isWhole || isOpaque || write.shadowBefore.every(Boolean))
    return { name, before: null, after };
  const replaced = { bytes: write.before, shadow: write.shadowBefore };
  return { name, before: summarise(reader, { ...datum, address: 0 }, replaced), after };
}

import { sizeOf, type CType } from "@mazestep/compiler";
import { pathWithin } from "@mazestep/machine";
import type { Write } from "../time/moment";
import type { ByteRange } from "../time/probe";
import type { Datum } from "./datum";
import type { Reader } from "./reader";
import { contentsOf, summarise } from "./summary";

export interface Change {
  readonly name: string;
  /** Null if it had no value, or if the write was not of one whole part. */
  readonly before: string | null;
  readonly after: string;
}

/** The smallest part of a value that covers the range. */
function partCovering(whole: Datum, { address, size }: ByteRange): Datum {
  const covers = (type: CType, start: number): boolean =>
    start <= address && address + size <= start + sizeOf(type);
  const { type } = whole;
  if (sizeOf(type) <= size && type.kind !== "array") return whole;
  let inner: Datum | undefined;
  if (type.kind === "array") {
    const stride = sizeOf(type.element);
    inner = { type: type.element, address: address - ((address - whole.address) % stride) };
  } else if (type.kind === "struct") {
    const parts = (type.record.members ?? []).map((each) => ({
      type: each.type,
      address: whole.address + each.offset,
    }));
    inner = parts.find((part) => covers(part.type, part.address));
  }
  return inner && covers(inner.type, inner.address)
    ? partCovering(inner, { address, size })
    : whole;
}

/** The variable or live heap block that an address lies in. */
function ownerOf(reader: Reader, address: number): { name: string; whole: Datum } | null {
  if (address < reader.state.layout.heapStart) return reader.variableAt(address);
  for (const id of reader.heapBlocks()) {
    const block = reader.block(id);
    if (block?.isAlive && address >= block.start && address < block.start + block.size) {
      return { name: `#${block.heap?.serial}`, whole: contentsOf(block) };
    }
  }
  return null;
}

/** What a write of the step just done changed, in the user's terms. */
export function describeWrite(reader: Reader, write: Write): Change | null {
  const owner = ownerOf(reader, write.address);
  if (!owner) return null;
  const part = partCovering(owner.whole, write);
  const name =
    owner.name +
    pathWithin(owner.whole.type, part.address - owner.whole.address, sizeOf(part.type));
  const after = summarise(reader, part);
  if (part.address !== write.address || sizeOf(part.type) > write.before.length)
    return { name, before: null, after };
  if (write.shadowBefore.every(Boolean)) return { name, before: null, after };
  const replaced = { bytes: write.before, shadow: write.shadowBefore };
  return { name, before: summarise(reader, { type: part.type, address: 0 }, replaced), after };
}

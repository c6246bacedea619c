import { pointerWithin, sizeOf, type CType, type Elements } from "@mazestep/compiler";
import { elementOf, INT, membersOf, type Datum } from "./datum";
import type { Reader } from "./reader";

/** The elements of an array or of a container. They are made on demand: there may be millions. */
export interface Sequence {
  readonly role: Elements["role"];
  readonly type: CType;
  readonly count: number;
  /** The length of the chunks that they lie in. Null if they all lie side by side. */
  readonly chunk: number | null;
  at(index: number): Datum;
}

/** A value as the user thinks of it. */
interface Resolved {
  /** For a reference, what it refers to. For an iterator, its pointer. For a `variant`, its value. */
  readonly datum: Datum;
  readonly elements: Sequence | null;
  readonly members: readonly (readonly [name: string, datum: Datum])[];
}

export function resolve(reader: Reader, given: Datum): Resolved {
  const datum = unwrapped(held(reader, reader.referent(given)));
  return { datum, elements: elementsOf(reader, datum), members: membersOf(placed(reader, datum)) };
}

const INDEX: CType = { kind: "integer", name: "signed char", size: 1, signed: true };

function held(reader: Reader, datum: Datum): Datum {
  const { type, address } = datum;
  if (type.kind !== "struct" || !type.record.alternatives) return datum;
  const { types, indexOffset } = type.record.alternatives;
  const index = { type: INDEX, address: address + indexOffset };
  const position = reader.isInitialised(index) ? reader.number(index) : -1;
  return position >= 0 && position < types.length
    ? held(reader, { type: types[position], address })
    : datum;
}

/** The object may be a part of a larger one, so its table says where its virtual bases are. */
function placed(reader: Reader, datum: Datum): Datum {
  const { type, address } = datum;
  if (type.kind !== "struct" || type.record.members?.at(-1)?.tableWord === undefined) return datum;
  const table = reader.follow(address);
  if (table.size === 0) return datum;
  const members = type.record.members.map((member) =>
    member.tableWord === undefined
      ? member
      : {
          ...member,
          offset: reader.number({ type: INT, address: table.address + 8 * member.tableWord }),
        },
  );
  return { type: { ...type, record: { ...type.record, members } }, address };
}

function unwrapped(datum: Datum): Datum {
  const pointer = pointerWithin(datum.type);
  return pointer ? { ...datum, type: pointer } : datum;
}

/** Null unless it is an array or a container. */
export function elementsOf(reader: Reader, { type, address }: Datum): Sequence | null {
  if (type.kind === "array") {
    const at = (index: number): Datum => elementOf(type.element, address, index);
    const count = type.length ?? 0;
    return { role: "array", type: type.element, count, chunk: null, at };
  }
  const elements = type.kind === "struct" ? type.record.elements : undefined;
  return elements ? contentsOf(reader, address, elements) : null;
}

/** A container that is half made, or already destroyed, has no elements. */
function contentsOf(
  reader: Reader,
  address: number,
  { role, type, countOffset, count: fixed = 0, itemsOffset, chunks, offsetInNode }: Elements,
): Sequence {
  if (countOffset === null) {
    const at = (index: number): Datum => elementOf(type, address + itemsOffset, index);
    return { role, type, count: fixed, chunk: null, at };
  }
  const intAt = (offset: number): number => Math.max(0, reader.int(address + offset) ?? 0);
  const items = reader.follow(address + itemsOffset);
  if (offsetInNode) {
    const count = items.size > 0 ? intAt(countOffset) : 0;
    // The nodes are walked only as far as they are asked for, and once.
    const nodes = [items.address];
    const at = (index: number): Datum => {
      while (nodes.length <= index + 1) nodes.push(reader.follow(nodes[nodes.length - 1]).address);
      return { type, address: nodes[index + 1] + offsetInNode };
    };
    return { role, type, count, chunk: 1, at };
  }
  if (!chunks) {
    const count = Math.min(intAt(countOffset), Math.floor(items.size / Math.max(1, sizeOf(type))));
    return { role, type, count, chunk: null, at: (index) => elementOf(type, items.address, index) };
  }
  const first = intAt(chunks.firstOffset);
  const count = Math.max(
    0,
    Math.min(intAt(countOffset), (items.size >> 3) * chunks.length - first),
  );
  const at = (index: number): Datum => {
    const chunk = reader.follow(items.address + 8 * Math.floor((first + index) / chunks.length));
    return elementOf(type, chunk.address, (first + index) % chunks.length);
  };
  return { role, type, count, chunk: chunks.length, at };
}

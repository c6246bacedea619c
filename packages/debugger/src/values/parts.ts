import { contentsOf, elementOf, entryAt, resolve, sizeOf, offsetOfBase } from "@mazestep/recorder";
import type { Block, Datum, Reader, Sequence } from "@mazestep/recorder";
import type { Key } from "../run/marks";

/** What a value opens into. They are made on demand, since there may be millions. */
export interface Parts {
  readonly count: number;
  keyAt(index: number): Key;
  /** -1 if there is none. */
  indexOf(key: Key): number;
  at(index: number): Datum;
}

export type ValueFlaw = "uninitialised" | "freed" | "gone";

export const rootOfBlock = (block: Block): string => `#${block.heap?.serial}`;

const NO_PARTS: Parts = listed([]);

function listed(parts: readonly (readonly [Key, Datum])[]): Parts {
  return {
    count: parts.length,
    keyAt: (index) => parts[index][0],
    indexOf: (key) => parts.findIndex(([each]) => each === key),
    at: (index) => parts[index][1],
  };
}

function numbered(count: number, at: Parts["at"]): Parts {
  return {
    count,
    keyAt: (index) => index,
    indexOf: (key) => (typeof key === "number" && key >= 0 && key < count ? key : -1),
    at,
  };
}

/** A map opens into its values, each under its key. Keys that read the same are numbered. */
function keyed(reader: Reader, elements: Sequence): Parts {
  const keys: string[] = [];
  const uses = new Map<string, number>();
  const keyAt = (index: number): string => {
    while (keys.length <= index) {
      const [key] = entryAt(reader, elements, keys.length);
      const use = (uses.get(key) ?? 0) + 1;
      uses.set(key, use);
      keys.push(use > 1 ? `${key} (${use})` : key);
    }
    return keys[index];
  };
  return {
    count: elements.count,
    keyAt,
    indexOf(key) {
      for (let index = 0; index < elements.count; index++) if (keyAt(index) === key) return index;
      return -1;
    },
    at: (index) => entryAt(reader, elements, index)[1],
  };
}

function membersOf(reader: Reader, datum: Datum, operator: "." | "->"): Parts {
  const { members } = resolve(reader, datum);
  return listed(members.map(([name, member]) => [operator + name, reader.referent(member)]));
}

/** The block that a pointer leads into, dead or alive. Null for anything else. */
export function targetOf(reader: Reader, given: Datum): Block | null {
  const { datum } = resolve(reader, given);
  if (datum.type.kind !== "pointer" || !reader.isInitialised(datum)) return null;
  return reader.block(reader.pointer(datum).block);
}

/**
 * A pointer into an array or a heap block opens into every element from there on. A pointer into a
 * container opens into one element, since the container's block also has unused room.
 */
function pointees(reader: Reader, datum: Datum): Parts {
  const block = targetOf(reader, datum);
  if (datum.type.kind !== "pointer" || !block?.isAlive) return NO_PARTS;
  const { address } = reader.pointer(datum);
  const whole = block.variable?.type ?? contentsOf(block).type;
  const { target } = datum.type;
  // A pointer to a base opens into the whole object.
  const made = whole.kind === "array" ? whole.element : whole;
  const offset =
    made.kind === "struct" && !made.record.isOpaque ? offsetOfBase(made, target) : null;
  if (offset !== null && sizeOf(made) === block.size && address === block.start + offset)
    return membersOf(reader, { type: made, address: block.start }, "->");
  const type = target.kind !== "void" ? target : made;
  if (type.kind === "function" || sizeOf(type) === 0 || address < block.start) return NO_PARTS;
  const room = Math.floor((block.start + block.size - address) / sizeOf(type));
  const count = whole.kind === "array" && !block.heap?.isHidden ? room : Math.min(room, 1);
  if (count === 1 && type.kind === "struct" && !type.record.isOpaque)
    return membersOf(reader, { type, address }, "->");
  return numbered(Math.max(0, count), (index) => elementOf(type, address, index));
}

export function partsOf(reader: Reader, given: Datum): Parts {
  const { datum, elements } = resolve(reader, given);
  if (elements?.role === "map") return keyed(reader, elements);
  if (elements) return numbered(elements.count, elements.at);
  return datum.type.kind === "pointer" ? pointees(reader, datum) : membersOf(reader, datum, ".");
}

export function partOf(reader: Reader, datum: Datum, key: Key): Datum | null {
  const parts = partsOf(reader, datum);
  const index = parts.indexOf(key);
  return index < 0 ? null : parts.at(index);
}

/** What is amiss with a scalar: it has no value yet, or it points to what is no more. */
export function conditionOf(reader: Reader, given: Datum): ValueFlaw | null {
  const { datum } = resolve(reader, given);
  const { type } = datum;
  if (type.kind === "array" || type.kind === "struct") return null;
  if (!reader.isInitialised(datum)) return "uninitialised";
  if (type.kind !== "pointer") return null;
  const { address, block: id } = reader.pointer(datum);
  const block = reader.block(id);
  if (id <= 0 || block?.isAlive || type.target.kind === "function") return null;
  return reader.isInHeap(address) ? "freed" : "gone";
}

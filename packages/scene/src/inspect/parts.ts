import { contentsOf, elementOf, memberOf, sizeOf } from "@mazestep/recorder";
import type { Block, Datum, Reader } from "@mazestep/recorder";
import type { Key } from "./marks";

/** What a value opens into. They are made on demand, since there may be millions. */
export interface Parts {
  readonly count: number;
  keyAt(index: number): Key;
  /** -1 if there is none. */
  indexOf(key: Key): number;
  at(index: number): Datum;
}

export type Condition = "uninitialised" | "freed" | "gone";

const NO_PARTS: Parts = listed([]);

function listed(parts: readonly (readonly [Key, Datum])[]): Parts {
  return {
    count: parts.length,
    keyAt: (index) => parts[index][0],
    indexOf: (key) => parts.findIndex(([each]) => each === key),
    at: (index) => parts[index][1],
  };
}

function elements(first: Datum, count: number): Parts {
  return {
    count,
    keyAt: (index) => index,
    indexOf: (key) => (typeof key === "number" && key >= 0 && key < count ? key : -1),
    at: (index) => elementOf(first.type, first.address, index),
  };
}

function members(datum: Datum, operator: "." | "->"): Parts {
  const all = datum.type.kind === "struct" ? (datum.type.record.members ?? []) : [];
  return listed(
    all.flatMap(({ name }) => {
      const member = memberOf(datum, name);
      return member ? [[operator + name, member] as const] : [];
    }),
  );
}

/** The block that a pointer leads into, dead or alive. Null for anything else. */
export function targetOf(reader: Reader, datum: Datum): Block | null {
  if (datum.type.kind !== "pointer" || !reader.isInitialised(datum)) return null;
  return reader.block(reader.pointer(datum).block);
}

/** A pointer into an array or a heap block opens into all that lies from there on. */
function pointees(reader: Reader, datum: Datum): Parts {
  const block = targetOf(reader, datum);
  if (datum.type.kind !== "pointer" || !block?.isAlive) return NO_PARTS;
  const { address } = reader.pointer(datum);
  const whole = block.variable?.type ?? contentsOf(block).type;
  const { target } = datum.type;
  const type = target.kind !== "void" ? target : whole.kind === "array" ? whole.element : whole;
  if (type.kind === "function" || sizeOf(type) === 0 || address < block.start) return NO_PARTS;
  const room = Math.floor((block.start + block.size - address) / sizeOf(type));
  const count = whole.kind === "array" ? room : Math.min(room, 1);
  if (count === 1 && type.kind === "struct") return members({ type, address }, "->");
  return elements({ type, address }, Math.max(0, count));
}

export function partsOf(reader: Reader, datum: Datum): Parts {
  const { type, address } = datum;
  if (type.kind === "array") return elements({ type: type.element, address }, type.length ?? 0);
  return type.kind === "pointer" ? pointees(reader, datum) : members(datum, ".");
}

export function partOf(reader: Reader, datum: Datum, key: Key): Datum | null {
  const parts = partsOf(reader, datum);
  const index = parts.indexOf(key);
  return index < 0 ? null : parts.at(index);
}

/** What is amiss with a scalar: it has no value yet, or it points to what is no more. */
export function conditionOf(reader: Reader, datum: Datum): Condition | null {
  const { type } = datum;
  if (type.kind === "array" || type.kind === "struct") return null;
  if (!reader.isInitialised(datum)) return "uninitialised";
  if (type.kind !== "pointer") return null;
  const { address, block: id } = reader.pointer(datum);
  const block = reader.block(id);
  if (id <= 0 || block?.isAlive || type.target.kind === "function") return null;
  return reader.isInHeap(address) ? "freed" : "gone";
}

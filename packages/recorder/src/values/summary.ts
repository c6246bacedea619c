import { sizeOf, type CType } from "@mazestep/compiler";
import { pathWithin, type Block, type Pointer } from "@mazestep/machine";
import { membersOf, type Datum } from "./datum";
import { elementAt } from "./elements";
import { floatText } from "./float-text";
import { valueBytes, type Reader } from "./reader";
import { resolve, type Sequence } from "./resolve";

export const UNINITIALISED = "?";

/** A summary is for a glance; the tree of values has the rest. */
const MAX_PARTS = 6;
const MAX_ROWS = 3;
const MAX_CHARACTERS = 32;

/** References and containers can lead on without end. */
const MAX_DEPTH = 4;

const isCharacter = (type: CType): boolean => type.kind === "integer" && type.name === "char";

const isFile = (type: CType): boolean => type.kind === "struct" && type.record.tag === "_IO_FILE";
const STREAM_NAMES: Readonly<Record<number, string>> = { 1: "stdin", 2: "stdout", 3: "stderr" };

/** A heap block as an array of what it was allocated to hold. */
export function contentsOf(block: Block, pointee?: CType): Datum {
  const byte: CType = { kind: "integer", name: "unsigned char", size: 1, signed: false };
  const known = [block.heap?.call.allocates, pointee].find(
    (type) => type && type.kind !== "void" && sizeOf(type) > 0,
  );
  const element = known ?? byte;
  const length = Math.floor(block.size / sizeOf(element));
  return { type: { kind: "array", element, length }, address: block.start };
}

/** A value in a few characters, in no language: `9`, `'#'`, `(4,5)`, `→ path`, `→ #2[3]`. */
export function summarise(reader: Reader, given: Datum, depth: number = 0): string {
  const { shadow } = reader.state.memory;
  const { datum, elements, members } = resolve(reader, given);
  const { type, address } = datum;
  const part = (each: Datum): string => summarise(reader, each, depth + 1);
  if (elements) {
    const { role, count } = elements;
    const start = elements.at(0).address;
    if (role === "text") return quoted(reader, start, count);
    if (role === "array" && isCharacter(elements.type) && shadow[start] === 0)
      return quoted(reader, start, count);
    const entry = (each: Datum): string =>
      membersOf(each)
        .map(([, half]) => part(half))
        .join(": ");
    const shown = role === "map" ? entry : part;
    if (depth >= MAX_DEPTH) return listed(elements, shown, 0);
    return listed(elements, shown, isList(elements.type) ? MAX_ROWS : MAX_PARTS);
  }
  if (type.kind === "struct") {
    if (type.record.isOpaque || depth >= MAX_DEPTH) return "{…}";
    const parts = members.slice(0, MAX_PARTS).map(([, each]) => part(each));
    const isPair =
      members.length === 2 && members.every(([, each]) => each.type.kind === "integer");
    return isPair ? `(${parts.join(",")})` : braced(parts, members.length);
  }
  for (let i = 0; i < valueBytes(type); i++) if (shadow[address + i] !== 0) return UNINITIALISED;
  return summariseScalar(reader, type, reader.scalar(datum));
}

/** A container whose elements do not all show says how many it has. Of a stack, the top shows. */
function listed(elements: Sequence, part: (each: Datum) => string, most: number): string {
  const { role, count } = elements;
  const length = Math.min(count, most);
  const first = role === "stack" ? count - length : 0;
  const parts = Array.from({ length }, (_, i) => part(elements.at(first + i)));
  const text = first > 0 ? braced(["…", ...parts], 0) : braced(parts, count);
  return role === "array" || length === count ? text : `(${count}) ${text}`;
}

function isList(type: CType): boolean {
  return (
    type.kind === "array" ||
    (type.kind === "struct" && (type.record.elements?.role ?? "text") !== "text")
  );
}

/** A float is given as its bits. */
export function summariseScalar(reader: Reader, type: CType, value: bigint): string {
  if (type.kind === "pointer") {
    const target = targetOf(reader, type.target, value);
    if (target) return `→ ${target.name}${target.path}`;
    return value === 0n ? "NULL" : (STREAM_NAMES[pointerIn(value).address] ?? "FILE");
  }
  if (type.kind === "float") return floatText(value, type.size);
  if (type.kind !== "integer") return "";
  for (const [name, each] of type.enumerators ?? []) if (each === value) return name;
  if (type.alias === "bool" && type.size === 1) return String(value !== 0n);
  const isPrintable = isCharacter(type) && value >= 32n && value < 127n;
  return isPrintable ? `'${String.fromCharCode(Number(value))}'` : String(value);
}

/** As a node of a list or a tree does, by a plain pointer. */
export const pointsToOwnKind = (node: CType): boolean =>
  node.kind === "struct" &&
  (node.record.members ?? []).some(
    ({ type }) =>
      type.kind === "pointer" &&
      type.target.kind === "struct" &&
      type.target.record === node.record,
  );

export const pointerIn = (bits: bigint): Pointer => ({
  address: Number(BigInt.asIntN(32, bits)),
  block: Number(BigInt.asIntN(32, bits >> 32n)),
});

/** What a pointer leads to, as a summary names it. */
export interface Target {
  /** A `block` is one of the user's in the heap, and an `element` is one of a container. */
  readonly kind: "variable" | "block" | "element" | "text" | "other";
  /** Such as `path`, `#2`, `v[3]` or `"abc"`. */
  readonly name: string;
  /** The way from there to the very place, such as `[2].left`. */
  readonly path: string;
}

/** `target` is the type that is pointed to. Null for a null pointer and for a stream. */
export function targetOf(reader: Reader, target: CType, bits: bigint): Target | null {
  if (bits === 0n || isFile(target)) return null;
  const whole = (kind: Target["kind"], name: string): Target => ({ kind, name, path: "" });
  const pointer = pointerIn(bits);
  const block = reader.block(pointer.block);
  if (!block) return whole("other", `0x${(pointer.address >>> 0).toString(16)}`);
  const offset = pointer.address - block.start;
  const { variable, heap } = block;
  if (variable?.storage === "static" && variable.code) return whole("other", variable.code.name);
  const element = heap?.isHidden && block.isAlive ? elementAt(reader, pointer.address) : null;
  // The node that ends a list, a set or a map has no element.
  if (!element && heap?.isHidden && block.isAlive && offset === block.size)
    return whole("other", "end");
  if (element) {
    const { name, datum } = element;
    if (pointer.address < datum.address) return whole("element", name);
    const path = pathWithin(datum.type, pointer.address - datum.address, sizeOf(target));
    return { kind: "element", name, path };
  }
  if (variable?.name === null || heap?.isHidden) {
    const isString = isCharacter(target) && offset >= 0 && offset < block.size;
    return isString
      ? whole("text", quoted(reader, pointer.address, block.size - offset))
      : whole("other", "{…}");
  }
  const type =
    variable && !reader.isInHeap(block.start) ? variable.type : contentsOf(block, target).type;
  // The first node of an array is one node like the others, and does not stand for them all.
  const isFirstNode = type.kind === "array" && type.length !== 1 && pointsToOwnKind(target);
  const path = offset === 0 && !isFirstNode ? "" : pathWithin(type, offset, sizeOf(target));
  if (variable) return { kind: "variable", name: `${variable.name}`, path };
  const isOne = type.kind === "array" && type.length === 1;
  const name = `#${heap?.serial}`;
  return { kind: "block", name, path: isOne ? path.replace(/^\[0\]\./, ".") : path };
}

function braced(parts: readonly string[], total: number): string {
  return `{${[...parts, ...(total > parts.length ? ["…"] : [])].join(", ")}}`;
}

function quoted({ state }: Reader, address: number, length: number): string {
  const start = state.memory.bytes.subarray(address, address + Math.min(length, MAX_CHARACTERS));
  const end = start.indexOf(0);
  const text = JSON.stringify(state.codec.decode(end < 0 ? start : start.subarray(0, end)));
  return end < 0 && length > MAX_CHARACTERS ? `${text}…` : text;
}

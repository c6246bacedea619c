// What a cause calls a piece of memory, and what type that has.
import { pathWithin, sizeOf } from "@mazestep/recorder";
import type { ByteRange, CType, Deed, Place, Reader, Value } from "@mazestep/recorder";
import type { Run } from "../run/run";
import { namesOf, tidied } from "../story/names";
import { clipped } from "../story/source";
import type { Statement } from "./statement";

type Mention = Place["mention"];

const CHAR: CType = { kind: "integer", name: "char", size: 1, signed: true };

export const textType = (length: number): CType => ({ kind: "array", element: CHAR, length });

export function typeOfScalar(scalar: Value["scalar"]): CType {
  if (scalar === "pointer") return { kind: "pointer", target: { kind: "void" } };
  const size = scalar === "f80" ? 16 : Number(scalar.slice(1)) / 8;
  if (scalar.startsWith("f")) return { kind: "float", name: "double", size } as CType;
  return { kind: "integer", name: "int", size, signed: scalar.startsWith("i") } as CType;
}

/** The outermost part of this size at an offset or, for a scalar, the innermost. */
function typeWithin(type: CType, offset: number, size: number, isScalar: boolean): CType | null {
  const isWhole = offset === 0 && sizeOf(type) === size;
  if (type.kind !== "array" && type.kind !== "struct") return isWhole ? type : null;
  if (isWhole && !isScalar) return type;
  if (type.kind === "array")
    return typeWithin(type.element, offset % (sizeOf(type.element) || Infinity), size, isScalar);
  const fitting = (type.record.members ?? []).flatMap((each) =>
    offset >= each.offset && offset < each.offset + sizeOf(each.type)
      ? (typeWithin(each.type, offset - each.offset, size, isScalar) ?? [])
      : [],
  );
  // The members of a union overlap, and the place does not say which was meant.
  return fitting.length === 1 ? fitting[0] : null;
}

export function typeOfPlace(
  { root, offset }: Place,
  size: number,
  isScalar: boolean,
): CType | null {
  if (root.kind === "returned") return null;
  return typeWithin(
    root.kind === "variable" ? root.variable.type : root.target,
    offset,
    size,
    isScalar,
  );
}

/** A variable's own name for these bytes after a step, or else their name through a pointer. */
export function nameAt({ recording }: Run, step: number, range: ByteRange): string | null {
  const { point } = recording.moment(step);
  const look = (reader: Reader): string | null => {
    const found = namesOf(reader, point, range.address).at(0);
    const offset = found ? range.address - found.datum.address : -1;
    if (!found || offset < 0) return found?.name ?? null;
    return tidied(found.name + pathWithin(found.datum.type, offset, range.size));
  };
  return recording.read(step, look);
}

/** Each subscript that a deed worked out: what it is applied to, and its index. */
function* subscriptsIn({ instruction, loads, stores, values }: Deed): Generator<[Mention, Value]> {
  const addressed = [...values.keys()].flatMap((each) => (each.kind === "address" ? each : []));
  for (const { place } of [...loads, ...stores, ...addressed]) {
    for (const { array, index } of place?.subscripts ?? []) yield [array, index];
    const root = place?.root;
    if (root?.kind === "pointee" && root.pointer.kind === "advance")
      yield [root.mention, root.pointer.index];
  }
  if (instruction?.kind !== "call" || !instruction.callee.name.endsWith("operator[]")) return;
  const index = instruction.operands.at(-1);
  if (instruction.subject && index && index.kind !== "bytes" && index.scalar !== "pointer")
    yield [instruction.subject, index];
}

/** `down[row - c + n]` as `down[7]`, with the indexes that the run really used. */
export function withUsedIndexes(statement: Statement, deed: Deed, { at, text }: Mention): string {
  const indexes = new Map<string, Set<bigint | undefined>>();
  for (const each of [deed, ...statement.before(deed)]) {
    for (const [array, index] of subscriptsIn(each)) {
      if (array.at.line !== at.line || array.at.column !== at.column) continue;
      indexes.set(array.text, (indexes.get(array.text) ?? new Set()).add(each.values.get(index)));
    }
  }
  let [name, copied, depth, opened] = ["", 0, 0, 0];
  for (const { 0: token, index } of text.matchAll(/"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|[[\]]/g)) {
    if (token === "[" && depth++ === 0) opened = index;
    if (token !== "]" || --depth > 0) continue;
    // All that comes from one macro has one site, so its subscripts cannot be told apart.
    const [value, rival] = indexes.get(text.slice(0, opened).trimEnd()) ?? [];
    if (value === undefined || rival !== undefined) continue;
    name += `${text.slice(copied, opened)}[${value}]`;
    copied = index + 1;
  }
  return clipped(name + text.slice(copied));
}

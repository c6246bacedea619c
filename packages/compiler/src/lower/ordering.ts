// A value is a tree that is evaluated where it is used. If instructions that could change it have
// been emitted since it was reached, it is stored in a temporary ahead of them.
import { DOUBLE, FLOAT, LONG_DOUBLE } from "../arithmetic/floats";
import * as integers from "../arithmetic/integers";
import type { Typed } from "../check/tree";
import { pointerTo, VOID } from "../check/type-rules";
import type { Span } from "../lex/source-text";
import type { Instruction, Operand, Place, Root, Scalar, Value } from "../program/code";
import type { Local, Static } from "../program/program";
import type { CType } from "../program/types";
import { contents, type Builder } from "./builder";

const TYPE_OF_SCALAR: Record<Scalar, CType> = {
  i8: integers.SIGNED_CHAR,
  u8: integers.UNSIGNED_CHAR,
  i16: integers.SHORT,
  u16: integers.UNSIGNED_SHORT,
  i32: integers.INT,
  u32: integers.UNSIGNED_INT,
  i64: integers.LONG,
  u64: integers.UNSIGNED_LONG,
  f32: FLOAT,
  f64: DOUBLE,
  f80: LONG_DOUBLE,
  pointer: pointerTo(VOID),
};

/** Something that can be written: a private local, the latest result, or any other memory. */
type Storage = Local | Static | "returned" | "memory";

type Written = ReadonlySet<Storage>;

function storageOf(b: Builder, root: Root): Storage {
  if (root.kind !== "variable") return root.kind === "returned" ? "returned" : "memory";
  const { variable } = root;
  return variable.storage === "local" &&
    !variable.isAddressed &&
    !b.definition.escaping.has(variable)
    ? variable
    : "memory";
}

function isCall({ kind }: Instruction): boolean {
  return kind === "call" || kind === "call-through" || kind === "library";
}

function writtenSince(b: Builder, mark: number): Written {
  const written = new Set<Storage>();
  for (let i = mark; i < b.mark; i++) {
    const instruction = b.instructions[i];
    if (isCall(instruction)) {
      written.add("memory").add("returned");
    } else if (instruction.kind === "store" || instruction.kind === "clear") {
      written.add(storageOf(b, instruction.place.root));
    }
  }
  return written;
}

function isChanged(b: Builder, operand: Operand, written: Written): boolean {
  switch (operand.kind) {
    case "constant":
      return false;
    case "load":
    case "bytes":
      return written.has(storageOf(b, operand.place.root)) || isMoved(b, operand.place, written);
    case "address":
      return isMoved(b, operand.place, written);
    case "convert":
      return isChanged(b, operand.operand, written);
    case "advance":
      return isChanged(b, operand.pointer, written) || isChanged(b, operand.index, written);
    default:
      return isChanged(b, operand.left, written) || isChanged(b, operand.right, written);
  }
}

function isMoved(b: Builder, { root, subscripts }: Place, written: Written): boolean {
  if (root.kind === "pointee" && isChanged(b, root.pointer, written)) return true;
  return subscripts.some(({ index }) => isChanged(b, index, written));
}

/** Stores a value in a temporary, by an instruction inserted at `mark`. */
export function saved(b: Builder, value: Value, span: Span, mark = b.mark): Value {
  const temporary = b.temporary(TYPE_OF_SCALAR[value.scalar], span);
  // A finding about the temporary should quote what the user read.
  const place = value.kind === "load" ? { ...temporary, mention: value.place.mention } : temporary;
  b.store(place, value, mark);
  return { kind: "load", scalar: value.scalar, place };
}

/** The value as it was at `mark`. Later marks go stale, so keep the latest operand first. */
export function keptValue(b: Builder, value: Value, node: Typed, mark: number): Value {
  const isStale = mark < b.mark && isChanged(b, value, writtenSince(b, mark));
  return isStale ? saved(b, value, node.span, mark) : value;
}

export function keptOperand(b: Builder, operand: Operand, node: Typed, mark: number): Operand {
  if (operand.kind !== "bytes") return keptValue(b, operand, node, mark);
  if (mark === b.mark || !isChanged(b, operand, writtenSince(b, mark))) return operand;
  const place = b.temporary(node.type, node.span);
  b.store(place, operand, mark);
  return contents(place, node.type);
}

/** The place as it was at `mark`. */
export function keptPlace(b: Builder, place: Place, span: Span, mark: number): Place {
  return mark === b.mark ? place : pinned(b, place, span, mark, writtenSince(b, mark));
}

/** A place that stays where it is when it is written. */
export function pinnedForStore(b: Builder, place: Place, span: Span): Place {
  return pinned(b, place, span, b.mark, new Set([storageOf(b, place.root)]));
}

function pinned(b: Builder, place: Place, span: Span, mark: number, written: Written): Place {
  let next = mark;
  const pin = (value: Value): Value =>
    isChanged(b, value, written) ? saved(b, value, span, next++) : value;
  const { root } = place;
  return {
    ...place,
    root: root.kind === "pointee" ? { ...root, pointer: pin(root.pointer) } : root,
    subscripts: place.subscripts.map((subscript) => ({
      ...subscript,
      index: pin(subscript.index),
    })),
  };
}

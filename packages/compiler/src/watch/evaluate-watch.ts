import { INT } from "../arithmetic/integers";
import { compared, computed, convertedValue, type NumberType } from "../arithmetic/scalars";
import { bitsOf, isLvalue, type Typed, type TypedOf } from "../check/tree";
import { isScalar, pointerTo, VOID } from "../check/type-rules";
import type { Local, Static } from "../program/program";
import {
  sizeOf,
  withLengths,
  type CType,
  type Elements,
  type PointerType,
  type StructType,
} from "../program/types";
import type { Watch } from "./compile-watch";

/** A pointer's low 32 bits are its address, and its high 32 bits name its block. */
export interface WatchMemory {
  addressOf(variable: Local | Static): bigint;
  /** A float is given as its bits. What it throws passes through to the caller. */
  load(pointer: bigint, type: NumberType | PointerType): bigint;
}

type Reason = "out-of-bounds" | "division-by-zero" | "no-such-key";

export type WatchResult =
  | { readonly kind: "place"; readonly type: CType; readonly pointer: bigint }
  | { readonly kind: "value"; readonly type: CType; readonly value: bigint }
  | { readonly kind: "invalid"; readonly reason: Reason };

class Invalid extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

const ADDRESS = 0xffffffffn;

/** An lvalue gives its place, and is not loaded. A float's value is its bits. */
export function evaluateWatch({ tree }: Watch, memory: WatchMemory): WatchResult {
  try {
    const type = withLengths(tree.type, (length) =>
      Number(memory.load(memory.addressOf(length), INT)),
    );
    if ((isLvalue(tree) && !bitsOf(tree)) || type.kind === "struct" || type.kind === "array") {
      return { kind: "place", type, pointer: locate(tree, memory) };
    }
    return { kind: "value", type, value: evaluate(tree, memory) };
  } catch (thrown) {
    if (thrown instanceof Invalid) return { kind: "invalid", reason: thrown.reason };
    throw thrown;
  }
}

/** Whether a condition is true. One that is invalid, or is a struct, is not. */
export function watchHolds(watch: Watch, memory: WatchMemory): boolean {
  const { type } = watch;
  const result = evaluateWatch(watch, memory);
  if (result.kind === "invalid" || type.kind === "struct") return false;
  if (!isScalar(type)) return true;
  const value = result.kind === "value" ? result.value : load(result.pointer, type, memory);
  return compared("!=", type, comparable(value, type), 0n) !== 0n;
}

function load(pointer: bigint, type: CType, memory: WatchMemory): bigint {
  if (type.kind !== "integer" && type.kind !== "float" && type.kind !== "pointer")
    throw new Error("Not a scalar");
  return convertedValue(memory.load(pointer, type), type, type);
}

function comparable(value: bigint, type: CType): bigint {
  return type.kind === "pointer" ? value & ADDRESS : value;
}

/** Keeps the block, and never wraps round into valid memory. */
function offset(pointer: bigint, count: bigint, stride: number): bigint {
  const address = (pointer & ADDRESS) + count * BigInt(stride);
  if (address < 0n || address > ADDRESS) throw new Invalid("out-of-bounds");
  return (pointer & ~ADDRESS) | address;
}

/** `isAddressOnly` allows `&a[N]`, which is just past the end. */
function locate(node: Typed, memory: WatchMemory, isAddressOnly = false): bigint {
  switch (node.kind) {
    case "variable":
      return memory.addressOf(node.variable);
    case "pointee":
      return evaluate(node.pointer, memory);
    case "entry":
      return entry(node, memory);
    case "member":
      return offset(locate(node.object, memory), 1n, node.offset);
    case "element": {
      const array = locate(node.array, memory);
      const index = evaluate(node.index, memory);
      const { varying } = node;
      const length = varying ? Number(evaluate(varying.length, memory)) : node.length;
      const last = isAddressOnly ? length : length - 1;
      if (index < 0n || index > last) throw new Invalid("out-of-bounds");
      return offset(
        array,
        index,
        varying ? Number(evaluate(varying.stride, memory)) : sizeOf(node.type),
      );
    }
    case "conditional":
      return locate(evaluate(node.test, memory) ? node.whenTrue : node.whenFalse, memory);
    case "comma":
      return locate(node.right, memory);
    case "convert":
      return locate(node.operand, memory);
    default:
      throw new Error(`A watch cannot locate a ${node.kind}`);
  }
}

const ANY_POINTER = pointerTo(VOID);

function countIn(pointer: bigint, { countOffset }: Elements, memory: WatchMemory): bigint {
  return load(offset(pointer, 1n, countOffset ?? 0), INT, memory);
}

/** The scalars that make up a key, so that two keys can be compared. */
function keyAt(pointer: bigint, type: CType, memory: WatchMemory): bigint[] {
  if (isScalar(type)) return [comparable(load(pointer, type, memory), type)];
  if (type.kind !== "struct") throw new Invalid("no-such-key");
  const { elements, members } = type.record;
  if (!elements)
    return (members ?? []).flatMap((one) =>
      keyAt(offset(pointer, 1n, one.offset), one.type, memory),
    );
  if (elements.countOffset === null || elements.chunks || elements.offsetInNode)
    throw new Invalid("no-such-key");
  const count = countIn(pointer, elements, memory);
  const items = load(offset(pointer, 1n, elements.itemsOffset), ANY_POINTER, memory);
  const each = (_: unknown, i: number): bigint[] =>
    keyAt(offset(items, BigInt(i), sizeOf(elements.type)), elements.type, memory);
  return [count, ...Array.from({ length: Number(count) }, each).flat()];
}

function entry({ map, key, type }: TypedOf<"entry">, memory: WatchMemory): bigint {
  const { elements } = (map.type as StructType).record as { elements: Elements };
  const [first] = (type as StructType).record.members ?? [];
  let wanted: (bigint | number)[];
  if (!("kind" in key)) wanted = [key.length, ...new Int8Array(key)];
  else if (isScalar(key.type)) wanted = [comparable(evaluate(key, memory), key.type)];
  else wanted = keyAt(locate(key, memory), key.type, memory);
  const whole = locate(map, memory);
  let node = load(offset(whole, 1n, elements.itemsOffset), ANY_POINTER, memory);
  for (let left = countIn(whole, elements, memory); left > 0n; left--) {
    node = load(node, ANY_POINTER, memory);
    const pair = offset(node, 1n, elements.offsetInNode ?? 0);
    if (keyAt(pair, first.type, memory).join() === wanted.join()) return pair;
  }
  throw new Invalid("no-such-key");
}

function evaluate(node: Typed, memory: WatchMemory): bigint {
  const plain = (operand: Typed): bigint => comparable(evaluate(operand, memory), operand.type);
  switch (node.kind) {
    case "constant":
      return node.value;
    case "address":
      return locate(node.operand, memory, true);
    case "convert":
      return convertedValue(evaluate(node.operand, memory), node.operand.type, node.type);
    case "arithmetic": {
      const outcome = computed(node.operator, node.type, plain(node.left), plain(node.right));
      if (!outcome) throw new Invalid("division-by-zero");
      return outcome.value;
    }
    case "compare":
      return compared(node.operator, node.left.type, plain(node.left), plain(node.right));
    case "advance":
      return offset(evaluate(node.pointer, memory), plain(node.index), node.stride);
    case "distance":
      return (plain(node.left) - plain(node.right)) / BigInt(node.stride);
    case "logical": {
      const left = plain(node.left);
      return (left !== 0n) === (node.operator === "||") ? left : plain(node.right);
    }
    case "conditional":
      return evaluate(plain(node.test) ? node.whenTrue : node.whenFalse, memory);
    case "comma":
      return evaluate(node.right, memory);
    default: {
      const { type } = node;
      const whole = load(locate(node, memory), type, memory);
      const bits = bitsOf(node);
      if (!bits) return whole;
      const narrowed = type.kind === "integer" && type.signed ? BigInt.asIntN : BigInt.asUintN;
      return narrowed(bits.width, whole >> BigInt(bits.offset));
    }
  }
}

import { compare, operate } from "../arithmetic/operators";
import type { Expression } from "../parse/syntax";
import type { Static } from "../program/program";
import { sizeOf } from "../program/types";
import { convertedValue } from "./build";
import type { Checker } from "./checker";
import { asInteger } from "./conversions";
import { expression } from "./expressions";
import type { Typed } from "./tree";

/** What is known before the run: a number, or an offset from the address of a static. */
export interface Constant {
  readonly base: Static | null;
  readonly value: bigint;
}

/** The values of `const` variables, where the context allows them. */
type Known = ReadonlyMap<Static, Constant>;

const NONE: Known = new Map();

export function integerConstant(c: Checker, node: Expression): bigint {
  const typed = asInteger(c, expression(c, node));
  const result = numberOf(typed);
  if (result === null) throw c.refuse("not-constant", typed);
  return result;
}

export function numberOf(node: Typed, known = NONE): bigint | null {
  const result = constantOf(node, known);
  return result && !result.base ? result.value : null;
}

/** Unlike folding, this wraps on overflow, since there is no run to report it. */
export function constantOf(node: Typed, known: Known): Constant | null {
  switch (node.kind) {
    case "constant":
      return plain(node.value);
    case "variable":
      return node.variable.storage === "static" ? (known.get(node.variable) ?? null) : null;
    case "address":
      return locationOf(node.operand, known);
    case "advance":
      return moved(constantOf(node.pointer, known), numberOf(node.index, known), node.stride);
    case "convert": {
      const operand = constantOf(node.operand, known);
      if (operand?.base) return sizeOf(node.type) === 8 ? operand : null;
      return operand && plain(convertedValue(operand.value, node.type));
    }
    case "arithmetic":
    case "compare":
    case "distance": {
      const left = constantOf(node.left, known);
      const right = left && constantOf(node.right, known);
      if (!left || !right || left.base !== right.base) return null;
      if (node.kind === "compare") return plain(compare(node.operator, left.value, right.value));
      if (node.kind === "distance") return plain((left.value - right.value) / BigInt(node.stride));
      if (left.base) return null;
      return plain(operate(node.operator, node.type, left.value, right.value)?.value ?? null);
    }
    case "logical": {
      const left = numberOf(node.left, known);
      const isDecided = left === null || (left !== 0n) === (node.operator === "||");
      return plain(isDecided ? left : numberOf(node.right, known));
    }
    case "conditional": {
      const test = numberOf(node.test, known);
      return test === null ? null : constantOf(test ? node.whenTrue : node.whenFalse, known);
    }
    default:
      return null;
  }
}

function locationOf(node: Typed, known: Known): Constant | null {
  switch (node.kind) {
    case "variable":
      return node.variable.storage === "static" ? { base: node.variable, value: 0n } : null;
    case "pointee":
      return constantOf(node.pointer, known);
    case "member":
      return moved(locationOf(node.object, known), 1n, node.offset);
    case "element":
      return moved(locationOf(node.array, known), numberOf(node.index, known), sizeOf(node.type));
    default:
      return null;
  }
}

function plain(value: bigint | null): Constant | null {
  return value === null ? null : { base: null, value };
}

function moved(from: Constant | null, count: bigint | null, stride: number): Constant | null {
  if (!from || count === null) return null;
  return { base: from.base, value: from.value + count * BigInt(stride) };
}

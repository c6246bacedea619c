import { compared, computed, convertedValue } from "../../arithmetic/scalars";
import type { Expression } from "../../parse/syntax";
import type { Static } from "../../program/program";
import { sizeOf } from "../../program/types";
import type { Checker } from "../checker";
import type { Typed, Variable } from "../tree";
import { isScalar } from "../type-rules";
import { asInteger } from "./conversions";
import { expression } from "./expressions";

/** What is known before the run: a number, or an offset from the address of a static. */
interface Constant {
  readonly base: Static | null;
  readonly value: bigint;
}

const known = new WeakMap<Variable, Constant>();

/** A `const` scalar with a constant initialiser can size an array, or stand in another's. */
export function noteConstant(variable: Variable, initial: Typed): void {
  const value = variable.type.isConst && isScalar(variable.type) && constantOf(initial);
  if (value) known.set(variable, value);
}

export function integerConstant(c: Checker, node: Expression): bigint {
  const typed = asInteger(c, expression(c, node));
  const result = c.constantNumber(typed);
  if (result === null) throw c.notConstant(typed);
  return result;
}

export function numberOf(node: Typed): bigint | null {
  const result = constantOf(node);
  return result && !result.base ? result.value : null;
}

/** Unlike folding, this wraps on overflow, since there is no run to report it. */
export function constantOf(node: Typed): Constant | null {
  switch (node.kind) {
    case "constant":
      return plain(node.value);
    case "variable":
      return known.get(node.variable) ?? null;
    case "address":
      return locationOf(node.operand);
    case "advance":
      return moved(constantOf(node.pointer), numberOf(node.index), node.stride);
    case "convert": {
      const operand = constantOf(node.operand);
      if (node.type.kind === "void" || node.type.kind === "struct") return null;
      if (operand?.base) return sizeOf(node.type) === 8 ? operand : null;
      return operand && plain(convertedValue(operand.value, node.operand.type, node.type));
    }
    case "arithmetic":
    case "compare":
    case "distance": {
      const left = constantOf(node.left);
      const right = left && constantOf(node.right);
      if (!left || !right || left.base !== right.base) return null;
      if (node.kind === "compare")
        return plain(compared(node.operator, node.left.type, left.value, right.value));
      if (node.kind === "distance") return plain((left.value - right.value) / BigInt(node.stride));
      if (left.base) return null;
      return plain(computed(node.operator, node.type, left.value, right.value)?.value ?? null);
    }
    case "logical": {
      const left = numberOf(node.left);
      const isDecided = left === null || (left !== 0n) === (node.operator === "||");
      return plain(isDecided ? left : numberOf(node.right));
    }
    case "conditional": {
      const test = numberOf(node.test);
      return test === null ? null : constantOf(test ? node.whenTrue : node.whenFalse);
    }
    default:
      return null;
  }
}

function locationOf(node: Typed): Constant | null {
  switch (node.kind) {
    case "variable":
      return node.variable.storage === "static" ? { base: node.variable, value: 0n } : null;
    case "pointee":
      return constantOf(node.pointer);
    case "member":
      return moved(locationOf(node.object), 1n, node.offset);
    case "element":
      if (node.varying) return null;
      return moved(locationOf(node.array), numberOf(node.index), sizeOf(node.type));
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

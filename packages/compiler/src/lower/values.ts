import { bitsOf, type Typed, type TypedOf } from "../check/tree";
import { mentionOf, siteOf } from "../lex/source-text";
import type { Arithmetic, Scalar, Value } from "../program/code";
import { sizeOf } from "../program/types";
import { loaded } from "./bit-fields";
import { scalarOf, type Builder } from "./builder";
import { callResult, emitCall } from "./calls";
import { chosen, truthValue } from "./control";
import { effect } from "./effects";
import { keptValue } from "./ordering";
import { loadable } from "./packing";
import { reach } from "./parts";
import { place } from "./places";
import { assignedValue, update } from "./stores";

/** Emits what a scalar expression does, and gives what is left to compute. */
export function value(b: Builder, node: Typed): Value {
  const computed = b.computed.get(node);
  if (computed) return computed;
  const scalar = scalarOf(node.type);
  switch (node.kind) {
    case "constant":
      return { kind: "constant", scalar, value: node.value };
    case "address":
      return b.address(place(b, node.operand));
    case "convert":
      return converted(value(b, node.operand), scalar);
    case "arithmetic": {
      const [left, right] = operandsOf(b, node);
      const { operator, span } = node;
      const mention = mentionOf(span);
      return { kind: "arithmetic", scalar: scalar as Arithmetic, operator, left, right, mention };
    }
    case "compare": {
      const [left, right] = operandsOf(b, node);
      const { operator, isImplicit, span } = node;
      return {
        kind: "compare",
        scalar: "i32",
        operator,
        left,
        right,
        at: siteOf(span),
        isImplicit,
      };
    }
    case "advance": {
      const [pointer, index] = inOrder(b, node.pointer, node.index);
      return { kind: "advance", scalar: "pointer", pointer, index, stride: node.stride };
    }
    case "distance": {
      const [left, right] = inOrder(b, node.left, node.right);
      return { kind: "distance", scalar: "i64", left, right, stride: node.stride };
    }
    case "logical":
      return truthValue(b, node);
    case "conditional":
      return { kind: "load", scalar, place: chosen(b, node) };
    case "comma":
      effect(b, node.left);
      return value(b, node.right);
    case "assign":
      return assignedValue(b, node);
    case "update":
      return update(b, node, true);
    case "call":
      emitCall(b, node);
      return callResult(node);
    default:
      return loaded(loadable(b, place(b, node), node.type, node.span), node.type, bitsOf(node));
  }
}

export function converted(operand: Value, scalar: Scalar): Value {
  return operand.scalar === scalar ? operand : { kind: "convert", scalar, operand };
}

/** Where the operands can change places, gcc puts a plain variable last: `total + walk()`. */
function operandsOf(b: Builder, node: TypedOf<"arithmetic" | "compare">): [Value, Value] {
  const { left, right, operator } = node;
  const commutes = node.kind === "compare" || "+*&|^".includes(operator);
  // It also turns `-total + walk()` into `walk() - total`.
  const first = operator === "+" ? withoutMinus(left) : left;
  if (!commutes || !isPlainVariable(first)) return inOrder(b, left, right);
  return [value(b, left), value(b, right)];
}

function withoutMinus(node: Typed): Typed {
  if (node.kind !== "arithmetic" || node.operator !== "-") return node;
  return node.left.kind === "constant" && node.left.value === 0n ? node.right : node;
}

function isPlainVariable(node: Typed): boolean {
  if (node.kind !== "convert") return node.kind === "variable";
  const { type, operand } = node;
  const isSameWidth = type.kind === operand.type.kind && sizeOf(type) === sizeOf(operand.type);
  return isSameWidth && isPlainVariable(operand);
}

function inOrder(b: Builder, first: Typed, second: Typed): [Value, Value] {
  const left = value(b, first);
  const { mark } = b;
  const right = value(b, second);
  reach(b, second.span);
  return [keptValue(b, left, first, mark), right];
}

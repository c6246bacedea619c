// `=` and the operators that end in it.
import { comma } from "../../../check/build";
import { assignment, update } from "../../../check/expressions/assignments";
import type { Typed } from "../../../check/tree";
import { isConst } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { Operator } from "../../../program/code";
import type { CppChecker } from "../checker";
import { doubtUpdate } from "../leniency/expressions";
import { assign, elementOf, forEachIndex, lengthOf, noEffect } from "../objects/effects";
import { lvalueOf } from "../objects/lifetimes";
import type { Argument } from "../overloading/arguments";
import { converted } from "../overloading/conversions";
import { classOf, isSame, isTrivial } from "../types";
import { invoke } from "./invocation";
import { chooseOperator, operand, unfit } from "./operators";

export function assignmentOf(
  c: CppChecker,
  operator: Operator | null,
  left: Typed,
  right: Argument,
  span: Span,
): Typed {
  const target = lvalueOf(c, left) ?? left;
  const { type } = target;
  const written = `${operator ?? ""}=`;
  const chosen =
    operator || classOf(type) ? chooseOperator(c, written, target, [right], span) : null;
  if (chosen && !(chosen.callable.special && isTrivial(type, "assign")))
    return invoke(c, chosen, span, 0);
  if (!chosen && classOf(type)) throw unfit(c, written, target, right, span);
  if (operator) doubtUpdate(c, written, target, span);
  if (operator) return update(c, target, operator, operand(c, right), false, span);
  if (type.kind === "array") throw c.refuse("array-assignment", target);
  const isCopy = chosen && right.kind !== "braces" && isSame(right.type, type);
  const value = isCopy ? right : converted(c, right, type);
  // g++ finishes a call on the right before a left side that does something, as in `v[i] = grow()`.
  const isLate = isCall(value) && hasEffects(target);
  return assignment(c, target, isLate ? comma(noEffect(span), value, value.span) : value, span);
}

function isCall(node: Typed): boolean {
  return node.kind === "convert" ? isCall(node.operand) : node.kind === "call";
}

function hasEffects(node: Typed): boolean {
  if (["call", "assign", "update"].includes(node.kind)) return true;
  const isTyped = (part: unknown): part is Typed => part instanceof Object && "span" in part;
  return Object.values(node).filter(isTyped).some(hasEffects);
}

/** As the assignment that the compiler writes treats each member, which may be an array. */
export function memberwiseAssignment(c: CppChecker, target: Typed, source: Typed): Typed {
  const { type, span } = target;
  if (isTrivial(type, "assign") && !isConst(type)) return assign(target, source);
  const from = source.type;
  if (type.kind !== "array" || from.kind !== "array")
    return assignmentOf(c, null, target, source, span);
  return forEachIndex(0, lengthOf(type, span), (index) =>
    memberwiseAssignment(c, elementOf(target, type, index), elementOf(source, from, index)),
  );
}

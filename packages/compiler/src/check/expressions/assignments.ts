import { INT } from "../../arithmetic/integers";
import type { Span } from "../../lex/source-text";
import type { Operator } from "../../program/code";
import { cast } from "../build";
import type { Checker } from "../checker";
import { isLvalue, type Typed } from "../tree";
import { hasConstPart } from "../type-rules";
import { assigned, isNarrowField } from "./conversions";
import { binaryOperation } from "./operators";

function requireWritable(c: Checker, target: Typed): void {
  if (!isLvalue(target)) throw c.refuse("not-assignable", target);
  if (target.type.kind === "array") throw c.refuse("array-assignment", target);
  if (hasConstPart(target.type)) throw c.refuse("const-assignment", target);
  c.requireComplete(target.type, target.span);
}

export function assignment(c: Checker, target: Typed, source: Typed, span: Span): Typed {
  requireWritable(c, target);
  const { type } = target;
  return { kind: "assign", type, target, value: assigned(source, type, c.findings), span };
}

export function update(
  c: Checker,
  target: Typed,
  operator: Operator,
  operand: Typed,
  isPostfix: boolean,
  span: Span,
): Typed {
  requireWritable(c, target);
  const { type } = target;
  const old: Typed = { kind: "old", type, span: target.span };
  const left = isNarrowField(target) ? cast(old, INT, target.span) : old;
  const value = assigned(binaryOperation(c, operator, left, operand, span), type, c.findings);
  return { kind: "update", type, target, old, operand, value, isPostfix, span };
}

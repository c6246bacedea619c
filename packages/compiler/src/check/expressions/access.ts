// Expressions that name storage.
import { INT } from "../../arithmetic/integers";
import { SKIP } from "../../finding";
import { explainUnknownName } from "../../headers/missing";
import { textOf, type Span } from "../../lex/source-text";
import { reportUnknown } from "../../near-match";
import type { ExpressionOf } from "../../parse/syntax";
import type { FunctionType, Member } from "../../program/types";
import { constant, convert } from "../build";
import type { Checker } from "../checker";
import { findMember } from "../declarations/members";
import { isVarying, lengthValue, sizeValue } from "../declarations/varying";
import { hasStorage } from "../linking/statics";
import type { Meaning } from "../scope";
import type { FunctionSymbol, Typed } from "../tree";
import { constOf } from "../type-rules";
import { asInteger, asValue } from "./conversions";
import { binaryOperation } from "./operators";

const FUNCTION_NAMES: ReadonlySet<string> = new Set([
  "__func__",
  "__FUNCTION__",
  "__PRETTY_FUNCTION__",
]);

export function stringLiteral(c: Checker, bytes: Uint8Array, span: Span): Typed {
  if (c.isWatch) throw c.findings.refuse("watch-literal", span);
  const variable = c.linker.statics.string(bytes, span);
  return { kind: "variable", type: variable.type, variable, span };
}

export function named(c: Checker, name: string, meaning: Meaning | undefined, span: Span): Typed {
  switch (meaning?.kind) {
    case "variable": {
      const { variable, type } = meaning;
      if (c.isEvaluated && variable.storage === "static" && !hasStorage(variable)) {
        // A watch is never linked, so it cannot wait to see whether a definition turns up.
        if (c.isWatch) throw c.findings.refuse("undefined-variable", span, { name });
        c.linker.noteUse(variable, span);
      }
      if (c.isEvaluated && c.routine?.unmentioned === variable) c.routine.unmentioned = null;
      return referent({ kind: "variable", type, variable, span });
    }
    case "enumerator":
      return constant(meaning.value, meaning.type, span);
    case "function":
      return functionNode(c, meaning.symbol, meaning.type, span);
    case "type":
      throw c.findings.refuse("expected-expression", span, { found: name });
    case "broken":
      throw SKIP;
    default:
      return undeclared(c, name, span);
  }
}

/** A function that is named without being called. */
export function functionNode(
  c: Checker,
  symbol: FunctionSymbol,
  type: FunctionType,
  span: Span,
): Typed {
  if (c.isWatch) throw c.findings.refuse("watch-literal", span);
  return { kind: "variable", type, variable: c.linker.anchorOf(symbol, type, span), span };
}

export function undeclared(c: Checker, name: string, span: Span): Typed {
  if (c.routine && FUNCTION_NAMES.has(name)) {
    return stringLiteral(c, span.source.codec.encode(`${c.routine.name}\0`), span);
  }
  if (!explainUnknownName(name, span, c.findings)) {
    reportUnknown(c.findings, "undeclared", name, span, [
      ...c.scope.names(),
      ...c.unit.macros.names(),
    ]);
  }
  c.scope.silence(name);
  throw SKIP;
}

export function pointee(c: Checker, pointer: Typed, span: Span): Typed {
  if (pointer.type.kind !== "pointer") throw c.refuse("not-pointer", pointer);
  return { kind: "pointee", type: pointer.type.target, pointer, span };
}

export function subscripted(c: Checker, left: Typed, right: Typed, span: Span): Typed {
  const isReversed = left.type.kind === "integer" && ["array", "pointer"].includes(right.type.kind);
  const [array, position] = isReversed ? [right, left] : [left, right];
  const { type } = array;
  if (type.kind !== "array" && type.kind !== "pointer") throw c.refuse("not-array", array);
  const index = asInteger(c, position);
  if (type.kind === "array" && isVarying(type)) {
    const stride = convert(sizeValue(type.element, span), INT);
    const varying = { length: lengthValue(type, span), stride };
    return { kind: "element", type: type.element, array, index, length: 0, varying, span };
  }
  // An array of no stated length has no dimension to check against.
  if (type.kind === "array" && type.length) {
    return { kind: "element", type: type.element, array, index, length: type.length, span };
  }
  return pointee(c, binaryOperation(c, "+", asValue(c, array), index, span), span);
}

export function selected(c: Checker, operand: Typed, node: ExpressionOf<"member">): Typed {
  const { name, isArrow, span } = node;
  const base = isArrow ? asValue(c, operand) : operand;
  const isPointer = base.type.kind === "pointer";
  const object = isPointer ? pointee(c, base, base.span) : base;
  if (object.type.kind !== "struct") throw c.refuse("not-struct", operand);
  if (isPointer !== isArrow) {
    const details = { text: textOf(operand.span), name: name.text };
    throw c.findings.refuse(isPointer ? "use-arrow" : "use-dot", span, details);
  }
  c.requireComplete(object.type, span);
  return memberOf(object, findMember(c, object.type, name.text, name).member, span);
}

export function memberOf(object: Typed, { type, offset, bits }: Member, span: Span): Typed {
  return {
    kind: "member",
    type: object.type.isConst ? constOf(type) : type,
    object,
    offset,
    bits,
    span,
  };
}

/** What a reference, or a variable that lies outside its frame, stands for. */
export function referent(node: Typed): Typed {
  const { type, span } = node;
  if (type.kind !== "pointer" || !type.implicit) return node;
  return { kind: "pointee", type: type.target, pointer: node, span };
}

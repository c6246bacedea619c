import { BOOL, INT } from "../../arithmetic/integers";
import { isNumber } from "../../arithmetic/scalars";
import type { Findings } from "../../finding";
import { textOf, type Span } from "../../lex/source-text";
import type { ProblemCode } from "../../problems";
import { typeName } from "../../program/type-name";
import { sizeOf, type CType, type PointerType } from "../../program/types";
import { cast, convert, truth } from "../build";
import type { Checker } from "../checker";
import { bitsOf, rootVariable, type Typed } from "../tree";
import { isCompatible, isConst, isScalar, pointerTo } from "../type-rules";

export function addressOf(c: Checker, operand: Typed, target: CType, span: Span): Typed {
  if (bitsOf(operand)) throw c.refuse("not-addressable", operand);
  const root = rootVariable(operand);
  if (root?.storage === "local" && c.isEvaluated) c.routine?.escaping.add(root);
  return { kind: "address", type: pointerTo(target), operand, span };
}

/** An array becomes the address of its first element, and a function its own address. */
export function decayed(c: Checker, node: Typed): Typed {
  if (node.type.kind === "function") return addressOf(c, node, node.type, node.span);
  return node.type.kind === "array" ? addressOf(c, node, node.type.element, node.span) : node;
}

/** An expression whose value is needed. */
export function asValue(c: Checker, node: Typed): Typed {
  if (node.type.kind === "void") throw c.refuse("void-value", node);
  if (node.type.kind === "struct") c.requireComplete(node.type, node.span);
  return isNarrowField(node) ? cast(node, INT, node.span) : decayed(c, node);
}

/** A bit-field that an `int` has room for is promoted to one, whatever its type. */
export function isNarrowField(node: Typed): boolean {
  if (node.kind === "assign" || node.kind === "update") return isNarrowField(node.target);
  return sizeOf(node.type) >= 4 && (bitsOf(node)?.width ?? 32) < 32;
}

/** An expression that is evaluated only for what it does. */
export function asEffect(c: Checker, node: Typed): Typed {
  markUnused(node);
  return decayed(c, node);
}

function markUnused(node: Typed): void {
  if (node.kind === "call") node.isResultUsed = false;
  else if (node.kind === "comma") markUnused(node.right);
  else if (node.kind === "conditional") [node.whenTrue, node.whenFalse].forEach(markUnused);
}

export function asTruth(c: Checker, node: Typed): Typed {
  const value = asValue(c, c.dialect?.scalar(node, true) ?? node);
  if (!isScalar(value.type)) throw c.refuse("not-scalar", value);
  return truth(value);
}

export function asInteger(c: Checker, node: Typed): Typed {
  const value = asValue(c, c.dialect?.scalar(node, false) ?? node);
  if (value.type.kind !== "integer") throw c.refuse("not-integer", node);
  return value;
}

export function isNullConstant(node: Typed): boolean {
  const { type } = node;
  const isTypeless =
    type.kind === "pointer" ? type.target.kind === "void" : type.kind === "integer";
  return node.kind === "constant" && node.value === 0n && isTypeless;
}

/** gcc says nothing of `char *` against `unsigned char *` unless asked to. */
export function arePointersAlike({ target }: PointerType, { target: other }: PointerType): boolean {
  if (target.kind === "void" || other.kind === "void") return true;
  if (target.kind === "integer" && other.kind === "integer") return target.size === other.size;
  return isCompatible(target, other);
}

export function typePair(from: CType, to: CType): Record<string, string> {
  return { from: typeName(from), to: typeName(to) };
}

export function isCastable(from: CType, to: CType): boolean {
  if (from.kind === "float") return isNumber(to);
  return to.kind === "float" ? isNumber(from) : isScalar(from) && isScalar(to);
}

/** Converts a value as assigning, passing and returning do. */
export function assigned(value: Typed, type: CType, findings: Findings): Typed {
  const from = value.type;
  if (isScalar(from) ? !isCastable(from, type) : !isCompatible(from, type)) {
    throw findings.refuse("incompatible-types", value.span, typePair(from, type));
  }
  const doubt = doubtAbout(value, type);
  if (doubt && isStringForCharacter(value, type))
    findings.warn("string-for-character", value.span, { text: textOf(value.span) });
  else if (doubt) findings.warn(doubt, value.span, typePair(from, type));
  return convert(value, type);
}

/** Whether `"#"` stands where `'#'` was meant. */
export function isStringForCharacter(value: Typed, wanted: CType): boolean {
  const isNumeric = wanted.kind === "integer" && wanted.name !== BOOL.name;
  return isNumeric && value.type.kind !== "integer" && /^"\\?[^"]"$/.test(textOf(value.span));
}

function doubtAbout(value: Typed, to: CType): ProblemCode | null {
  const from = value.type;
  if (from.kind === "pointer" && to.kind === "pointer") {
    if (!arePointersAlike(from, to)) return "incompatible-pointers";
    return isConst(from.target) && !isConst(to.target) ? "const-discarded" : null;
  }
  if (from.kind !== "pointer" && to.kind !== "pointer") return null;
  const isFine = to.kind === "integer" ? to.name === BOOL.name : isNullConstant(value);
  return isFine ? null : "pointer-integer-mix";
}

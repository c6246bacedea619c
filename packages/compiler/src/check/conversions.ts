import { BOOL } from "../arithmetic/integers";
import type { Findings } from "../finding";
import type { Span } from "../lex/source-text";
import type { ProblemCode } from "../problems";
import { typeName } from "../program/type-name";
import type { CType, PointerType } from "../program/types";
import { convert, truth } from "./build";
import type { Checker } from "./checker";
import { rootVariable, type Typed } from "./tree";
import { isCompatible, isConst, isScalar, pointerTo } from "./type-rules";

export function addressOf(c: Checker, operand: Typed, target: CType, span: Span): Typed {
  const root = rootVariable(operand);
  if (root?.storage === "local" && c.isEvaluated) c.routine?.escaping.add(root);
  return { kind: "address", type: pointerTo(target), operand, span };
}

/** An array becomes the address of its first element. */
export function decayed(c: Checker, node: Typed): Typed {
  return node.type.kind === "array" ? addressOf(c, node, node.type.element, node.span) : node;
}

/** An expression whose value is needed. */
export function asValue(c: Checker, node: Typed): Typed {
  if (node.type.kind === "void") throw c.refuse("void-value", node);
  if (node.type.kind === "struct") c.requireComplete(node.type, node.span);
  return decayed(c, node);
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
  const value = asValue(c, node);
  if (!isScalar(value.type)) throw c.refuse("not-scalar", value);
  return truth(value);
}

export function asInteger(c: Checker, node: Typed): Typed {
  const value = asValue(c, node);
  if (value.type.kind !== "integer") throw c.refuse("not-integer", node);
  return value;
}

export function isNullConstant(node: Typed): boolean {
  const { type } = node;
  const isTypeless = type.kind !== "pointer" || type.target.kind === "void";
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

/** Converts a value as assigning, passing and returning do. */
export function assigned(value: Typed, type: CType, findings: Findings): Typed {
  const from = value.type;
  if (isScalar(from) ? !isScalar(type) : !isCompatible(from, type)) {
    throw findings.refuse("incompatible-types", value.span, typePair(from, type));
  }
  const doubt = doubtAbout(value, type);
  if (doubt) findings.warn(doubt, value.span, typePair(from, type));
  return convert(value, type);
}

function doubtAbout(value: Typed, to: CType): ProblemCode | null {
  const from = value.type;
  if (from.kind === "pointer" && to.kind === "pointer") {
    if (!arePointersAlike(from, to)) return "incompatible-pointers";
    return isConst(from.target) && !isConst(to.target) ? "const-discarded" : null;
  }
  if (from.kind === to.kind) return null;
  const isFine = to.kind === "integer" ? to.name === BOOL.name : isNullConstant(value);
  return isFine ? null : "pointer-integer-mix";
}

// Expressions that mean something here, and that g++ refuses.
import { fits } from "../../../arithmetic/integers";
import { isComparison } from "../../../arithmetic/operators";
import { convertedValue, isNumber } from "../../../arithmetic/scalars";
import { isBool } from "../../../check/build";
import { numberOf } from "../../../check/expressions/constants";
import { typePair } from "../../../check/expressions/conversions";
import type { Typed } from "../../../check/tree";
import { isConst } from "../../../check/type-rules";
import { textOf, type Span } from "../../../lex/source-text";
import type { Comparison, Operator } from "../../../program/code";
import { typeName } from "../../../program/type-name";
import { sizeOf, type CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import type { Callable } from "../entities";
import type { Argument } from "../overloading/arguments";
import { baseOffset, enumerationOf, isNullptr, isSame, valueType } from "../types";

/** `operator` is as written: `++` or `+=`. */
export function doubtUpdate(c: CppChecker, operator: string, { type }: Typed, span: Span): void {
  if (enumerationOf(type))
    c.findings.tolerate("enumeration-update", span, { operator, type: typeName(type) });
  else if (isBool(type) && !operator.endsWith("="))
    c.findings.tolerate("bool-increment", span, { operator });
}

/** The value is used as a number or as a truth. */
export function doubtAsNumber(c: CppChecker, { type, span }: Typed): void {
  if (enumerationOf(type)?.isScoped)
    c.findings.tolerate("needs-cast", span, { from: typeName(type), to: "int" });
}

export function doubtOperands(
  c: CppChecker,
  operator: Operator | Comparison,
  operands: readonly [Typed, Typed],
  span: Span,
): void {
  const [left, right] = operands;
  if (!isComparison(operator) || !isSame(left.type, right.type))
    for (const one of operands) doubtAsNumber(c, one);
  const isPointer = ({ type }: Typed): boolean => type.kind === "pointer" && !isNullptr(type);
  const isNull = (one: Typed): boolean => !isPointer(one) && numberOf(one) === 0n;
  if (/^[<>]=?$/.test(operator) && operands.some(isPointer) && operands.some(isNull))
    c.findings.tolerate("ordered-null", span, { operator });
  else if (
    isComparison(operator) &&
    operands.some(isPointer) &&
    operands.some((one) => isNull(one) && sizeOf(one.type) === 1)
  )
    c.findings.tolerate("pointer-integer-mix", span, typePair(right.type, left.type));
}

/** A constant in braces must fit its type. Of any other value, g++ only warns. */
export function doubtNarrowing(c: CppChecker, given: Argument, type: CType): void {
  if (given.kind === "braces") return;
  const from = given.type;
  const value = isNumber(from) && isNumber(type) ? numberOf(given) : null;
  if (value === null) return;
  const isKept =
    from.kind === "float"
      ? type.kind === "float"
      : type.kind === "integer"
        ? fits(value, type)
        : convertedValue(convertedValue(value, from, type), type, from) === value;
  if (!isKept)
    c.findings.tolerate("narrowing", given.span, {
      text: textOf(given.span),
      type: typeName(type),
    });
}

export function doubtCast(
  c: CppChecker,
  operand: Typed,
  to: CType,
  isStatic: boolean,
  span: Span,
): void {
  const from = valueType(operand.type);
  if (from.kind !== "pointer" || isNullptr(from) || isBool(to)) return;
  if (to.kind === "integer" && sizeOf(to) < sizeOf(from))
    c.findings.tolerate("pointer-too-wide", span, { type: typeName(to) });
  else if (isStatic && to.kind === "pointer" && !isStaticCastable(from.target, to.target))
    c.findings.tolerate("static-cast", span, typePair(from, to));
}

function isStaticCastable(from: CType, to: CType): boolean {
  const isRelated =
    from.kind === "void" ||
    to.kind === "void" ||
    (baseOffset(from, to) ?? baseOffset(to, from)) !== null;
  return isRelated && (isConst(to) || !isConst(from));
}

/** Of a function that the library defines. */
export function doubtLibraryCall(
  c: CppChecker,
  { name }: Callable,
  given: readonly Argument[],
  span: Span,
): void {
  const first = given.at(0);
  const type = first && first.kind !== "braces" ? first.type : null;
  if (name === "gets") c.findings.tolerate("gets-removed", span);
  else if (
    name === "abs" &&
    type?.kind === "integer" &&
    !type.signed &&
    type.size >= 4 &&
    !enumerationOf(type)
  )
    c.findings.tolerate("unsigned-abs", span);
}

import { bitsOfFloat } from "../../arithmetic/floats";
import { INT, LONG, promoted } from "../../arithmetic/integers";
import { isComparison, isShift } from "../../arithmetic/operators";
import { commonNumber, convertedValue, isNumber } from "../../arithmetic/scalars";
import { textOf, type Span } from "../../lex/source-text";
import type { Comparison, Operator } from "../../program/code";
import { typeName } from "../../program/type-name";
import { sizeOf, type CType, type PointerType } from "../../program/types";
import { arithmetic, cast, comparison, constant, convert } from "../build";
import type { Checker } from "../checker";
import { isVarying, sizeValue } from "../declarations/varying";
import type { Typed } from "../tree";
import { isCompatible, isConst, isScalar, pointerTo, VOID } from "../type-rules";
import {
  arePointersAlike,
  isCastable,
  isNullConstant,
  isStringForCharacter,
  typePair,
} from "./conversions";

const FLOAT_OPERATORS: ReadonlySet<string> = new Set(["+", "-", "*", "/"]);

export function unaryOperation(
  c: Checker,
  operator: "+" | "-" | "~",
  operand: Typed,
  span: Span,
): Typed {
  if (operand.type.kind === "float" && operator !== "~") {
    const type = commonNumber(operand.type, operand.type);
    if (operator === "+") return cast(operand, type, span);
    return arithmetic("-", type, constant(bitsOfFloat(-0, type.size), type, span), operand, span);
  }
  if (operand.type.kind !== "integer") {
    throw c.findings.refuse("bad-operand", span, { operator, type: typeName(operand.type) });
  }
  const type = promoted(operand.type);
  if (operator === "+") return cast(operand, type, span);
  const value = convert(operand, type);
  if (operator === "-") return arithmetic("-", type, constant(0n, type, span), value, span);
  return arithmetic("^", type, value, constant(convertedValue(-1n, INT, type), type, span), span);
}

export function binaryOperation(
  c: Checker,
  operator: Operator | Comparison,
  left: Typed,
  right: Typed,
  span: Span,
): Typed {
  const [a, b] = [left.type, right.type];
  if (isNumber(a) && isNumber(b)) {
    const type = commonNumber(a, b);
    if (type.kind === "float" && !isComparison(operator) && !FLOAT_OPERATORS.has(operator)) {
      throw badOperands(c, operator, left, right, span);
    }
    if (a.kind === "integer" && !isComparison(operator) && isShift(operator)) {
      const type = promoted(a);
      return arithmetic(operator, type, convert(left, type), convert(right, INT), span);
    }
    const [x, y] = [convert(left, type), convert(right, type)];
    return isComparison(operator)
      ? comparison(operator, x, y, span)
      : arithmetic(operator, type, x, y, span);
  }
  if (isComparison(operator) && isCastable(a, b)) {
    const type = commonPointer(c, left, right, span);
    return comparison(operator, convert(left, type), convert(right, type), span);
  }
  if (a.kind === "pointer" && b.kind === "integer" && (operator === "+" || operator === "-")) {
    const sign = operator === "+" ? 1 : -1;
    if (isVarying(a.target)) {
      const index = arithmetic("*", LONG, convert(right, LONG), sizeValue(a.target, span), span);
      return { kind: "advance", type: a, pointer: left, index, stride: sign, span };
    }
    const stride = strideOf(c, a, span) * sign;
    return { kind: "advance", type: a, pointer: left, index: right, stride, span };
  }
  if (a.kind === "integer" && b.kind === "pointer" && operator === "+") {
    return binaryOperation(c, operator, right, left, span);
  }
  if (a.kind === "pointer" && operator === "-" && isCompatible(a, b)) {
    if (isVarying(a.target)) {
      const bytes: Typed = { kind: "distance", type: LONG, left, right, stride: 1, span };
      return arithmetic("/", LONG, bytes, sizeValue(a.target, span), span);
    }
    const stride = strideOf(c, a, span);
    if (stride > 0) return { kind: "distance", type: LONG, left, right, stride, span };
  }
  throw badOperands(c, operator, left, right, span);
}

/** gcc steps a `void *` by bytes. */
function strideOf(c: Checker, { target }: PointerType, span: Span): number {
  if (target.kind !== "void") c.requireComplete(target, span);
  return sizeOf(target);
}

export function badOperands(
  c: Checker,
  operator: string,
  left: Typed,
  right: Typed,
  span: Span,
): Error {
  const details = { operator, left: typeName(left.type), right: typeName(right.type) };
  return c.findings.refuse("bad-operands", span, details);
}

/** The type in which two scalars meet, of which at least one is a pointer. */
function commonPointer(c: Checker, left: Typed, right: Typed, span: Span): CType {
  const [a, b] = [left.type, right.type];
  if (isNullConstant(right) && a.kind === "pointer") return a;
  if (isNullConstant(left) && b.kind === "pointer") return b;
  if (a.kind !== "pointer" || b.kind !== "pointer") {
    const [pointer, number] = a.kind === "pointer" ? [left, b] : [right, a];
    if (isStringForCharacter(pointer, number))
      c.doubt("string-for-character", pointer.span, { text: textOf(pointer.span) });
    else c.doubt("pointer-integer-mix", span, typePair(b, a));
    return pointer.type;
  }
  if (!arePointersAlike(a, b)) c.doubt("incompatible-pointers", span, typePair(b, a));
  if (!isCompatible(a, b)) return pointerTo(VOID);
  return isConst(b.target) ? b : a;
}

/** `test` is a truth; the branches may be void. */
export function choice(c: Checker, test: Typed, yes: Typed, no: Typed, span: Span): Typed {
  const [a, b] = [yes.type, no.type];
  let type: CType;
  if (a.kind === "void" || b.kind === "void") type = VOID;
  else if (isNumber(a) && isNumber(b)) type = commonNumber(a, b);
  else if (isCastable(a, b)) type = commonPointer(c, yes, no, span);
  else if (isCompatible(a, b)) type = a;
  else throw badOperands(c, "?:", yes, no, span);

  if (test.kind === "constant") {
    const chosen = test.value === 0n ? no : yes;
    if (isScalar(type)) return cast(chosen, type, span);
  }
  const [whenTrue, whenFalse] = [convert(yes, type), convert(no, type)];
  return { kind: "conditional", type, test, whenTrue, whenFalse, span };
}

export function explicitCast(c: Checker, operand: Typed, type: CType, span: Span): Typed {
  if (isCastable(operand.type, type)) return cast(operand, type, span);
  // gcc lets a struct be cast to its own type.
  if (type.kind === "struct" && isCompatible(type, operand.type)) {
    return { kind: "convert", type, operand, span };
  }
  throw c.findings.refuse("bad-cast", span, typePair(operand.type, type));
}

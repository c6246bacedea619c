// Operators, which are calls where an operand is an object or an enumeration that has one.
import { CHAR, INT } from "../../../arithmetic/integers";
import { isComparison } from "../../../arithmetic/operators";
import { isNumber } from "../../../arithmetic/scalars";
import { cast, comma, comparisonWithZero, constant, isBool, logical } from "../../../check/build";
import { pointee, subscripted } from "../../../check/expressions/access";
import { update } from "../../../check/expressions/assignments";
import { addressOf, asTruth, asValue, decayed } from "../../../check/expressions/conversions";
import {
  badOperands,
  binaryOperation,
  choice,
  unaryOperation,
} from "../../../check/expressions/operators";
import type { Typed } from "../../../check/tree";
import { constOf, isConst, isScalar } from "../../../check/type-rules";
import { SKIP } from "../../../finding";
import { textOf, type Span } from "../../../lex/source-text";
import type { UnaryOperator } from "../../../parse/syntax";
import type { Comparison, Operator } from "../../../program/code";
import { typeName } from "../../../program/type-name";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { asPlainFunction } from "../lambdas/lambdas";
import { doubtAsNumber, doubtOperands, doubtUpdate } from "../leniency/expressions";
import { noEffect, when } from "../objects/effects";
import { fresh, lvalueOf, stored } from "../objects/lifetimes";
import { isExpiring } from "../objects/moves";
import { typeText, type Argument } from "../overloading/arguments";
import { converted, match, scalar } from "../overloading/conversions";
import { requireValue } from "../overloading/function-values";
import { resolve, type Candidate, type Chosen } from "../overloading/overloads";
import {
  BOOLEAN,
  classOf,
  enumerationOf,
  heldPointer,
  isNullptr,
  isSame,
  isSmartPointer,
  travelsByAddress,
  unqualified,
} from "../types";
import { withCommonBase } from "./class-casts";
import { invoke } from "./invocation";

/** These evaluate their left operand first, even as calls. */
const ORDERED: ReadonlySet<string> = new Set(["<<", ">>", "[]", "&&", "||"]);

export function chooseOperator(
  c: CppChecker,
  operator: string,
  left: Typed,
  rest: readonly Argument[],
  span: Span,
): Chosen | null {
  const given = [left, ...rest];
  const types = given.flatMap((one) => (one.kind === "braces" ? [] : one.type));
  const hasObject = types.some(classOf);
  if (!hasObject && !types.some(enumerationOf)) return null;
  const name = `operator${operator}`;
  // Looking a name up is what makes the library declare it.
  if (hasObject) c.shared.library?.get(name);
  const own = c.opened(left.type, span)?.names.get(name);
  if (own?.kind === "broken" || c.unit.file.get(name)?.kind === "broken") throw SKIP;
  const candidates: Candidate[] = [
    ...(own?.kind === "overloads" ? own.callables : []).map((callable) => ({
      callable,
      object: left,
      given: rest,
    })),
    ...[...(c.shared.associated.get(name) ?? [])].map((callable) => ({
      callable,
      object: null,
      given,
    })),
  ];
  const chosen = resolve(c, candidates, span, { mayConstruct: hasObject });
  // Without an object, C's own operator is the better unless an enumeration fits as it is.
  const isExact = chosen?.matches.some(
    ({ rank }, i) => rank === 0 && i < types.length && enumerationOf(types[i]),
  );
  return hasObject || isExact ? chosen : null;
}

/** Null where the operator is C's own. */
function overloaded(
  c: CppChecker,
  operator: string,
  left: Typed,
  rest: readonly Argument[],
  span: Span,
): Typed | null {
  const chosen = chooseOperator(c, operator, left, rest, span);
  const right = rest.at(0);
  if (chosen?.callable.span.source.isSystem && right && right.kind !== "braces") {
    if (operator === "+") requireText(c, left, right);
    if (operator === ">>" && right.type.kind === "array" && isConst(right.type))
      throw c.refuse("unreadable", right);
  }
  return chosen && invoke(c, chosen, span, ORDERED.has(operator) ? 2 : 0);
}

export function operand(c: CppChecker, node: Argument): Typed {
  if (node.kind === "braces") throw c.findings.refuse("misplaced-braces", node.span);
  requireValue(c, node);
  return asValue(c, scalar(c, node, false));
}

export function binary(
  c: CppChecker,
  operator: Operator | Comparison,
  left: Typed,
  right: Argument,
  span: Span,
): Typed {
  if ((operator === "==" || operator === "!=") && right.kind !== "braces") {
    const types = [left.type, right.type];
    for (const type of types) c.opened(type, span);
    if (types.some(isSmartPointer) && types.some(isNullptr))
      return binary(c, operator, heldPointer(left), heldPointer(right), span);
  }
  const called = overloaded(c, operator, left, [right], span);
  if (called) return called;
  const [first, second] = withCommonBase(c, operand(c, left), operand(c, right));
  if (classOf(first.type) || classOf(second.type))
    throw noOperator(c, operator, first, second, span);
  const result = binaryOperation(c, operator, first, second, span);
  doubtOperands(c, operator, [first, second], span);
  return isComparison(operator) ? cast(result, BOOLEAN, span) : result;
}

/** g++'s `+` is a template, so unlike ours it turns no number into a `char` to join to a string. */
function requireText(c: CppChecker, left: Typed, right: Typed): void {
  const [text, other] = classOf(left.type) ? [left, right] : [right, left];
  const isString = classOf(text.type)?.name === "string";
  if (isString && isNumber(other.type) && other.type.name !== CHAR.name)
    throw c.refuse("string-plus-number", other);
}

/** Gives the likeliest reason why no operator takes these objects. */
function noOperator(c: CppChecker, operator: string, left: Typed, right: Typed, span: Span): Error {
  const [a, b] = [unqualified(left.type), unqualified(right.type)];
  const has = (other: string): boolean => classOf(a)?.names.has(`operator${other}`) === true;
  const isReversed =
    (operator === "<<" && has(">>") && !has("<<")) ||
    (operator === ">>" && has("<<") && !has(">>"));
  if (isReversed && classOf(a)?.type.record.isOpaque)
    return c.findings.refuse("stream-direction", span);
  if (
    isConst(left.type) &&
    chooseOperator(c, operator, { ...left, type: a } as Typed, [right], span)?.object
  ) {
    return c.findings.refuse("const-object", span, { name: `operator${operator}` });
  }
  if (operator === ">>" && has(">>") && classOf(b)?.name.startsWith("__"))
    return c.refuse("unreadable", right);
  const isOwn = [a, b].some((type) => classOf(type)?.node?.span.source.isSystem === false);
  if (!isOwn)
    return c.findings.refuse("bad-operands", span, {
      operator,
      left: shown(left),
      right: shown(right),
    });
  return c.findings.refuse("missing-operator", span, {
    operator,
    left: typeName(a),
    right: typeName(b),
  });
}

/** The type of `endl` and its kin has a name that only the library knows. */
function shown({ type, span }: Typed): string {
  return classOf(type)?.name.startsWith("__") ? textOf(span) : typeName(type);
}

export function logicalOperation(
  c: CppChecker,
  operator: "&&" | "||",
  left: Typed,
  right: Typed,
  span: Span,
): Typed {
  return (
    overloaded(c, operator, left, [right], span) ??
    cast(logical(operator, asTruth(c, left), asTruth(c, right), span), BOOLEAN, span)
  );
}

export function unary(c: CppChecker, operator: UnaryOperator, node: Typed, span: Span): Typed {
  const called = overloaded(c, operator, node, [], span);
  if (called) return called;
  if (operator === "&") {
    const object = lvalueOf(c, node);
    if (!object) throw c.refuse("not-addressable", node);
    return addressOf(c, object, object.type, span);
  }
  const plain = operator === "+" && asPlainFunction(c, node);
  if (plain) return plain;
  if (operator === "*") return pointee(c, operand(c, node), span);
  if (operator !== "!") return unaryOperation(c, operator, operand(c, node), span);
  const value = asValue(c, scalar(c, node, true));
  if (!isScalar(value.type)) throw c.refuse("not-scalar", value);
  return cast(
    comparisonWithZero(
      "==",
      value.kind === "convert" && isBool(value.type) ? value.operand : value,
      span,
    ),
    BOOLEAN,
    span,
  );
}

export function subscript(c: CppChecker, left: Typed, right: Argument, span: Span): Typed {
  const called = classOf(left.type) && overloaded(c, "[]", left, [right], span);
  if (called) return called;
  if (classOf(left.type)?.names.has("operator[]")) throw unfit(c, "[]", left, right, span);
  const index = operand(c, right);
  doubtAsNumber(c, index);
  return subscripted(c, scalar(c, left, false), index, span);
}

/** Why an operator that the class has cannot be used. */
export function unfit(
  c: CppChecker,
  operator: string,
  left: Typed,
  right: Argument,
  span: Span,
): Error {
  if (!isConst(left.type))
    return c.findings.refuse("bad-operands", span, {
      operator,
      left: typeName(left.type),
      right: typeText(right),
    });
  return operator === "[]"
    ? c.findings.refuse("const-object", span, { name: "operator[]" })
    : c.refuse("const-assignment", left);
}

export function increment(
  c: CppChecker,
  operator: "+" | "-",
  isPostfix: boolean,
  target: Typed,
  span: Span,
): Typed {
  const called = overloaded(
    c,
    operator + operator,
    target,
    isPostfix ? [constant(0n, INT, span)] : [],
    span,
  );
  if (called) return called;
  if (classOf(target.type))
    throw c.findings.refuse("bad-operand", span, {
      operator: operator + operator,
      type: typeName(target.type),
    });
  doubtUpdate(c, operator + operator, target, span);
  return update(
    c,
    lvalueOf(c, target) ?? target,
    operator,
    constant(1n, INT, span),
    isPostfix,
    span,
  );
}

function isThrow({ type, span }: Typed): boolean {
  return type.kind === "void" && /^throw\b/.test(textOf(span));
}

export function conditional(c: CppChecker, test: Typed, yes: Typed, no: Typed, span: Span): Typed {
  if (isThrow(yes) !== isThrow(no)) {
    const [passes, value] = isThrow(yes)
      ? [when(test, yes), no]
      : [when(test, noEffect(span), no), yes];
    return comma(passes, decayed(c, value), span);
  }
  const [whenTrue, whenFalse] = withCommonBase(c, decayed(c, yes), decayed(c, no));
  const [a, b] = [whenTrue.type, whenFalse.type];
  if (!isSame(a, b) && !classOf(a) && !classOf(b))
    return choice(c, test, whenTrue, whenFalse, span);
  let type: CType = isConst(b) ? constOf(a) : a;
  if (!isSame(a, b)) {
    if (!match(c, whenFalse, a)) type = b;
    if (!match(c, whenTrue, type)) throw badOperands(c, "?:", yes, no, span);
  } else {
    const node: Typed = { kind: "conditional", type, test, whenTrue, whenFalse, span };
    const isMoved = isExpiring(whenTrue) || isExpiring(whenFalse);
    const object = classOf(type) && !isMoved && lvalueOf(c, node);
    if (object || !travelsByAddress(type)) return object || node;
  }
  const [first, second] = [converted(c, whenTrue, type), converted(c, whenFalse, type)];
  if (!travelsByAddress(type))
    return { kind: "conditional", type, test, whenTrue: first, whenFalse: second, span };
  return fresh(c, type, span, (target) =>
    when(test, stored(target, first), stored(target, second)),
  );
}

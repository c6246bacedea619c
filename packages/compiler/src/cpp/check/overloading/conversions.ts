// How well an argument fits a type, and the conversion that makes it one.
import { isNumber } from "../../../arithmetic/scalars";
import { constant, convert, isBool } from "../../../check/build";
import { asValue, isStringForCharacter } from "../../../check/expressions/conversions";
import { bitsOf, type Typed } from "../../../check/tree";
import { isCompatible, isConst, isReference, isScalar } from "../../../check/type-rules";
import { textOf } from "../../../lex/source-text";
import type { ProblemCode } from "../../../problems";
import { typeName } from "../../../program/type-name";
import { sizeOf, type CType, type PointerType } from "../../../program/types";
import type { CppChecker } from "../checker";
import type { Callable } from "../entities";
import { asBase, asRelated } from "../expressions/class-casts";
import { invoke } from "../expressions/invocation";
import { memberMatch, pointedTo } from "../expressions/member-pointers";
import { signatureOf } from "../functions/signatures";
import { plainFunctionMatch } from "../lambdas/lambdas";
import { doubtAsNumber } from "../leniency/expressions";
import { bracesMatch } from "../objects/braces";
import { constructing, constructors, copying } from "../objects/construction";
import { assign } from "../objects/effects";
import { fresh, isFresh, lvalueOf, referenceOf } from "../objects/lifetimes";
import { isExpiring } from "../objects/moves";
import {
  baseOffset,
  BOOLEAN,
  classOf,
  enumerationOf,
  heldPointer,
  isNullptr,
  isSame,
  isSmartPointer,
  travelsByAddress,
  unqualified,
  valueType,
} from "../types";
import { typeText, type Argument } from "./arguments";
import { functionMatch, requireValue } from "./function-values";
import { resolve } from "./overloads";

/** The lower, the better the fit. */
export const Rank = {
  list: -1,
  exact: 0,
  qualified: 0.5,
  underlying: 0.75,
  promotion: 1,
  conversion: 2,
  farthestBase: 2.25,
  lastResort: 2.5,
  user: 3,
  variadic: 5,
} as const;

export interface Match {
  readonly rank: number;
  /** For a reference. Of two, the one that adds no `const` is better. */
  readonly addsConst?: boolean;
  /** Marks `&&`, which is better than either. */
  readonly bindsRvalue?: boolean;
  /** Gives a value of the type. An object that travels by address is `fresh`. */
  readonly apply: () => Typed;
}

/** Converts as passing and returning do, or refuses. */
export function converted(c: CppChecker, given: Argument, type: CType): Typed {
  const found = match(c, given, type);
  if (found) return found.apply();
  const { span } = given;
  requireValue(c, given);
  if (given.kind !== "braces" && isStringForCharacter(given, type))
    throw c.refuse("string-for-character", given);
  const to = typeName(type);
  if (isReference(type) && match(c, given, type.target)) {
    const isLocked =
      given.kind !== "braces" && isConst(given.type) && isSame(given.type, type.target);
    if (type.isRvalue && !isLocked)
      throw c.findings.refuse("needs-move", span, { text: textOf(span), to });
    if (!isLocked) throw c.findings.refuse("bad-reference", span, { text: textOf(span), to });
  }
  const details = {
    from: typeText(given),
    to: typeName(isReference(type) && isConst(type.target) ? unqualified(type.target) : type),
  };
  throw c.findings.refuse(
    given.kind === "braces" ? "no-conversion" : mismatch(valueType(given.type), type),
    span,
    details,
  );
}

function mismatch(from: CType, to: CType): ProblemCode {
  if (isReference(to)) return "no-conversion";
  if (to.kind !== "pointer" && from.kind !== "pointer")
    return enumerationOf(to) && isNumber(from) ? "needs-cast" : "no-conversion";
  if (from.kind === "pointer" && to.kind === "pointer")
    return from.target.kind === "void" ? "needs-cast" : "no-conversion";
  // One is a pointer to the other where only a `&` or a `*` is missing.
  const isOneOff =
    from.kind === "pointer"
      ? isSame(from.target, to)
      : to.kind === "pointer" && isSame(from, to.target);
  return isOneOff ? "incompatible-types" : "no-conversion";
}

/** Without `mayConstruct`, no constructor or conversion function takes part. */
export function match(
  c: CppChecker,
  given: Argument,
  type: CType,
  mayConstruct = true,
): Match | null {
  if (isReference(type)) return binding(c, given, type, mayConstruct);
  if (given.kind === "braces") return bracesMatch(c, given, type, mayConstruct);
  if (given.type.kind === "void") return functionMatch(c, given, type);
  const [from, to] = [c.opened(given.type, given.span), classOf(type)];
  if (from && to && baseOffset(given.type, type) !== null) {
    return {
      rank: baseRank(given.type, type),
      apply: () => copy(c, asBase(c, given, type)),
    };
  }
  if (!from && !to) return standard(c, given, type);
  if (!mayConstruct) return null;
  const info = c.opened(type, given.span);
  const chosen =
    info && resolve(c, constructors(info, [given], false), given.span, { mayConstruct: false });
  if (chosen)
    return {
      rank: Rank.user,
      apply: () => fresh(c, type, given.span, constructing(c, chosen, given.span)),
    };
  return plainFunctionMatch(c, given, type) ?? byConversionFunction(c, given, type, false);
}

function copy(c: CppChecker, object: Typed): Typed {
  const { type, span } = object;
  c.requireComplete(type, span);
  return isFresh(object) || !travelsByAddress(type)
    ? object
    : fresh(c, type, span, copying(c, type, object));
}

function binding(
  c: CppChecker,
  given: Argument,
  type: PointerType,
  mayConstruct: boolean,
): Match | null {
  const { target, isRvalue: bindsRvalue = false } = type;
  if (given.kind !== "braces") {
    c.opened(given.type, given.span);
    if (baseOffset(given.type, target) !== null) {
      const object = bitsOf(given) ? null : lvalueOf(c, given);
      const isMovable = !object || isExpiring(object);
      if (isConst(given.type) && !isConst(target)) return null;
      if (bindsRvalue ? !isMovable : isMovable && !isConst(target)) return null;
      return {
        bindsRvalue,
        rank: baseRank(given.type, target),
        addsConst: isConst(target) && !isConst(given.type),
        apply: () => referenceOf(c, asBase(c, object ?? materialised(c, given), target), type),
      };
    }
  }
  const inner = isConst(target) || bindsRvalue ? match(c, given, target, mayConstruct) : null;
  return (
    inner && {
      rank: inner.rank,
      addsConst: isConst(target),
      bindsRvalue,
      apply: () => referenceOf(c, materialised(c, inner.apply(), target), type),
    }
  );
}

/** Gives a value a place, if it has none of its own. */
export function materialised(c: CppChecker, value: Typed, type = value.type): Typed {
  const hasPlace = value.kind === "temporary" || travelsByAddress(type);
  return hasPlace ? value : fresh(c, type, value.span, (target) => assign(target, value));
}

function standard(c: CppChecker, given: Typed, type: CType): Match | null {
  const from = valueType(given.type);
  if (
    from.kind === "pointer" &&
    type.kind === "pointer" &&
    classOf(type.target) &&
    !isSame(from.target, type.target)
  )
    c.opened(from.target, given.span);
  if (pointedTo(from) && pointedTo(type) && !isSame(from, type)) return memberMatch(c, given, type);
  const rank = standardRank(given, from, type);
  if (rank === null) return null;
  return {
    rank,
    apply: () => {
      const value = asValue(c, given);
      return (rank >= Rank.conversion && asRelated(c, value, type)) || convert(value, type);
    },
  };
}

function standardRank(given: Typed, from: CType, to: CType): number | null {
  if (!isScalar(from) || !isScalar(to)) return null;
  if (isSame(from, to)) return Rank.exact;
  if (enumerationOf(to) || enumerationOf(from)?.isScoped) return null;
  if (isNumber(from) && isNumber(to)) {
    if (enumerationOf(from) && from.name === to.name && !isBool(to)) return Rank.underlying;
    const promoted = from.kind === "float" ? "double" : "int";
    const isNarrow =
      from.kind === "float" ? from.size === 4 : sizeOf(from) < 4 || from.name === "int";
    return isNarrow && to.name === promoted ? Rank.promotion : Rank.conversion;
  }
  // `NULL` is an integer to g++, which only warns where it is used as one.
  if (to.kind !== "pointer")
    return isBool(to) || (isNullptr(from) && to.kind === "integer") ? Rank.lastResort : null;
  if (isNullptr(from)) return Rank.conversion;
  if (from.kind !== "pointer")
    return given.kind === "constant" &&
      given.value === 0n &&
      from.kind === "integer" &&
      !isBool(from)
      ? Rank.conversion
      : null;
  if (isNullptr(to)) return null;
  const [source, target] = [from.target, to.target];
  if (source.kind === "function" || target.kind === "function") return null;
  if (isConst(source) && !isConst(target)) {
    // So it does where a string literal is taken for a `char *`.
    const isLiteral =
      given.kind === "variable" && given.variable.name === null && isSame(source, target);
    return isLiteral ? Rank.conversion : null;
  }
  if (source.kind === "struct" ? isSame(source, target) : isCompatible(source, target))
    return Rank.qualified;
  if (target.kind === "void") return classOf(source) ? Rank.farthestBase : Rank.conversion;
  return baseOffset(source, target) === null ? null : baseRank(source, target);
}

/** The nearer the base, the better. */
function baseRank(derived: CType, base: CType): number {
  if (isSame(derived, base)) return Rank.exact;
  return Rank.conversion + 1 / (8 + (classOf(base)?.ancestors.size ?? 0));
}

/** Through one of the `operator T` of the object's class. */
export function byConversionFunction(
  c: CppChecker,
  object: Typed,
  type: CType,
  isExplicit: boolean,
): Match | null {
  const { span } = object;
  let best: { rank: number; callable: Callable } | null = null;
  for (const callable of c.opened(object.type, span)?.conversions ?? []) {
    if (callable.heading?.generic || (isConst(object.type) && !callable.isConst)) continue;
    const result = resultType(c, callable);
    if (callable.heading?.specifiers.isExplicit && !(isExplicit && isSame(result, type))) continue;
    const rank = match(c, constant(1n, result, span), type, false)?.rank;
    if (rank !== undefined && rank < (best?.rank ?? Infinity)) best = { rank, callable };
  }
  if (!best) return null;
  const { callable } = best;
  return {
    rank: Rank.user + best.rank / 10,
    apply: () =>
      converted(c, invoke(c, { callable, object, matches: [], isAmbiguous: false }, span), type),
  };
}

function resultType(c: CppChecker, callable: Callable): CType {
  const { result } = signatureOf(c, callable);
  return isReference(result) ? result.target : result;
}

/** An object as the scalar that it converts to, if it does. */
export function scalar(c: CppChecker, node: Typed, isTest: boolean): Typed {
  const info = c.opened(node.type, node.span);
  if (isTest) doubtAsNumber(c, node);
  if (!info) return node;
  if (isTest && isSmartPointer(node.type)) return heldPointer(node);
  const implicit = info.conversions.filter(
    ({ heading }) => !heading?.generic && !heading?.specifiers.isExplicit,
  );
  const type = isTest ? BOOLEAN : implicit.map((one) => resultType(c, one)).find(isScalar);
  return (type && byConversionFunction(c, node, type, isTest)?.apply()) ?? node;
}

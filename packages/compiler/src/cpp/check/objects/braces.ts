// What braces make of a type: an aggregate, an `initializer_list`, or the call of a constructor.
import { INT } from "../../../arithmetic/integers";
import { constant, convert } from "../../../check/build";
import { memberOf } from "../../../check/expressions/access";
import { addressOf } from "../../../check/expressions/conversions";
import type { Typed } from "../../../check/tree";
import { isComplete, isReference, isScalar, VOID } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import { sizeOf, type ArrayType, type CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { inside, type Callable, type ClassInfo } from "../entities";
import { fillingElements, fillingMembers } from "../exceptions/filling";
import { signatureOf } from "../functions/signatures";
import { doubtNarrowing } from "../leniency/expressions";
import { initialiserOf, type Argument, type Braces } from "../overloading/arguments";
import { match, Rank, type Match } from "../overloading/conversions";
import { resolve } from "../overloading/overloads";
import { classOf, isSame, isTrivial, keyOf, unqualified } from "../types";
import {
  constructing,
  constructors,
  copying,
  defaultInitialiser,
  initialiser,
  valueInitialiser,
} from "./construction";
import { assign, elementOf, forEachIndex, inTurn, lengthOf } from "./effects";
import { fresh, stored, type Make } from "./lifetimes";

/** A way that is known to fit. Nothing is used, or refused, until it is carried out. */
type Plan = () => Make;

/** The items that are still to be placed. */
interface Cursor {
  readonly items: readonly Argument[];
  readonly span: Span;
  next: number;
}

export function bracesMatch(
  c: CppChecker,
  braces: Braces,
  type: CType,
  mayConstruct: boolean,
): Match | null {
  const key = `${mayConstruct} ${keyOf(type)}`;
  if (!braces.matches.has(key)) braces.matches.set(key, newMatch(c, braces, type, mayConstruct));
  return braces.matches.get(key) ?? null;
}

function newMatch(c: CppChecker, braces: Braces, type: CType, mayConstruct: boolean): Match | null {
  const { items, span } = braces;
  if (isScalar(type)) {
    if (items.length === 0) return { rank: Rank.exact, apply: () => constant(0n, type, span) };
    const [item] = items;
    const found =
      items.length === 1 && item.kind !== "braces" && match(c, item, type, mayConstruct);
    return found ? { ...found, apply: () => applied(c, found, item, type) } : null;
  }
  const element = listElement(type);
  const plan = (mayConstruct || element) && bracesPlan(c, braces, type, false);
  // A list is better than any other object that the same braces could make.
  const worst =
    element && items.reduce((rank, item) => Math.max(rank, match(c, item, element)?.rank ?? 0), 0);
  return plan
    ? {
        rank: worst === null ? Rank.user : Rank.list + worst / 10,
        apply: () => fresh(c, type, span, plan()),
      }
    : null;
}

function applied(c: CppChecker, found: Match, item: Argument, type: CType): Typed {
  doubtNarrowing(c, item, type);
  return found.apply();
}

/** The `T` of the library's `initializer_list<T>`. */
function listElement(type: CType): CType | null {
  const instance = classOf(isReference(type) ? type.target : type)?.instance;
  return instance?.template.name === "initializer_list" ? instance.values[0].type : null;
}

export function bracesPlan(
  c: CppChecker,
  braces: Braces,
  type: CType,
  isDirect: boolean,
): Plan | null {
  const { items, span } = braces;
  const info = c.opened(type, span);
  if (!isComplete(type) || isScalar(type)) return null;
  const [first] = items;
  if (info && items.length === 1 && first.kind !== "braces" && isSame(first.type, type))
    return () => copying(c, type, first);
  const element = listElement(type);
  if (info && element) return listPlan(c, braces, info, element);
  if (!info || info.isAggregate) {
    const cursor = { items, span, next: 0 };
    const plan = aggregatePlan(c, cursor, type);
    return cursor.next === items.length ? plan : null;
  }
  const byList =
    items.length > 0 &&
    resolve(
      c,
      constructors(info, [braces], isDirect).filter(({ callable }) => takesList(c, callable)),
      span,
    );
  // The copy constructor must not make its argument from these same braces.
  const isWrapped = items.length === 1 && first.kind === "braces";
  const candidates = constructors(info, items, isDirect).filter(
    ({ callable }) => !isWrapped || !takesOwn(c, callable, type),
  );
  const chosen = byList || resolve(c, candidates, span);
  if (!chosen) return null;
  return () => {
    if (items.length === 0) return valueInitialiser(c, type, span);
    const parameters = byList ? [] : (signatureOf(c, chosen.callable).parameters ?? []);
    parameters
      .slice(0, items.length)
      .forEach((parameter, i) => doubtNarrowing(c, items[i], parameter));
    return constructing(c, chosen, span, true);
  };
}

function firstParameter(c: CppChecker, callable: Callable): CType {
  const first =
    (callable.heading?.generic ? undefined : signatureOf(c, callable).parameters?.at(0)) ?? VOID;
  return isReference(first) ? first.target : first;
}

function takesList(c: CppChecker, callable: Callable): boolean {
  return listElement(firstParameter(c, callable)) !== null;
}

function takesOwn(c: CppChecker, callable: Callable, type: CType): boolean {
  return isSame(firstParameter(c, callable), type);
}

/** The list points to a temporary array of the items. */
function listPlan(
  c: CppChecker,
  braces: Braces,
  { parts }: ClassInfo,
  element: CType,
): Plan | null {
  const { items, span } = braces;
  if (!items.every((item) => match(c, item, element))) return null;
  return () => {
    const type: ArrayType = { kind: "array", element: unqualified(element), length: items.length };
    const array =
      items.length > 0 ? fresh(c, type, span, initialiser(c, type, braces, span)) : null;
    const values = [
      array ? addressOf(c, array, element, span) : constant(0n, INT, span),
      lengthOf(type, span),
    ];
    return (target) =>
      inTurn(
        values.map((value, i) =>
          assign(memberOf(target, parts[i].member, span), convert(value, parts[i].member.type)),
        ),
        span,
      );
  };
}

/** Takes the next item for a part or, where the part's braces are left out, as many as it needs. */
function partPlan(c: CppChecker, cursor: Cursor, type: CType): Plan | null {
  const item = cursor.items[cursor.next];
  const isBraced = item.kind === "braces";
  if (isBraced && type.kind === "array") {
    cursor.next++;
    return bracesPlan(c, item, type, false);
  }
  const found = type.kind === "array" ? null : match(c, item, type);
  if (!found)
    return !isBraced && (type.kind === "array" || classOf(type)?.isAggregate)
      ? aggregatePlan(c, cursor, type)
      : null;
  cursor.next++;
  return () => {
    const value = applied(c, found, item, type);
    return (target) => stored(target, value);
  };
}

function aggregatePlan(c: CppChecker, cursor: Cursor, type: CType): Plan | null {
  if (type.kind === "array") return textPlan(cursor, type) ?? arrayPlan(c, cursor, type);
  const info = classOf(type);
  if (!info) return null;
  const { items, span } = cursor;
  const parts = info.type.record.isUnion ? info.parts.slice(0, 1) : info.parts;
  const plans: Plan[] = [];
  for (const { member, initialiser: own } of parts) {
    const unwritten = (): Make => {
      const declaring = c.in(inside(info));
      return own
        ? initialiser(declaring, member.type, initialiserOf(declaring, own), span)
        : valueInitialiser(c, member.type, span);
    };
    const plan = cursor.next < items.length ? partPlan(c, cursor, member.type) : unwritten;
    if (!plan) return null;
    plans.push(plan);
  }
  return () => {
    const makes = plans.map((plan) => plan());
    return (target) =>
      fillingMembers(
        c,
        parts.map(({ member }) => memberOf(target, member, target.span)),
        makes,
        span,
      );
  };
}

/** A string literal for an array of characters. */
function textPlan(cursor: Cursor, type: ArrayType): Plan | null {
  const text = cursor.items.at(cursor.next);
  const isLiteral =
    text?.kind === "variable" && text.variable.name === null && text.type.kind === "array";
  if (
    !isLiteral ||
    type.element.kind !== "integer" ||
    type.element.size !== 1 ||
    sizeOf(text.type) > sizeOf(type)
  )
    return null;
  cursor.next++;
  const { span } = text;
  return () => (target) =>
    inTurn([{ kind: "zero", type: VOID, target, span }, assign(target, text)], span);
}

function arrayPlan(c: CppChecker, cursor: Cursor, type: ArrayType): Plan | null {
  const { items, span } = cursor;
  const plans = elementPlans(c, cursor, type);
  if (!plans) return null;
  return () => {
    const makes = plans.map((plan) => plan());
    const isPartial = makes.length < (type.length ?? 0);
    const rest =
      isPartial && !isTrivial(type, "default") && defaultInitialiser(c, type.element, "", span);
    return (target) => {
      const at = (index: Typed): Typed => elementOf(target, type, index);
      return fillingElements(c, at, span, (made) => {
        const effects = makes.map((make, i) =>
          made(make(at(constant(BigInt(i), INT, items[0].span)))),
        );
        if (isPartial) effects.unshift({ kind: "zero", type: VOID, target, span });
        if (rest)
          effects.push(
            forEachIndex(makes.length, lengthOf(type, span), (index) => made(rest(at(index)))),
          );
        return inTurn(effects, span);
      });
    };
  };
}

function elementPlans(
  c: CppChecker,
  cursor: Cursor,
  { element, length }: ArrayType,
): Plan[] | null {
  const plans: Plan[] = [];
  while (cursor.next < cursor.items.length && plans.length < (length ?? Infinity)) {
    const { next } = cursor;
    const plan = partPlan(c, cursor, element);
    if (!plan || cursor.next === next) return null;
    plans.push(plan);
  }
  return plans;
}

/** An array of no stated length, with the length that the braces give it. */
export function withLength(c: CppChecker, type: ArrayType, { items, span }: Braces): ArrayType {
  return {
    ...type,
    length: elementPlans(c, { items, span, next: 0 }, type)?.length ?? items.length,
  };
}

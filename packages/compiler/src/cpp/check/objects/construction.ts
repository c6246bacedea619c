// Initialises an object of any type from what was written for it.
import { comma, constant } from "../../../check/build";
import { memberOf } from "../../../check/expressions/access";
import { addressOf } from "../../../check/expressions/conversions";
import type { Typed } from "../../../check/tree";
import { isReference, isScalar, VOID } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import { typeName } from "../../../program/type-name";
import type { ArrayType, CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { giveTable, hasPlan } from "../classes/tables";
import { requireConcrete } from "../classes/virtuals";
import type { ClassInfo } from "../entities";
import { fillingElements } from "../exceptions/filling";
import { invokeConstructor, use } from "../expressions/invocation";
import { typeText, type Argument, type Given } from "../overloading/arguments";
import { byConversionFunction, converted } from "../overloading/conversions";
import { resolve, type Candidate, type Chosen } from "../overloading/overloads";
import { classOf, isSame, isTrivial } from "../types";
import { bracesPlan } from "./braces";
import { assign, elementOf, forEachIndex, inTurn, lengthOf, noEffect } from "./effects";
import { isFresh, stored, type Make } from "./lifetimes";

export function initialiser(c: CppChecker, type: CType, given: Given, span: Span): Make {
  c.requireComplete(type, span);
  c.shared.spend(1, span);
  if (given.kind === "direct") return direct(c, type, given.items, span);
  if (!isReference(type) && (given.kind === "braces" || type.kind === "array")) {
    const braces =
      given.kind === "braces"
        ? given
        : { kind: "braces" as const, items: [given], span, matches: new Map() };
    if (given !== braces && given.kind !== "variable")
      throw c.findings.refuse("needs-braces", given.span);
    const plan = bracesPlan(c, braces, type, true);
    if (plan) return plan();
    const info = classOf(type);
    if (info && !info.isAggregate) throw noConstructor(c, type, braces.items, given.span);
  }
  const value = converted(c, given, type);
  return (target) => stored(target, value);
}

function direct(c: CppChecker, type: CType, given: readonly Argument[], span: Span): Make {
  const [first] = given;
  const info = classOf(type);
  if (!first) return valueInitialiser(c, type, span);
  if (given.length === 1 && first.kind !== "braces") {
    if (isSame(first.type, type) && info) return copying(c, type, first);
    const explicit = isScalar(type) && byConversionFunction(c, first, type, true)?.apply();
    if (explicit) return (target) => assign(target, explicit);
  }
  if (given.length === 1 && !info) return initialiser(c, type, first, span);
  const chosen = info && resolve(c, constructors(info, given, true), span);
  if (chosen) return constructing(c, chosen, span);
  const plan =
    info?.isAggregate &&
    bracesPlan(c, { kind: "braces", items: given, span, matches: new Map() }, type, true);
  if (plan) return plan();
  throw noConstructor(c, type, given, span);
}

function noConstructor(c: CppChecker, type: CType, given: readonly Argument[], span: Span): Error {
  const details = { type: typeName(type), types: given.map(typeText).join(", ") };
  return c.findings.refuse(
    given.length > 0 ? "no-constructor" : "no-default-constructor",
    span,
    details,
  );
}

export function constructors(
  info: ClassInfo,
  given: readonly Argument[],
  mayBeExplicit: boolean,
): Candidate[] {
  return info.constructors
    .filter(({ heading }) => mayBeExplicit || !heading?.specifiers.isExplicit)
    .map((callable) => ({ callable, object: null, given }));
}

const tablesOfParts = new WeakMap<Typed, Typed>();

/** Marks a target as no whole object, so that its constructor is given this table. */
export function withTable(target: Typed, table: Typed | null): Typed {
  if (table) tablesOfParts.set(target, table);
  return target;
}

export function constructing(c: CppChecker, chosen: Chosen, span: Span, isInOrder = false): Make {
  const { special, owner } = chosen.callable;
  if (owner?.virtuals) requireConcrete(c, owner, span);
  if (owner && hasPlan(owner.type)) {
    const make = invokeConstructor(c, chosen, span, isInOrder);
    return (target) => {
      const table = tablesOfParts.get(target) ?? c.shared.tables.ofClass(c, owner, span)[0].address;
      return comma(giveTable(target, table), make(target), span);
    };
  }
  if (!special || !owner || owner.nonTrivial.has(special))
    return invokeConstructor(c, chosen, span, isInOrder);
  use(c, chosen, span);
  if (special === "default") return () => noEffect(span);
  const pointer = chosen.matches[0].apply();
  return copying(c, owner.type, { kind: "pointee", type: owner.type, pointer, span: pointer.span });
}

/** Makes a copy of the source, which has the type. */
export function copying(c: CppChecker, type: CType, source: Typed): Make {
  const { span } = source;
  if (isFresh(source)) return (target) => stored(target, source);
  if (isTrivial(type, "copy")) {
    if (isTrivial(type, "destroy")) return (target) => assign(target, source);
    // Through its address even a parameter counts as holding what it points to, which it will free.
    return (target) =>
      assign(
        { kind: "pointee", type, pointer: addressOf(c, target, type, span), span: target.span },
        source,
      );
  }
  if (type.kind === "array") {
    const from = source.type.kind === "array" ? source.type : type;
    return eachElement(c, type, span, (index) =>
      copying(c, type.element, elementOf(source, from, index)),
    );
  }
  const info = classOf(type);
  const chosen =
    info && resolve(c, constructors(info, [source], true), span, { mayConstruct: false });
  if (!chosen) throw noConstructor(c, type, [source], span);
  return constructing(c, chosen, span);
}

/** Where nothing is written: constructors run, and all else stays uninitialised. */
export function defaultInitialiser(c: CppChecker, type: CType, name: string, span: Span): Make {
  if (isReference(type)) throw c.findings.refuse("missing-initialiser", span, { name });
  if (isTrivial(type, "default")) return () => noEffect(span);
  if (type.kind === "array") {
    const make = defaultInitialiser(c, type.element, name, span);
    return eachElement(c, type, span, () => make);
  }
  return constructing(c, defaultConstructor(c, type, span), span);
}

function eachElement(
  c: CppChecker,
  type: ArrayType,
  span: Span,
  maker: (index: Typed) => Make,
): Make {
  return (target) => {
    const at = (index: Typed): Typed => elementOf(target, type, index);
    return fillingElements(c, at, span, (made) =>
      forEachIndex(0, lengthOf(type, span), (index) => made(maker(index)(at(index)))),
    );
  };
}

function defaultConstructor(c: CppChecker, type: CType, span: Span): Chosen {
  const info = classOf(type);
  const chosen = info && resolve(c, constructors(info, [], true), span);
  if (!chosen) throw noConstructor(c, type, [], span);
  return chosen;
}

/** For `T()` and `T{}`: zero first, unless the class has a constructor of its own for this. */
export function valueInitialiser(c: CppChecker, type: CType, span: Span): Make {
  const make = defaultInitialiser(c, type, typeName(type), span);
  if (isScalar(type)) return (target) => assign(target, constant(0n, type, span));
  if (classOf(type) && !defaultConstructor(c, type, span).callable.special) return make;
  return (target) => {
    const shared = tablesOfParts.has(target)
      ? []
      : (classOf(type)?.parts ?? []).filter(({ virtual }) => virtual);
    const zeroed = [target, ...shared.map(({ member }) => memberOf(target, member, span))];
    return inTurn(
      [
        ...zeroed.map((one): Typed => ({ kind: "zero", type: VOID, target: one, span })),
        make(target),
      ],
      span,
    );
  };
}

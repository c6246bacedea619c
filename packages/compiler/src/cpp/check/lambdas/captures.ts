// Decides what a lambda takes with it, and gives its body those things under their own names.
import { variableNode } from "../../../check/build";
import { isVarying } from "../../../check/declarations/varying";
import { memberOf, named, pointee, referent } from "../../../check/expressions/access";
import { addressOf } from "../../../check/expressions/conversions";
import type { Routine } from "../../../check/routine";
import type { Meaning } from "../../../check/scope";
import { evaluation, newLocal, type Action, type Typed } from "../../../check/tree";
import { isReference, referenceTo, storageOf, VOID } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { Token } from "../../../lex/token";
import type { Local } from "../../../program/program";
import type { CType } from "../../../program/types";
import type { Capture, Lambda } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import type { Captured, Closure } from "../entities";
import { machineCall, sizeConstant } from "../expressions/machine-calls";
import type { Self } from "../functions/bodies";
import { isInstanceMember, lookUp } from "../names";
import { assign } from "../objects/effects";
import { referenceOf } from "../objects/lifetimes";
import { argumentOf, type Given } from "../overloading/arguments";
import { AUTO } from "../types";
import { unknownName } from "../unknown-names";
import { planGiven } from "../variables/variables";

/** A member of the closure, and what it is made from. */
export interface Taken extends Omit<Captured, "member"> {
  readonly type: CType;
  readonly given: Given;
}

const THIS = "this";

export function capturesOf(
  c: CppChecker,
  { captures, mentions, fallback, definition }: Lambda,
): Taken[] {
  const all = new Map(captures.map((one) => [one.name.text, one]));
  for (const name of mentions) {
    const meaning = lookUp(c, name.text);
    if (name.text === THIS || isInstanceMember(meaning)) {
      if (all.has(THIS) || !c.frame?.self) continue;
      if (!fallback) c.findings.error("not-captured", name, { name: THIS });
      all.set(THIS, { name: { ...name, text: THIS }, isReference: true, value: null });
    } else if (meaning && isLocal(meaning)) {
      // A constant needs no capturing. One that is an integer can still size an array.
      const value =
        meaning.kind === "variable" ? c.constantNumber(variableNode(meaning.variable, name)) : null;
      if (value !== null && meaning.kind === "variable" && meaning.type.kind === "integer")
        continue;
      if (!fallback && value === null) c.findings.error("not-captured", name, { name: name.text });
      all.set(name.text, {
        name,
        isReference: fallback === "reference" && value === null,
        value: null,
      });
    }
  }
  // What is not listed is taken at the brackets, since the line that mentions it has not run yet.
  return [...all.values()].flatMap((one) =>
    taken(c, one, captures.includes(one) ? one.name : definition.declarator.span),
  );
}

function isLocal(meaning: Meaning | undefined): boolean {
  if (meaning?.kind === "pack") return meaning.items.every(isLocal);
  return meaning?.kind === "variable" && meaning.variable.storage === "local";
}

function taken(c: CppChecker, { name, isReference, value }: Capture, at: Span): Taken[] {
  if (value) {
    const given = argumentOf(c, value);
    return [
      { name, given, type: planGiven(c, isReference ? referenceTo(AUTO) : AUTO, given, name).type },
    ];
  }
  const take = (object: Typed, text: string, pack?: string): Taken[] => {
    // A variable-length array is always shared, as under g++.
    const isShared = isReference || isVarying(object.type);
    const root = object.kind === "pointee" ? object.pointer : object;
    const source =
      root.kind === "variable" && root.variable.storage === "local" ? root.variable : undefined;
    if (isShared && source && root === object) source.isCaptured = true;
    const type = isShared ? referenceTo(object.type) : object.type;
    return [
      ...lengthsOf(object.type, { ...name, start: at.start, end: at.end }),
      { name: { ...name, text }, type, given: object, pack, source },
    ];
  };
  if (name.text === THIS) {
    if (!c.frame?.self) throw c.findings.refuse("needs-object", name, { name: THIS });
    return take(c.frame.self(at), THIS);
  }
  const meaning = lookUp(c, name.text);
  if (!meaning) throw unknownName(c, name.text, name);
  if (!isLocal(meaning)) {
    if (meaning.kind === "variable" || meaning.kind === "enumerator" || meaning.kind === "broken")
      return [];
    throw c.findings.refuse("not-capturable", name, { name: name.text });
  }
  if (meaning.kind !== "pack") return take(named(c, name.text, meaning, at), name.text);
  return meaning.items.flatMap((item, i) =>
    take(named(c, name.text, item, at), `${name.text}[${i}]`, name.text),
  );
}

/** Marks the variables of the blocks deeper than `depth` that a lambda refers to, so that a later use is found. */
export function endCaptured(c: CppChecker, span: Span, depth: number): Action[] {
  const meanings = c.scope.enclosing.slice(depth).flatMap((block) => [...block.values()]);
  return meanings.flatMap((meaning) => {
    if (meaning.kind !== "variable" || !("isCaptured" in meaning.variable)) return [];
    const object = variableNode(meaning.variable, span);
    const operands = [addressOf(c, object, VOID, span), sizeConstant(object.type, span)];
    return span.source.isSystem ? [] : evaluation(machineCall(c, "__end_scope", operands, span));
  });
}

function lengthsOf(type: CType, name: Token): Taken[] {
  if (type.kind === "pointer") return lengthsOf(type.target, name);
  if (type.kind !== "array") return [];
  const { lengthIn: length, element } = type;
  const own = length
    ? [{ name, type: length.type, given: variableNode(length, name), length }]
    : [];
  return [...own, ...lengthsOf(element, name)];
}

/** The type with its variable lengths kept in the lambda's own frame. */
function withOwnLengths(type: CType, lengths: ReadonlyMap<Local, Local>): CType {
  if (lengths.size === 0) return type;
  if (type.kind === "pointer") return { ...type, target: withOwnLengths(type.target, lengths) };
  if (type.kind !== "array") return type;
  const lengthIn = type.lengthIn && lengths.get(type.lengthIn);
  return { ...type, element: withOwnLengths(type.element, lengths), lengthIn };
}

/**
 * Each capture becomes a variable of the lambda's function, so that the debugger, the pictures and
 * the findings know it by its name. Gives the actions that set them, and the captured `this`.
 */
export function declareCaptures(
  c: CppChecker,
  routine: Routine,
  { captured }: Closure,
  closure: Self,
  heading: Span,
): { actions: Action[]; self: Self | null } {
  const lengths = new Map<Local, Local>();
  const packs = new Map<string, Meaning[]>();
  let self: Self | null = null;
  const actions = captured.map(({ name, member, pack, length, source }) => {
    const field = memberOf(closure(name), member, name);
    let value = field;
    if (name.text === THIS) value = addressOf(c, referent(field), referent(field).type, name);
    else if (!length && !isReference(member.type))
      value = referenceOf(c, field, storageOf(field.type));
    const type = withOwnLengths(value.type, lengths);
    const variable = { ...newLocal(length ? null : name.text, type, heading), captures: source };
    const meaning: Meaning = { kind: "variable", variable, type };
    routine.locals.push(variable);
    if (length) lengths.set(length, variable);
    else c.scope.declare(name.text, meaning);
    if (pack) packs.set(pack, [...(packs.get(pack) ?? []), meaning]);
    if (name.text === THIS) self = (at) => pointee(c, variableNode(variable, at), at);
    return evaluation(assign(variableNode(variable, name), value));
  });
  for (const [name, items] of packs) c.scope.declare(name, { kind: "pack", items });
  return { actions, self };
}

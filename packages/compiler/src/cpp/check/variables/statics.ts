// Globals, static locals and static members. What is not constant is made as the program runs.
import { BOOL } from "../../../arithmetic/integers";
import { comma, comparisonWithZero, constant, variableNode } from "../../../check/build";
import { initialise } from "../../../check/declarations/initialisers";
import { requireObjectType } from "../../../check/declarations/objects";
import { requireFixed } from "../../../check/declarations/varying";
import { constantOf } from "../../../check/expressions/constants";
import { hasStorage, newStatic } from "../../../check/linking/statics";
import type { Meaning } from "../../../check/scope";
import { step } from "../../../check/statements";
import {
  evaluation,
  NOTHING,
  sequence,
  type Action,
  type Part,
  type Typed,
  type TypedOf,
  type Unfinished,
} from "../../../check/tree";
import { isCompatible, isConst, isScalar } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { InitDeclarator, Specifiers } from "../../../parse/syntax";
import type { Static } from "../../../program/program";
import { typeName } from "../../../program/type-name";
import { sizeOf, type CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { noteInitialiser } from "../constants/constants";
import { declareName, findMember, ownerOf } from "../names";
import { assign, inTurn, when } from "../objects/effects";
import { extended } from "../objects/extension";
import { makerOf } from "../objects/lifetimes";
import { isAsInC, planVariable } from "./variables";

type StaticMeaning = Extract<Meaning, { kind: "variable" }> & {
  readonly variable: Unfinished<Static>;
};

/** Gives what a static local does where it is declared. */
export function declareStatic(
  outer: CppChecker,
  declared: CType,
  specifiers: Specifiers,
  item: InitDeclarator,
): Action {
  const { declarator, initialiser } = item;
  const { name } = declarator;
  requireFixed(outer, declared, name);
  const owner = ownerOf(outer, declarator);
  const c = outer.inClass(owner);
  const isMember = !owner && !c.routine && c.environment.owner !== null;
  const isDefinition =
    initialiser !== null || (isMember ? specifiers.isInline : specifiers.storage !== "extern");
  const planned =
    isDefinition && !isAsInC(c, declared, item) ? planVariable(c, declared, item) : null;
  const type = planned?.type ?? declared;

  const meaning = meaningOf(
    c,
    type,
    specifiers,
    owner ? findMember(c, owner, name) : undefined,
    item,
  );
  const { variable } = meaning;
  if (!isDefinition) return NOTHING;
  if (hasStorage(variable)) {
    // A constant member has its value in its class, and a template's member is in every unit.
    if (specifiers.isInline || (owner && (!initialiser || c.environment.depth > 0))) return NOTHING;
    throw c.findings.refuse(
      c.linker.isExternal(variable) ? "multiple-definition" : "redefinition",
      name,
      { name: name.text },
    );
  }
  const target = (): Typed => ({ ...variableNode(variable, name), type: meaning.type }) as Typed;
  const storing = ({ offset, bits, value }: Part): Typed =>
    assign({ kind: "member", type: value.type, object: target(), offset, bits, span: name }, value);
  let parts: Part[] = [];
  let effects: Typed[] = [];
  if (planned) {
    const made = extended(planned.maker()(target()), (temporary) => madeStatic(c, temporary));
    const isConstant =
      made.kind === "assign" && made.target.kind === "variable" && constantOf(made.value);
    if (isConstant) parts = [{ offset: 0, size: sizeOf(type), value: made.value, member: null }];
    else if (made.kind !== "constant") effects = [made];
  } else {
    requireObjectType(c, meaning.type, name, initialiser !== null);
    const all = initialiser
      ? initialise(c, meaning.type, initialiser, true)
      : { type: meaning.type, parts };
    meaning.type = all.type;
    const isConstant = ({ value }: Part): boolean =>
      value.type.kind === "array" || constantOf(value) !== null;
    parts = all.parts.filter(isConstant);
    effects = all.parts.filter((part) => !isConstant(part)).map(storing);
  }
  c.linker.defineGlobal(variable, meaning.type, parts, name);
  if (isConst(meaning.type))
    noteInitialiser(variable, sequence(...[...parts.map(storing), ...effects].map(evaluation)));
  const { startup } = c.shared;
  effects.push(...startup.endAtExit(c, target()));
  if (effects.length === 0) return NOTHING;
  variable.isReadOnly = false;
  const made = inTurn(effects, name);
  if (c.routine) return evaluation(once(c, made, name));
  // g++ has its constants before any global is made, and a template's may be met after its first use.
  const isEarly =
    specifiers.isConstexpr === true ||
    (isConst(type) && isScalar(type) && c.constantNumber(target()) !== null);
  const list = isEarly ? startup.constants : name.source.isSystem ? startup.library : startup.own;
  list.push(sequence(name.source.isSystem ? NOTHING : step(c, declarator.span), evaluation(made)));
  return NOTHING;
}

/** The temporary as a static of its own, since it must outlive the frame that makes it. */
function madeStatic(c: CppChecker, temporary: TypedOf<"temporary">): Typed {
  const { span } = temporary;
  const make = makerOf(temporary);
  if (!make) return temporary;
  const variable = newStatic(null, temporary.variable.type, span);
  c.linker.statics.define(variable, [], span);
  const object = variableNode(variable, span);
  const made = extended(make(object), (inner) => madeStatic(c, inner));
  return inTurn([made, ...c.shared.startup.endAtExit(c, object), object], span);
}

/** Declares the name, unless an earlier declaration has. */
function meaningOf(
  c: CppChecker,
  type: CType,
  { storage }: Specifiers,
  member: Meaning | undefined,
  { declarator: { name } }: InitDeclarator,
): StaticMeaning {
  const {
    routine,
    environment: { owner },
  } = c;
  const earlier = member ?? (owner || routine ? undefined : c.scope.findHere(name.text));
  if (earlier?.kind === "variable" && earlier.variable.storage === "static") {
    if (!isCompatible(earlier.type, type)) {
      throw c.findings.refuse("conflicting-types", name, {
        name: name.text,
        earlier: typeName(earlier.type),
        type: typeName(type),
      });
    }
    if (type.kind !== "array" || type.length !== null) earlier.type = type;
    return earlier as StaticMeaning;
  }
  if (member)
    throw c.findings.refuse("undeclared-member", name, {
      name: name.text,
      type: owner ? typeName(owner.type) : "",
    });
  const isLocal = routine && storage === "static";
  const { space } = c.environment;
  const prefix = owner ? `${typeName(owner.type)}::` : (space?.prefix ?? "");
  const shown = routine ? name.text : prefix + name.text;
  const own = newStatic(shown, type, name, isLocal ? routine.name : null);
  const isExternal =
    own.name !== null &&
    !space?.isUnnamed &&
    (storage === "extern" || (!storage && !owner && !isConst(type)));
  const meaning: StaticMeaning = {
    kind: "variable",
    variable: isExternal ? c.linker.externalVariable(own, name) : own,
    type,
  };
  declareName(c, name, meaning);
  return meaning;
}

/** Has the effect only the first time that it is reached. */
function once(c: CppChecker, effect: Typed, span: Span): Typed {
  const variable = newStatic(null, BOOL, span);
  c.linker.statics.define(variable, [], span);
  const isMade = variableNode(variable, span);
  return when(
    comparisonWithZero("==", isMade, span),
    comma(assign(isMade, constant(1n, BOOL, span)), effect, span),
  );
}

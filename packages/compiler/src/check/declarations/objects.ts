// Gives objects their first values: locals, static locals and compound literals.
import type { Span } from "../../lex/source-text";
import type { Token } from "../../lex/token";
import type { ExpressionOf, InitDeclarator, Initialiser } from "../../parse/syntax";
import type { Local } from "../../program/program";
import { sizeOf, type CType } from "../../program/types";
import type { Checker } from "../checker";
import { noteConstant } from "../expressions/constants";
import { newStatic } from "../linking/statics";
import type { Routine } from "../routine";
import type { Meaning } from "../scope";
import {
  newLocal,
  NOTHING,
  sequence,
  type Action,
  type Part,
  type Typed,
  type Unfinished,
} from "../tree";
import { isComplete, storageOf } from "../type-rules";
import { namedType } from "./declarators";
import { initialise, type Initialised } from "./initialisers";
import { declareOnce } from "./tags";
import { isVarying, requireFixed, sizeValue } from "./varying";

interface LocalMeaning {
  readonly kind: "variable";
  readonly variable: Unfinished<Local>;
  type: CType;
}

/** Past this many, a local's constants are copied from a static instead of stored one by one. */
const MOST_STORED_CONSTANTS = 32;

/** Only an array's length may be left for the initialiser to give. */
export function requireObjectType(c: Checker, type: CType, span: Span, isOpen: boolean): void {
  if (type.kind === "void") throw c.findings.refuse("void-variable", span);
  if (type.kind !== "array") c.requireComplete(type, span);
  else if (!isComplete(type) && !isOpen) throw c.findings.refuse("missing-array-length", span);
}

export function localVariable(
  c: Checker,
  routine: Routine,
  type: CType,
  { declarator: { name }, initialiser }: InitDeclarator,
): Action {
  requireObjectType(c, type, name, initialiser !== null);
  if (isVarying(type)) {
    if (initialiser)
      throw c.findings.refuse("variable-length-initialiser", name, { name: name.text });
    return varyingVariable(c, routine, type, name);
  }
  const meaning = declareLocal(c, routine, type, name);
  const { variable } = meaning;
  const forget: Action = { kind: "forget", variable };
  if (!initialiser) return forget;
  routine.unmentioned = variable;
  const { type: completed, parts } = initialiseLocal(c, type, initialiser);
  meaning.type = variable.type = completed;
  if (parts.length === 1) noteConstant(variable, parts[0].value);
  const fill: Action = { kind: "initialise", variable, span: name, parts };
  return routine.unmentioned ? fill : sequence(forget, fill);
}

export function declareLocal(c: Checker, routine: Routine, type: CType, name: Token): LocalMeaning {
  const variable = newLocal(name.text, type, name);
  const meaning: LocalMeaning = { kind: "variable", variable, type };
  declareOnce(c, name, meaning);
  routine.locals.push(variable);
  return meaning;
}

function varyingVariable(c: Checker, routine: Routine, type: CType, name: Token): Action {
  const { variable } = declareLocal(c, routine, storageOf(type), name);
  return { kind: "allocate", variable, size: sizeValue(type, name) };
}

export function staticLocal(
  c: Checker,
  routine: Routine,
  type: CType,
  { declarator: { name }, initialiser }: InitDeclarator,
): Action {
  requireObjectType(c, type, name, initialiser !== null);
  const variable = newStatic(name.text, type, name, routine.name);
  const meaning: Meaning = { kind: "variable", variable, type };
  declareOnce(c, name, meaning);
  const initialised = initialiser ? initialise(c, type, initialiser, true) : { type, parts: [] };
  meaning.type = variable.type = initialised.type;
  c.linker.statics.define(variable, initialised.parts, name);
  return NOTHING;
}

export function compoundLiteral(c: Checker, node: ExpressionOf<"compound-literal">): Typed {
  const { target, list, span } = node;
  if (c.isWatch) throw c.findings.refuse("watch-literal", span);
  const declared = namedType(c, target);
  requireFixed(c, declared, span);
  requireObjectType(c, declared, span, true);
  if (c.routine) {
    const { type, parts } = initialiseLocal(c, declared, list);
    const variable = newLocal(null, type, span);
    return { kind: "literal", type, variable, parts, span };
  }
  const { type, parts } = initialise(c, declared, list, true);
  const variable = newStatic(null, type, span);
  if (c.isEvaluated) c.linker.statics.define(variable, parts, span);
  return { kind: "variable", type, variable, span };
}

function initialiseLocal(c: Checker, declared: CType, node: Initialiser): Initialised {
  const { type, parts } = initialise(c, declared, node, false);
  const constants = parts.filter(isConstant);
  if (constants.length <= MOST_STORED_CONSTANTS) return { type, parts };
  const { span } = node;
  const variable = { ...newStatic(null, type, span), isReadOnly: true };
  c.linker.statics.define(variable, constants, span);
  const value: Typed = { kind: "variable", type, variable, span };
  const template: Part = { offset: 0, size: sizeOf(type), value, member: null };
  return { type, parts: [template, ...parts.filter((part) => !isConstant(part))] };
}

function isConstant({ value }: Part): boolean {
  return value.kind === "constant" || value.type.kind === "array";
}

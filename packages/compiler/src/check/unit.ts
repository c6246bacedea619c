import { INT } from "../arithmetic/integers";
import { join } from "../lex/source-text";
import { reportUnknown } from "../near-match";
import type { Block, FunctionDefinition, TranslationUnit } from "../parse/syntax";
import type { Local } from "../program/program";
import type { FunctionType } from "../program/types";
import { constant, convert } from "./build";
import type { Checker } from "./checker";
import { declaration, markBroken, staticAssertion } from "./declarations/declarations";
import { derivedType, parameterType } from "./declarations/declarators";
import { declareFunction, defineTentative } from "./declarations/linkage";
import { specifiedType } from "./declarations/specifiers";
import { gatheringLengths, involvesVarying } from "./declarations/varying";
import { SLOTS } from "./linking/arguments";
import { Routine } from "./routine";
import { warnOfUnsequenced } from "./sequencing";
import { statements } from "./statements";
import { evaluation, newLocal, NOTHING, sequence, type Action, type Definition } from "./tree";
import { isScalar } from "./type-rules";

export function checkUnit(c: Checker, unit: TranslationUnit): void {
  for (const node of unit) {
    c.position = node.position;
    if (node.kind === "declaration") declaration(c, node);
    else if (node.kind === "assertion") c.attempt(() => staticAssertion(c, node));
    else if (node.kind === "function" && c.attempt(() => defineFunction(c, node)) === null)
      markBroken(c, node.declarator.name);
    c.routine = null;
  }
  defineTentative(c);
}

function defineFunction(c: Checker, node: FunctionDefinition): void {
  const { specifiers, declarator } = node;
  const { name } = declarator;
  const type = derivedType(c, specifiedType(c, specifiers), declarator);
  if (type.kind !== "function") throw c.findings.refuse("not-function", name, { text: name.text });
  const last = declarator.derivations.at(-1);
  const promised =
    last?.kind === "function" && last.isOldStyle ? { ...type, parameters: null } : type;
  const symbol = declareFunction(c, name, promised, specifiers.storage);
  if (type.result.kind !== "void") c.requireComplete(type.result, name);
  if (name.text === "main" && !canBeMain(type))
    throw c.findings.refuse("bad-main", declarator.span);
  const definition = c.scope.inBlock(() => functionBody(c, node, type));
  c.linker.defineFunction(symbol, definition, name);
}

export function canBeMain({ result, parameters }: FunctionType): boolean {
  const kinds = (parameters ?? []).map(({ kind }) => kind).join();
  return (kinds === "" || kinds === "integer,pointer") && ["integer", "void"].includes(result.kind);
}

function functionBody(c: Checker, node: FunctionDefinition, type: FunctionType): Definition {
  const { specifiers, declarator, body: block, span } = node;
  const name = declarator.name.text;
  const routine = new Routine(name, type.result);
  c.routine = routine;
  const [parameters, lengths] = gatheringLengths(c, () => declareParameters(c, node, type));
  const entry = c.step("enter", join(specifiers.span, declarator.span));
  const body = sequence(...lengths.map(evaluation), bodyActions(c, routine, block));
  warnOfUnsequenced(c, body);
  const { locals, escaping, jumpedOver } = routine;
  const { isInline } = specifiers;
  for (const parameter of parameters) jumpedOver.delete(parameter);
  return {
    name,
    type,
    span,
    isInline,
    isHidden: span.source.isSystem,
    parameters,
    locals,
    escaping,
    jumpedOver,
    entry,
    body,
  };
}

/** A function's statements, and the return at its closing brace. `atBrace` gives what precedes that. */
export function bodyActions(
  c: Checker,
  routine: Routine,
  { items, closing }: Block,
  atBrace = (): Action => NOTHING,
): Action {
  const actions = statements(c, routine, items);
  for (const [label, { isDefined, firstMention }] of routine.labels) {
    if (!isDefined)
      reportUnknown(c.findings, "undefined-label", label, firstMention, routine.labels.keys());
  }
  for (const finish of routine.gotos) finish();

  c.position = closing.position;
  const { name, result } = routine;
  const value =
    name === "main" && isScalar(result) ? convert(constant(0n, INT, closing.span), result) : null;
  const leaving = routine.leaving(null, closing.span);
  return sequence(actions, { kind: "step", step: c.step("end", closing.span) }, atBrace(), {
    kind: "return",
    value,
    leaving,
  });
}

function declareParameters(
  c: Checker,
  node: FunctionDefinition,
  { parameters: types, isVariadic }: FunctionType,
): Local[] {
  const last = node.declarator.derivations.at(-1);
  const nodes = last?.kind === "function" ? (last.parameters ?? []) : [];
  const parameters = (types ?? []).map((declared, i): Local => {
    const type = involvesVarying(declared) ? parameterType(c, nodes[i]) : declared;
    const { specifiers, declarator } = nodes[i];
    const { name } = declarator;
    c.requireComplete(type, name ?? specifiers.span);
    const variable = newLocal(name?.text ?? null, type, name ?? specifiers.span);
    if (name) c.scope.declare(name.text, { kind: "variable", variable, type });
    return variable;
  });
  if (!isVariadic) return parameters;
  const variable = newLocal(null, SLOTS, node.declarator.span);
  c.scope.declare("__va_slots", { kind: "variable", variable, type: SLOTS });
  return [...parameters, variable];
}

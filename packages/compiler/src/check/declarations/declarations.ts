import { textOf } from "../../lex/source-text";
import type { Token } from "../../lex/token";
import type { Declaration, InitDeclarator, StaticAssertion, Storage } from "../../parse/syntax";
import type { CType } from "../../program/types";
import type { Checker } from "../checker";
import { integerConstant } from "../expressions/constants";
import { evaluation, NOTHING, sequence, type Action } from "../tree";
import { isCompatible } from "../type-rules";
import { derivedType } from "./declarators";
import { declareFunction, declareGlobal } from "./linkage";
import { localVariable, staticLocal } from "./objects";
import { specifiedType } from "./specifiers";
import { declareOnce } from "./tags";
import { gatheringLengths, requireFixed } from "./varying";

type Declarer = (c: Checker, base: CType, node: Declaration, item: InitDeclarator) => Action;

export function declaration(c: Checker, node: Declaration, declare: Declarer = declareOne): Action {
  const { specifiers, declarators } = node;
  const base = c.attempt(() => specifiedType(c, specifiers, declarators.length === 0));
  const actions = declarators.map((item) => {
    const action = base && c.attempt(() => declare(c, base, node, item));
    if (!action) markBroken(c, item.declarator.name);
    return action ?? NOTHING;
  });
  if (c.routine && actions.some(isWork))
    actions.unshift({ kind: "step", step: c.step("statement", node.span) });
  return { kind: "sequence", actions };
}

/** A declaration that only makes room is no step. */
function isWork(action: Action): boolean {
  return action.kind === "sequence" ? action.actions.some(isWork) : action.kind !== "forget";
}

export function staticAssertion(c: Checker, { test }: StaticAssertion): Action {
  if (integerConstant(c, test) !== 0n) return NOTHING;
  throw c.findings.refuse("static-assertion", test.span, { text: textOf(test.span) });
}

/** An array that never learnt its length is as broken as a name that was never declared. */
export function markBroken(c: Checker, { text }: Token): void {
  const meaning = c.scope.findHere(text);
  const type = meaning?.kind === "variable" ? meaning.type : null;
  if (!meaning || (type?.kind === "array" && type.length === null)) {
    c.scope.declare(text, { kind: "broken" });
  }
}

function declareOne(c: Checker, base: CType, node: Declaration, item: InitDeclarator): Action {
  const [type, lengths] = gatheringLengths(c, () => derivedType(c, base, item.declarator));
  return sequence(...lengths.map(evaluation), declareAs(c, type, node.specifiers.storage, item));
}

function declareAs(c: Checker, type: CType, storage: Storage | null, item: InitDeclarator): Action {
  const { name } = item.declarator;
  if (storage === "extern" || (storage === "static" && type.kind === "array"))
    requireFixed(c, type, name);
  if (item.initialiser && (storage === "typedef" || type.kind === "function")) {
    throw c.findings.refuse("misplaced-initialiser", name, { name: name.text });
  }
  if (storage === "typedef") declareTypedef(c, name, type);
  else if (type.kind === "function") declareFunction(c, name, type, storage);
  else if (!c.routine || storage === "extern") declareGlobal(c, type, storage, item);
  else return (storage === "static" ? staticLocal : localVariable)(c, c.routine, type, item);
  return NOTHING;
}

export function declareTypedef(c: Checker, name: Token, type: CType): void {
  const earlier = c.scope.findHere(name.text);
  if (earlier?.kind === "type" && isCompatible(earlier.type, type)) return;
  declareOnce(c, name, { kind: "type", type: { ...type, alias: name.text } });
}

import type { Token } from "../lex/token";
import type { Declaration, InitDeclarator, Storage } from "../parse/syntax";
import type { CType } from "../program/types";
import type { Checker } from "./checker";
import { derivedType } from "./declarators";
import { declareFunction, declareGlobal } from "./linkage";
import { localVariable, staticLocal } from "./objects";
import { specifiedType } from "./specifiers";
import { declareOnce } from "./tags";
import { NOTHING, type Action } from "./tree";
import { isCompatible } from "./type-rules";

export function declaration(c: Checker, node: Declaration): Action {
  const { specifiers, declarators } = node;
  const { storage } = specifiers;
  const base = c.attempt(() => specifiedType(c, specifiers, declarators.length === 0));
  const actions = declarators.map((item) => {
    const action = base && c.attempt(() => declareOne(c, base, storage, item));
    if (!action) markBroken(c, item.declarator.name);
    return action ?? NOTHING;
  });
  const isRun = c.routine && storage !== "static" && declarators.some((one) => one.initialiser);
  if (isRun) actions.unshift({ kind: "step", step: c.step("statement", node.span) });
  return { kind: "sequence", actions };
}

/** An array that never learnt its length is as broken as a name that was never declared. */
export function markBroken(c: Checker, { text }: Token): void {
  const meaning = c.scope.findHere(text);
  const type = meaning?.kind === "variable" ? meaning.type : null;
  if (!meaning || (type?.kind === "array" && type.length === null)) {
    c.scope.declare(text, { kind: "broken" });
  }
}

function declareOne(
  c: Checker,
  base: CType,
  storage: Storage | null,
  item: InitDeclarator,
): Action {
  const { name } = item.declarator;
  const type = derivedType(c, base, item.declarator);
  if (item.initialiser && (storage === "typedef" || type.kind === "function")) {
    throw c.findings.refuse("misplaced-initialiser", name, { name: name.text });
  }
  if (storage === "typedef") declareTypedef(c, name, type);
  else if (type.kind === "function") declareFunction(c, name, type, storage);
  else if (!c.routine || storage === "extern") declareGlobal(c, type, storage, item);
  else return (storage === "static" ? staticLocal : localVariable)(c, c.routine, type, item);
  return NOTHING;
}

function declareTypedef(c: Checker, name: Token, type: CType): void {
  const earlier = c.scope.findHere(name.text);
  if (earlier?.kind === "type" && isCompatible(earlier.type, type)) return;
  declareOnce(c, name, { kind: "type", type: { ...type, alias: name.text } });
}

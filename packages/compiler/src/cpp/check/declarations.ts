import {
  declaration,
  declareTypedef,
  markBroken,
  staticAssertion,
} from "../../check/declarations/declarations";
import { derivedType } from "../../check/declarations/declarators";
import { localVariable } from "../../check/declarations/objects";
import { gatheringLengths, isVarying } from "../../check/declarations/varying";
import { evaluation, NOTHING, sequence, type Action } from "../../check/tree";
import type { Declaration, External, InitDeclarator } from "../../parse/syntax";
import type { CType } from "../../program/types";
import type { Using } from "../parse/syntax";
import type { CppChecker } from "./checker";
import { declareFunctions } from "./functions/functions";
import { doubtVariable } from "./leniency/declarations";
import { ownerOf } from "./names";
import { declareTemplate } from "./templates/templates";
import { unknownName } from "./unknown-names";
import { noteConstexpr } from "./variables/constexpr";
import { declareObject } from "./variables/locals";
import { declareStatic } from "./variables/statics";
import { isAsInC, planVariable } from "./variables/variables";
import { declareVarying } from "./variables/varying";

/** Declares what stands in a file or, but for its fields, in a class. */
export function declareExternal(c: CppChecker, node: External, isPrivate = false): void {
  c.position = node.position;
  if (node.kind === "template") declareTemplate(c, node, isPrivate);
  else if (node.kind === "using") using(c, node);
  else if (node.kind === "assertion") staticAssertion(c, node);
  else if (node.kind === "friend")
    throw c.findings.refuse("bad-storage-class", node.span, { keyword: "friend" });
  else if (node.kind === "declaration" && !isFunctionDeclaration(node)) declareVariables(c, node);
  else if (c.attempt(() => declareFunctions(c, node, isPrivate)) === null) {
    for (const { declarator } of node.kind === "function" ? [node] : node.declarators) {
      if (!declarator.owner) markBroken(c, declarator.name);
    }
  }
}

export function isFunctionDeclaration({ specifiers, declarators }: Declaration): boolean {
  const isFunction = ({ declarator }: InitDeclarator): boolean =>
    declarator.derivations.at(-1)?.kind === "function";
  return (
    specifiers.storage !== "typedef" && declarators.length > 0 && declarators.every(isFunction)
  );
}

export function using(c: CppChecker, { name }: Using): void {
  const { unit } = c.environment;
  if (!name) unit.isUsingStd = true;
  else if (unit.std?.get(name.text) ?? unit.file.get(name.text)) unit.usedNames.add(name.text);
  else throw unknownName(c, name.text, name, true);
}

export function declareVariables(c: CppChecker, node: Declaration): Action {
  return declaration(c, node, (_, base, __, item) => {
    // The length in `int Maze::cells[SIZE]` may be a member too.
    const declaring = c.inClass(ownerOf(c, item.declarator));
    const [type, lengths] = gatheringLengths(c, () =>
      derivedType(declaring, base, item.declarator),
    );
    const action = declareAs(c, type, node, item);
    noteConstexpr(c, node.specifiers, item);
    if (node.specifiers.storage !== "typedef" && type.kind !== "function")
      doubtVariable(c, type, node.specifiers, item);
    return sequence(...lengths.map(evaluation), action);
  });
}

function declareAs(c: CppChecker, type: CType, node: Declaration, item: InitDeclarator): Action {
  const { routine } = c;
  const { storage } = node.specifiers;
  const { name } = item.declarator;
  if (storage === "typedef") declareTypedef(c, name, type);
  else if (type.kind === "function") declareFunctions(c, { ...node, declarators: [item] }, false);
  else if (!routine || storage === "static" || storage === "extern")
    return declareStatic(c, type, node.specifiers, item);
  else if (isVarying(type)) return declareVarying(c, routine, type, item);
  else if (isAsInC(c, type, item)) return localVariable(c, routine, type, item);
  else return declareObject(c, routine, planVariable(c, type, item), name, name).action;
  return NOTHING;
}

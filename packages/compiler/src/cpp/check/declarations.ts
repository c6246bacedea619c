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
import type { Declaration, External, FunctionDefinition, InitDeclarator } from "../../parse/syntax";
import type { CType } from "../../program/types";
import type { Access } from "../parse/syntax";
import type { CppChecker } from "./checker";
import { isOnDemand } from "./classes/classes";
import { noteInitialiser } from "./constants/constants";
import { checkBody } from "./functions/bodies";
import { declareFunctions } from "./functions/functions";
import { doubtVariable } from "./leniency/declarations";
import { declareName, ownerOf } from "./names";
import { defineNamespace, namespaceNamed, namespaceOf, using } from "./namespaces";
import { withDeducedClass } from "./templates/class-arguments";
import { declareTemplate } from "./templates/templates";
import { declareObject } from "./variables/locals";
import { declareStatic } from "./variables/statics";
import { isAsInC, planVariable } from "./variables/variables";
import { declareVarying } from "./variables/varying";

/** Declares what stands in a file or a namespace, and checks the methods that it defines. */
export function declareWithMethods(c: CppChecker, node: External): void {
  c.attempt(() => declareExternal(c, node));
  if (!isOnDemand(c)) for (const method of c.shared.waiting.splice(0)) checkBody(c, method);
}

/** Declares `int maze::solve()` as if it stood in its namespace. False for any other declaration. */
function declareInNamespace(c: CppChecker, node: Declaration | FunctionDefinition): boolean {
  const item = node.kind === "function" ? node : node.declarators.at(0);
  const space = item && namespaceOf(c, item.declarator);
  if (!space) return false;
  const declarator = { ...item.declarator, owner: undefined };
  declareExternal(
    c.inNamespace(space),
    node.kind === "function"
      ? { ...node, declarator }
      : { ...node, declarators: [{ ...node.declarators[0], declarator }] },
  );
  return true;
}

/** Declares what stands in a file or, but for its fields, in a class. */
export function declareExternal(c: CppChecker, node: External, access: Access = "public"): void {
  c.position = node.position;
  if (node.kind === "template") declareTemplate(c, node, access);
  else if (node.kind === "namespace") defineNamespace(c, node);
  else if (node.kind === "namespace-alias")
    declareName(c, node.name, namespaceNamed(c, node.target));
  else if (node.kind === "using") using(c, node);
  else if (node.kind === "assertion") staticAssertion(c, node);
  else if (node.kind === "friend")
    throw c.findings.refuse("bad-storage-class", node.span, { keyword: "friend" });
  else if (declareInNamespace(c, node)) return;
  else if (node.kind === "declaration" && !isFunctionDeclaration(node)) declareVariables(c, node);
  else if (c.attempt(() => declareFunctions(c, node, access)) === null) {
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

export function declareVariables(c: CppChecker, written: Declaration): Action {
  const node = withDeducedClass(c, written);
  return declaration(c, node, (_, base, __, item) => {
    // The length in `int Maze::cells[SIZE]` may be a member too.
    const declaring = c.inClass(ownerOf(c, item.declarator));
    const [type, lengths] = gatheringLengths(c, () =>
      derivedType(declaring, base, item.declarator),
    );
    const action = declareAs(c, type, node, item);
    const meaning = c.scope.findHere(item.declarator.name.text);
    if (meaning?.kind === "variable" && meaning.variable.storage === "local" && item.initialiser)
      noteInitialiser(meaning.variable, action);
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
  else if (type.kind === "function")
    declareFunctions(c, { ...node, declarators: [item] }, "public");
  else if (!routine || storage === "static" || storage === "extern")
    return declareStatic(c, type, node.specifiers, item);
  else if (isVarying(type)) return declareVarying(c, routine, type, item);
  else if (isAsInC(c, type, item)) return localVariable(c, routine, type, item);
  else return declareObject(c, routine, planVariable(c, type, item), name, name).action;
  return NOTHING;
}

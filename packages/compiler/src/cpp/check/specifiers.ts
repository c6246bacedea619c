import { fits, INT, LONG, UNSIGNED_INT, UNSIGNED_LONG, wrap } from "../../arithmetic/integers";
import { namedType } from "../../check/declarations/declarators";
import { declareOnce } from "../../check/declarations/tags";
import { integerConstant } from "../../check/expressions/constants";
import { unevaluated } from "../../check/expressions/expressions";
import { tagKey, type Meaning } from "../../check/scope";
import { isLvalue, type Unfinished } from "../../check/tree";
import { isReference, referenceTo } from "../../check/type-rules";
import type { Expression } from "../../parse/syntax";
import type { CType, IntegerType } from "../../program/types";
import type { CppSpecifier, EnumerationSpecifier } from "../parse/syntax";
import type { CppChecker } from "./checker";
import { classType } from "./classes/classes";
import type { Names } from "./entities";
import { declareName, lookUpQualified, memberOfType, typeFrom } from "./names";
import { AUTO, BOOLEAN, EXACT_AUTO, registerEnumeration } from "./types";

export function cppType(c: CppChecker, node: CppSpecifier, isAlone: boolean): CType {
  switch (node.kind) {
    case "bool":
      return BOOLEAN;
    case "auto":
      return AUTO;
    case "decltype": {
      const { operand, member: name } = node;
      const type = operand ? declaredType(c, operand) : EXACT_AUTO;
      if (!name) return type;
      return typeFrom(
        c,
        memberOfType(c, type, name, name),
        { name, templateArguments: null },
        "unknown-type",
      );
    }
    case "class":
      return classType(c, node, isAlone);
    case "enumeration":
      return enumerationType(c, node);
    case "qualified":
      return typeFrom(c, lookUpQualified(c, node.name), node.name, "unknown-type");
  }
}

/** A name gives the type that it was declared with, and any other object a reference to itself. */
function declaredType(c: CppChecker, node: Expression): CType {
  const typed = unevaluated(c, node);
  const isName = node.kind === "name" || node.kind === "qualified" || node.kind === "member";
  const isReferent = typed.kind === "pointee" && isReference(typed.pointer.type);
  if (isReferent) return typed.pointer.type;
  return !isName && isLvalue(typed) ? referenceTo(typed.type) : typed.type;
}

function enumerationType(c: CppChecker, node: EnumerationSpecifier): CType {
  const { tag, isScoped, span } = node;
  const written = node.underlying && namedType(c, node.underlying);
  if (written && written.kind !== "integer") throw c.findings.refuse("bad-specifiers", span);
  const enumerators = new Map<string, bigint>();
  const type: Unfinished<IntegerType> = { ...(written ?? INT), alias: tag?.text, enumerators };
  const names: Names = new Map();
  const key = `enum ${tag?.text}{${node.enumerators.map(({ name }) => name.text).join()}}`;
  registerEnumeration(enumerators, { key, tag: tag?.text, isScoped, names });

  const declareAll = (): void => {
    let next = 0n;
    for (const { name, value: given } of node.enumerators) {
      const value = (given && c.attempt(() => integerConstant(c, given))) ?? next;
      enumerators.set(name.text, value);
      if (!written && !fits(value, type)) Object.assign(type, widened([...enumerators.values()]));
      const meaning: Meaning = { kind: "enumerator", type, value: wrap(value, type) };
      c.attempt(() => declareOnce(c, name, meaning));
      names.set(name.text, meaning);
      next = value + 1n;
    }
  };
  if (isScoped) c.scope.inBlock(declareAll);
  else declareAll();
  if (tag) {
    const meaning: Meaning = { kind: "type", type };
    declareName(c, tag, meaning);
    c.scope.declare(tagKey(tag.text), meaning);
  }
  return type;
}

function widened(values: readonly bigint[]): IntegerType {
  return (
    [UNSIGNED_INT, LONG].find((type) => values.every((value) => fits(value, type))) ?? UNSIGNED_LONG
  );
}

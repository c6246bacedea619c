// Works out a variable's type and how it is made, wherever it lives.
import { requireObjectType } from "../../../check/declarations/objects";
import { innermostElement, isReference } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { InitDeclarator } from "../../../parse/syntax";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import type { ClassTemplate } from "../entities";
import { pointedTo } from "../expressions/member-pointers";
import { withLength } from "../objects/braces";
import { defaultInitialiser, initialiser } from "../objects/construction";
import { lvalueOf, type Make } from "../objects/lifetimes";
import { initialiserOf, type Argument, type Given } from "../overloading/arguments";
import { requireValue, unchosenFunction } from "../overloading/function-values";
import { deduceAuto } from "../templates/deduction";
import { instanceOf } from "../templates/instances";
import { hasAuto, isPlain, isSame, isTrivial, valueType } from "../types";
import { withBitReference } from "./bit-references";

/** Whether the declaration means in C++ just what it means in C. */
export function isAsInC(
  c: CppChecker,
  type: CType,
  { declarator, initialiser: written }: InitDeclarator,
): boolean {
  c.opened(innermostElement(type), declarator.name);
  if (hasAuto(type) || written?.kind === "parenthesised") return false;
  if (pointedTo(innermostElement(type))) return false;
  if (written?.kind === "list" && written.items.some(({ kind }) => kind === "expansion"))
    return false;
  if (written && written.kind !== "list" && unchosenFunction(c, written)) return false;
  return (
    isPlain(type) ||
    (!written &&
      type.kind !== "pointer" &&
      isTrivial(type, "default") &&
      isTrivial(type, "destroy") &&
      isTrivial(type, "copy"))
  );
}

export interface Planned {
  readonly type: CType;
  /** Call it once the name is declared, since an initialiser can mention its own variable. */
  readonly maker: () => Make;
}

export function planVariable(
  c: CppChecker,
  declared: CType,
  { declarator: { name }, initialiser: written }: InitDeclarator,
): Planned {
  const isOpen = hasAuto(declared) || (declared.kind === "array" && declared.length === null);
  if (written && isOpen) return planGiven(c, declared, initialiserOf(c, written), name);
  if (hasAuto(declared)) throw c.findings.refuse("missing-initialiser", name, { name: name.text });
  requireObjectType(c, declared, name, false);
  const maker = (): Make =>
    written
      ? initialiser(c, declared, initialiserOf(c, written), name)
      : defaultInitialiser(c, declared, name.text, name);
  return { type: declared, maker };
}

export function planGiven(c: CppChecker, declared: CType, given: Given, span: Span): Planned {
  let type = declared;
  const list =
    hasAuto(declared) &&
    given.kind === "braces" &&
    given.items.length > 1 &&
    c.shared.library?.get("initializer_list");
  if (list && list.kind === "template") type = listOf(c, list, given.items, span);
  else if (hasAuto(declared)) {
    const value = "items" in given ? given.items.length === 1 && given.items[0] : given;
    if (!value || value.kind === "braces") throw c.findings.refuse("cannot-deduce", span);
    requireValue(c, value);
    // `auto &&` keeps a temporary, which is as good as a variable of its own.
    const isKept = isReference(declared) && !lvalueOf(c, value);
    type = withBitReference(deduceAuto(c, isKept ? declared.target : declared, value), value);
  } else if (declared.kind === "array" && declared.length === null && given.kind === "braces")
    type = withLength(c, declared, given);
  requireObjectType(c, type, span, false);
  c.requireComplete(type, span);
  c.requireRoom(type, span);
  return { type, maker: () => initialiser(c, type, given, span) };
}

/** The type of `auto all = {1, 2}`. */
function listOf(c: CppChecker, list: ClassTemplate, items: readonly Argument[], span: Span): CType {
  const types = items.flatMap((item) => (item.kind === "braces" ? [] : valueType(item.type)));
  if (types.length < items.length || !types.every((type) => isSame(type, types[0])))
    throw c.findings.refuse("cannot-deduce", span);
  return instanceOf(c, list, [{ kind: "type", type: types[0] }], 1, span).type;
}

// Finds what a name means, in the blocks and classes around it, in the file, and in `std`.
import { namedType } from "../../check/declarations/declarators";
import { tagKey, type Meaning } from "../../check/scope";
import { SKIP } from "../../finding";
import { LIBRARY } from "../../headers/library";
import type { Token } from "../../lex/token";
import type { Declarator } from "../../parse/syntax";
import { typeName } from "../../program/type-name";
import type { CType } from "../../program/types";
import type { NamePart, QualifiedName } from "../parse/syntax";
import type { CppChecker } from "./checker";
import type { Callable, ClassInfo, ClassTemplate, Namespace } from "./entities";
import { doubtName, isUnincluded } from "./leniency/names";
import { withDirectives } from "./namespaces";
import { inAlias, instantiateClass } from "./templates/instances";
import { classOf, enumerationOf } from "./types";
import { unknownMember, unknownName } from "./unknown-names";

/** Functions of one name overload each other across the file and `std`. All else hides. */
export function merged(
  first: Meaning | undefined,
  second: Meaning | undefined,
): Meaning | undefined {
  if (first === second || first?.kind !== "overloads" || second?.kind !== "overloads")
    return first ?? second;
  return { kind: "overloads", callables: distinct([...first.callables, ...second.callables]) };
}

export function distinct(callables: readonly Callable[]): Callable[] {
  const symbols = new Set();
  return callables.filter(({ symbol }) => !symbols.has(symbol) && symbols.add(symbol));
}

function withStd(c: CppChecker, name: string, own: Meaning | undefined): Meaning | undefined {
  const { std, isUsingStd, usedNames } = c.environment.unit;
  if (own && (own.kind !== "overloads" || own.callables.some(({ owner }) => owner))) return own;
  if (own && isUnincluded(c, name)) return own;
  // The C headers bring their overloads, such as `abs` of a `double`, with them.
  const isVisible = isUsingStd || usedNames.has(name) || (own && LIBRARY.has(name));
  return isVisible ? merged(own, std?.get(name)) : own;
}

export function lookUp(c: CppChecker, name: string): Meaning | undefined {
  const meaning = withDirectives((one) => c.scope.find(one), name);
  const { owner } = c.environment;
  // g++ does not look into a base that depends on a template's parameters. Here it comes last.
  if (owner?.dependentNames.has(name) && meaning === owner.inherited.get(name))
    return lookUp(c.in(owner.environment), name) ?? meaning;
  return withStd(c, name, meaning);
}

/** Never undefined: a name that means nothing is refused. */
export function lookUpQualified(c: CppChecker, name: QualifiedName): Meaning {
  const { qualifiers, isGlobal } = name;
  const isStd = qualifiers.at(0)?.name.text === "std";
  const [first, ...rest] = [...qualifiers.slice(isStd ? 1 : 0), name];
  const { text } = first.name;
  const { std, file, spaces } = c.environment.unit;
  let meaning: Meaning | undefined;
  if (isStd)
    meaning = merged(std?.get(text), spaces.get("std::")?.names.get(text) ?? file.get(text));
  else if (isGlobal)
    meaning = withStd(
      c,
      text,
      withDirectives((one) => file.get(one), text),
    );
  else meaning = lookUp(c, text);
  if (!meaning) throw unknownName(c, text, first.name, isStd);
  doubtName(c, text, meaning, isStd || isGlobal, first.name);
  let owner: NamePart = first;
  for (const part of rest) {
    // A variable of the same name does not hide a class before `::`.
    if (meaning.kind === "variable") meaning = c.scope.find(tagKey(owner.name.text)) ?? meaning;
    meaning =
      meaning.kind === "namespace"
        ? memberOfNamespace(c, meaning, part.name, owner.name)
        : memberOfType(c, typeFrom(c, meaning, owner, "not-class"), part.name, owner.name);
    owner = part;
  }
  return meaning;
}

/** The class before `::` in a declarator. Null if there is none. */
export function ownerOf(c: CppChecker, { owner, span }: Declarator): ClassInfo | null {
  const last = owner?.at(-1);
  if (!owner || !last) return null;
  const meaning = lookUpQualified(c, {
    ...last,
    qualifiers: owner.slice(0, -1),
    isGlobal: false,
    span,
  });
  const tagged = meaning.kind === "variable" ? c.scope.find(tagKey(last.name.text)) : undefined;
  const type = typeFrom(c, tagged ?? meaning, last, "not-class");
  c.requireComplete(type, last.name);
  const info = classOf(type);
  if (!info) throw c.findings.refuse("not-class", last.name, { name: last.name.text });
  return info;
}

/** The type that a name stands for, with the template arguments written after it. */
export function typeFrom(
  c: CppChecker,
  meaning: Meaning,
  { name, templateArguments }: NamePart,
  problem: "not-class" | "unknown-type",
): CType {
  if (meaning.kind === "broken") throw SKIP;
  if (meaning.kind === "alias" && !meaning.value)
    return namedType(inAlias(c, meaning, templateArguments, name), meaning.written);
  if (meaning.kind === "pack") throw c.findings.refuse("misplaced-pack", name);
  if (meaning.kind === "template")
    return instantiateClass(c, meaning, templateArguments, name).type;
  if (meaning.kind !== "type") throw c.findings.refuse(problem, name, { name: name.text });
  if (!templateArguments) return meaning.type;
  // Inside a class template, its name is both the class and the template.
  const template = templateOf(meaning);
  if (!template) throw c.findings.refuse("template-arguments", name, { name: name.text });
  return instantiateClass(c, template, templateArguments, name).type;
}

export function templateOf(meaning: Meaning | undefined): ClassTemplate | undefined {
  if (meaning?.kind === "type") return classOf(meaning.type)?.instance?.template;
  return meaning?.kind === "template" ? meaning : undefined;
}

function memberOfNamespace(
  c: CppChecker,
  { names }: Namespace,
  name: Token,
  owner: Token,
): Meaning {
  const meaning = withDirectives((one) => names.get(one), name.text);
  if (meaning) return meaning;
  throw c.findings.refuse("no-such-member", name, { type: owner.text, name: name.text });
}

export function memberOfType(c: CppChecker, type: CType, name: Token, owner: Token): Meaning {
  const info = c.opened(type, owner);
  if (info) return findMember(c, info, name);
  const names = enumerationOf(type)?.names;
  if (!names) throw c.findings.refuse("not-class", owner, { name: owner.text });
  const meaning = names.get(name.text);
  if (meaning) return meaning;
  throw c.findings.refuse("no-such-member", name, { type: typeName(type), name: name.text });
}

export function findMember(c: CppChecker, info: ClassInfo, name: Token): Meaning {
  const meaning = info.names.get(name.text) ?? info.inherited.get(name.text);
  if (meaning) return meaning;
  if (!info.node) c.requireComplete(info.type, name);
  throw unknownMember(c, info, name);
}

/** A variable or a function may take over the name of a class, which `struct` still reaches. */
export function declareName(c: CppChecker, name: Token, meaning: Meaning): void {
  const earlier = c.scope.findHere(name.text);

  if (earlier && earlier.kind !== "broken" && earlier !== c.scope.findHere(tagKey(name.text))) {
    throw c.findings.refuse("redefinition", name, { name: name.text });
  }
  c.scope.declare(name.text, meaning);
}

/** Whether it is a field or a method, and so needs an object. */
export function isInstanceMember(meaning: Meaning | undefined): boolean {
  if (meaning?.kind !== "overloads") return meaning?.kind === "field";
  return meaning.callables.some(({ role }) => role === "method");
}

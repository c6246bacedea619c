// Namespaces, and the `using` that brings their names into view.
import type { Meaning } from "../../check/scope";
import type { Declarator } from "../../parse/syntax";
import type { NamespaceDefinition, QualifiedName, Using } from "../parse/syntax";
import type { CppChecker } from "./checker";
import { namesConstructors } from "./classes/bases";
import { declareWithMethods } from "./declarations";
import type { Names, Namespace } from "./entities";
import { declareName, lookUpQualified, merged } from "./names";
import { unknownName } from "./unknown-names";

/** A scope keeps its directives under a key that no name can have. */
const DIRECTIVES = " using";

export function defineNamespace(
  c: CppChecker,
  { name, isInline, items }: NamespaceDefinition,
): void {
  const { space: outer, unit } = c.environment;
  const prefix = (outer?.prefix ?? "") + (name ? `${name.text}::` : "");
  const key = name ? prefix : `${prefix} `;
  let space = unit.spaces.get(key);
  if (!space) {
    const names: Names = new Map();
    const library = prefix === "std::" && unit.std ? [unit.std] : [];
    const blocks = [...(outer?.blocks ?? library), names];
    space = {
      kind: "namespace",
      prefix,
      isUnnamed: !name || outer?.isUnnamed === true,
      names,
      blocks,
    };
    unit.spaces.set(key, space);
    if (name) declareName(c, name, space);
    if (!name || isInline) addDirective(c, space);
  }
  const inner = c.inNamespace(space);
  for (const item of items) declareWithMethods(inner, item);
}

export function namespaceNamed(c: CppChecker, name: QualifiedName): Namespace {
  const meaning = lookUpQualified(c, name);
  if (meaning.kind === "namespace") return meaning;
  throw c.findings.refuse("not-class", name.span, { name: name.name.text });
}

function spacesIn(meaning: Meaning | undefined): readonly Namespace[] {
  return meaning?.kind === "directives" ? meaning.spaces : [];
}

function addDirective(c: CppChecker, space: Namespace): void {
  const spaces = [
    ...spacesIn(c.scope.find(DIRECTIVES)),
    space,
    ...spacesIn(space.names.get(DIRECTIVES)),
  ];
  c.scope.declare(DIRECTIVES, { kind: "directives", spaces: [...new Set(spaces)] });
}

/** What the name means in a scope, given what that scope declares itself and its directives. */
export function withDirectives(
  find: (name: string) => Meaning | undefined,
  name: string,
): Meaning | undefined {
  const own = find(name);
  if (own && (own.kind !== "overloads" || own.callables.some(({ owner }) => owner))) return own;
  return spacesIn(find(DIRECTIVES)).reduce<Meaning | undefined>(
    (found, { names }) => merged(found, names.get(name)),
    own,
  );
}

export function using(c: CppChecker, { names, isDirective }: Using): void {
  const { unit } = c.environment;
  for (const qualified of names) {
    const { name, qualifiers } = qualified;
    const path = qualifiers.map((one) => one.name.text).join("::");
    if (isDirective && name.text === "std") unit.isUsingStd = true;
    else if (isDirective) addDirective(c, namespaceNamed(c, qualified));
    else if (c.environment.owner && namesConstructors(qualified)) continue;
    else if (path !== "std") {
      const meaning = lookUpQualified(c, qualified);
      const earlier = c.scope.findHere(name.text);
      const all = merged(earlier, meaning);
      // Later overloads must not join the list that this one was copied from.
      c.scope.declare(
        name.text,
        all?.kind === "overloads" ? { ...all, callables: [...all.callables] } : meaning,
      );
    } else if (unit.std?.get(name.text) ?? unit.file.get(name.text)) unit.usedNames.add(name.text);
    else throw unknownName(c, name.text, name, true);
  }
}

/** The namespace before the name in `int maze::solve()`. Null if that is a class, or missing. */
export function namespaceOf(c: CppChecker, { owner, span }: Declarator): Namespace | null {
  const last = owner?.at(-1);
  if (!owner || !last || owner.some(({ templateArguments }) => templateArguments)) return null;
  const meaning = lookUpQualified(c, {
    ...last,
    qualifiers: owner.slice(0, -1),
    isGlobal: false,
    span,
  });
  return meaning.kind === "namespace" ? meaning : null;
}

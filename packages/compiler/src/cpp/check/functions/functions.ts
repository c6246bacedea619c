// Declares functions and methods, and joins each definition to its declaration.
import { canBeMain } from "../../../check/unit";
import { LIBRARY } from "../../../headers/library";
import type { Span } from "../../../lex/source-text";
import type {
  Declaration,
  FunctionDefinition,
  InitDeclarator,
  NamedDeclarator,
} from "../../../parse/syntax";
import { typeName } from "../../../program/type-name";
import type { Access, TemplateParameter } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { isOnDemand } from "../classes/classes";
import { inside, type Callable, type ClassInfo, type Heading } from "../entities";
import { doubtHeading } from "../leniency/declarations";
import { declareName, ownerOf } from "../names";
import { keyOf } from "../types";
import { checkBody } from "./bodies";
import { requireSoundHeading } from "./headings";
import {
  isConstMethod,
  isStructor,
  overloadKey,
  parametersOf,
  redeclares,
  signatureOf,
  typeOfHeading,
} from "./signatures";

export function newCallable(
  facts: Pick<Callable, "name" | "span" | "role" | "owner"> & Partial<Callable>,
): Callable {
  const { name, owner } = facts;
  return {
    symbol: { name: owner ? `${typeName(owner.type)}::${name}` : name, definition: null },
    heading: null,
    type: null,
    fallbacks: [],
    body: null,
    special: null,
    isConst: false,
    access: "public",
    isDeleted: false,
    isPure: false,
    slot: null,
    forwardsTo: null,
    instances: new Map(),
    madeFrom: null,
    isChecked: false,
    ...facts,
  };
}

export function declareFunctions(
  c: CppChecker,
  node: Declaration | FunctionDefinition,
  access: Access,
  generic: readonly TemplateParameter[] | null = null,
): void {
  const { specifiers } = node;
  const items: readonly InitDeclarator[] =
    node.kind === "function"
      ? [{ declarator: node.declarator, initialiser: null }]
      : node.declarators;
  for (const item of items) {
    const { declarator, initialiser } = item;
    const { name } = declarator;
    if (initialiser) throw c.findings.refuse("misplaced-initialiser", name, { name: name.text });
    const around = c.frame ? null : c.environment.owner;
    if (around && specifiers.isFriend) {
      around.friends.add(name.text);
      if (
        node.kind !== "function" &&
        (declarator.owner || declarator.templateArguments || generic || isOnDemand(c))
      )
        continue;
    }

    const owner = ownerOf(c, declarator);
    const environment = owner ? inside(owner, c.environment.unit) : c.here;
    const heading: Heading = { specifiers, declarator, environment, generic };
    let callable: Callable;
    if (owner) callable = findMethod(c, owner, heading, declarator);
    else if (around && !specifiers.isFriend) callable = addMethod(c, around, heading, item, access);
    else callable = addFunction(c, heading, item);
    if (!name.source.isSystem) doubtHeading(c, callable, heading, name);
    parametersOf(declarator).forEach(({ fallback }, i) => (callable.fallbacks[i] ??= fallback));
    requireSoundHeading(c, callable, heading, name);
    if (owner && item.body === "default") callable.special = defaulted(callable);
    if (node.kind === "function") define(c, callable, node, heading);
  }
}

function defaulted({ role, heading }: Callable): Callable["special"] {
  if (role !== "constructor") return role === "destructor" ? "destroy" : "assign";
  return heading && parametersOf(heading.declarator).length > 0 ? "copy" : "default";
}

export function define(
  c: CppChecker,
  callable: Callable,
  node: FunctionDefinition,
  { environment, generic }: Heading,
): void {
  const { name } = node.declarator;
  if (callable.body) {
    const isElsewhere = callable.body.environment.unit !== environment.unit;
    const { isInline, storage, isFriend } = node.specifiers;
    if ((isElsewhere && (generic || isInline || storage)) || (isFriend && generic)) return;
    throw c.findings.refuse(isElsewhere ? "multiple-definition" : "redefinition", name, {
      name: callable.symbol.name,
    });
  }
  callable.body = { node, environment, generic };
  if (generic || isOnDemand(c)) return;
  if (c.environment.owner) c.shared.waiting.push(callable);
  else checkBody(c, callable);
}

export function findMethod(
  c: CppChecker,
  owner: ClassInfo,
  heading: Heading,
  { name }: NamedDeclarator,
): Callable {
  const named = owner.names.get(name.text);
  const { constructors, conversions, destructor } = owner;
  const all = [
    ...(named?.kind === "overloads" ? named.callables : []),
    ...constructors,
    ...conversions,
    ...(destructor ? [destructor] : []),
  ];
  const callable = all.find((one) => one.owner === owner && redeclares(c, heading, one));
  if (!callable)
    throw c.findings.refuse("undeclared-member", name, {
      name: name.text,
      type: typeName(owner.type),
    });
  requireSameResult(c, callable, heading, name);
  return callable;
}

function requireSameResult(c: CppChecker, callable: Callable, heading: Heading, span: Span): void {
  if (heading.generic || heading === callable.heading || callable.isChecked) return;
  const [earlier, type] = [signatureOf(c, callable), typeOfHeading(c, heading)];
  if (keyOf(earlier.result) === keyOf(type.result)) return;
  throw c.findings.refuse("conflicting-types", span, {
    name: callable.name,
    earlier: typeName(earlier),
    type: typeName(type),
  });
}

function addMethod(
  c: CppChecker,
  owner: ClassInfo,
  heading: Heading,
  { declarator, body }: InitDeclarator,
  access: Access,
): Callable {
  const { name } = declarator;
  let role: Callable["role"] = heading.specifiers.storage === "static" ? "function" : "method";
  if (isStructor(name.text, owner)) role = name.text === owner.name ? "constructor" : "destructor";
  const callable = newCallable({
    name: name.text,
    span: name,
    role,
    owner,
    heading,
    access,
    isConst: isConstMethod(declarator),
    isPure: body === "pure",
    isDeleted: body === "delete",
  });
  if (body === "default" && role === "method" && name.text !== "operator=")
    throw c.findings.fatal("unsupported-keyword", name, { keyword: `${name.text} = default` });
  if (body === "default") callable.special = defaulted(callable);
  if (role === "destructor") {
    if (name.text !== `~${owner.name}`)
      throw c.findings.refuse("misspelt", name, { name: name.text, near: `~${owner.name}` });
    if (owner.destructor) throw c.findings.refuse("redefinition", name, { name: name.text });
    return (owner.destructor = callable);
  }
  const isEager = !isOnDemand(c) && !heading.generic;
  if (isEager) signatureOf(c, callable);
  let siblings = role === "constructor" ? owner.constructors : owner.conversions;
  if (role !== "constructor" && !declarator.conversion) {
    const earlier = owner.names.get(name.text);
    siblings = earlier?.kind === "overloads" ? earlier.callables : [];
    if (earlier?.kind === "overloads") owner.names.delete(name.text);
    declareName(c, name, { kind: "overloads", callables: siblings });
  }
  if (isEager && siblings.some((one) => one.owner === owner && redeclares(c, heading, one)))
    throw c.findings.refuse("redefinition", name, { name: name.text });
  siblings.push(callable);
  return callable;
}

function addFunction(
  c: CppChecker,
  heading: Heading,
  { declarator: { name, span }, body }: InitDeclarator,
): Callable {
  const { text } = name;
  const { isFriend, storage } = heading.specifiers;
  const isOperator = name.kind === "keyword";
  const { space } = c.environment;
  const full = (space?.prefix ?? "") + text;
  const fresh = newCallable({
    name: text,
    span: name,
    role: "function",
    owner: null,
    heading,
    symbol: { name: name.source.isSystem ? text : full, definition: null },
    isDeleted: body === "delete",
  });
  const key = overloadKey(c, heading, fresh);
  if (full === "main" && !canBeMain(signatureOf(c, fresh)))
    throw c.findings.refuse("bad-main", span);

  // Wherever a function is declared, it belongs to the namespace or the file.
  const file = c.inNamespace(space);
  const earlier = file.scope.findHere(text);
  const siblings = earlier?.kind === "overloads" ? earlier.callables : [];
  if (earlier?.kind !== "overloads")
    declareName(file, name, { kind: "overloads", callables: siblings });

  const isOwn = name.source.isSystem || ((storage === "static" || space?.isUnnamed) && !isOperator);
  const shared = (isOwn ? undefined : c.shared.functions.get(full)) ?? new Map<string, Callable>();
  c.shared.spend(siblings.length, name);
  const known =
    siblings.find((one) => one.heading && overloadKey(c, one.heading, one) === key) ??
    shared.get(key);
  const isKnownToC =
    isBuiltIn(name) ||
    (!isOwn &&
      !space &&
      !heading.generic &&
      (LIBRARY.has(text) ? isLibraryType(c, fresh) : shared.size === 0));
  const callable =
    known ?? (isKnownToC ? { ...fresh, symbol: c.linker.externalFunction(text) } : fresh);
  if (known) requireSameResult(c, known, heading, name);
  if (!isOwn) c.shared.functions.set(full, shared.set(key, callable));
  if (!siblings.includes(callable)) siblings.push(callable);
  if (isOperator || isFriend)
    c.shared.associated.set(
      text,
      (c.shared.associated.get(text) ?? new Set<Callable>()).add(callable),
    );
  return callable;
}

/** All of a built-in header is placed at the directive that included it. */
export function isBuiltIn({ source, start }: Span): boolean {
  return source.text[start] === "#";
}

function isLibraryType(c: CppChecker, callable: Callable): boolean {
  const library = LIBRARY.get(callable.name);
  return library !== undefined && keyOf(library.type) === keyOf(signatureOf(c, callable));
}

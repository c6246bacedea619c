// A function's type: as it is written, as overloads differ by it, and as the machine calls it.
import { derivedType, namedType } from "../../../check/declarations/declarators";
import { specifiedType } from "../../../check/declarations/specifiers";
import { declareOnce } from "../../../check/declarations/tags";
import { requireFixed } from "../../../check/declarations/varying";
import { newLocal } from "../../../check/tree";
import { constOf, pointerTo, storageOf, VOID } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { Declarator, FunctionDerivation, TypeName } from "../../../parse/syntax";
import type { Local } from "../../../program/program";
import type { CType, FunctionType } from "../../../program/types";
import type { CppChecker } from "../checker";
import type { Callable, ClassInfo, Heading } from "../entities";

import { shapeOf } from "../templates/shapes";
import { travelsByAddress, unqualifiedKey } from "../types";

export function signatureOf(c: CppChecker, callable: Callable): FunctionType {
  // A callable that nobody wrote is made with its type.
  return (callable.type ??= typeOfHeading(c, callable.heading as Heading));
}

export function typeOfHeading(
  outer: CppChecker,
  { specifiers, declarator, environment }: Heading,
): FunctionType {
  const c = outer.in(environment);
  const { name, conversion, derivations, span } = declarator;
  let base: CType = VOID;
  if (conversion) base = namedType(c, conversion);
  else if (
    specifiers.named ||
    specifiers.words.length > 0 ||
    !isStructor(name?.text ?? "", environment.owner)
  )
    base = specifiedType(c, specifiers);
  const type = derivedType(c, base, declarator);
  const last = derivations.at(-1);
  if (type.kind !== "function" || last?.kind !== "function")
    throw c.findings.refuse("not-function", span, { text: name?.text ?? "" });
  for (const parameter of type.parameters ?? []) requireFixed(c, parameter, span);
  const { result } = last;
  if (!result) return type;
  return c.scope.inBlock(() => {
    declareParameters(c, last.parameters ?? [], type.parameters ?? [], span);
    return { ...type, result: namedType(c, result) };
  });
}

export function isStructor(name: string, owner: ClassInfo | null): boolean {
  return name === owner?.name || name.startsWith("~");
}

/** As the machine calls it: with `this` first, and last the address that a result is made at. */
export function loweredType(
  c: CppChecker,
  type: FunctionType,
  self: CType | null,
  span: Span,
): FunctionType {
  const { result } = type;
  const parameters = (type.parameters ?? []).map((parameter) => {
    c.requireComplete(parameter, span);
    return travelsByAddress(parameter) ? storageOf(parameter) : parameter;
  });
  if (self) parameters.unshift(pointerTo(self));
  if (result.kind !== "void") c.requireComplete(result, span);
  if (!travelsByAddress(result)) return { ...type, parameters };
  return { ...type, result: VOID, parameters: [...parameters, pointerTo(result)] };
}

export function isConstMethod({ derivations }: Heading["declarator"]): boolean {
  const last = derivations.at(-1);
  return last?.kind === "function" && last.isConst === true;
}

/** Equal for two declarations of one function. */
export function overloadKey(c: CppChecker, heading: Heading, known?: Callable): string {
  const { declarator, generic } = heading;
  const suffix = isConstMethod(declarator) ? " const" : "";
  if (generic) return shapeOf(parametersOf(declarator), generic) + suffix;
  const type = known ? signatureOf(c, known) : typeOfHeading(c, heading);
  return unqualifiedKey(declarator.conversion ? type : { ...type, result: VOID }) + suffix;
}

/** Whether the heading declares the callable again. */
export function redeclares(c: CppChecker, heading: Heading, callable: Callable): boolean {
  const { name, heading: first } = callable;
  if (!first || name !== heading.declarator.name?.text) return false;
  return overloadKey(c, first, callable) === overloadKey(c, heading);
}

export function selfType({ role, owner, isConst }: Callable): CType | null {
  if (role === "function" || !owner) return null;
  return isConst ? constOf(owner.type) : owner.type;
}

export function parametersOf({ derivations }: Declarator): readonly TypeName[] {
  const last = derivations.at(-1);
  return (last?.kind === "function" && last.parameters) || [];
}

/** What is written in and after its brackets. Null if nobody wrote it. */
export function derivationOf({ heading }: Callable): FunctionDerivation | null {
  const last = heading?.declarator.derivations.at(-1);
  return last?.kind === "function" ? last : null;
}

export function isNoexcept(callable: Callable): boolean {
  return derivationOf(callable)?.isNoexcept ?? false;
}

/** Declares a variable for each parameter. Those of a pack are shown as `rest[0]` and so on. */
export function declareParameters(
  c: CppChecker,
  nodes: readonly TypeName[],
  types: readonly CType[],
  span: Span,
  adjusted: (type: CType, node: TypeName | undefined) => CType = (type) => type,
): Local[] {
  const pack = nodes.findIndex(({ packs }) => packs);
  const meanings = types.map((declared, i) => {
    const isPacked = pack >= 0 && i >= pack;
    const node = nodes.at(isPacked ? pack : i);
    const name = node?.declarator.name;
    const type = adjusted(declared, node);
    const shown = name && (isPacked ? `${name.text}[${i - pack}]` : name.text);
    const variable = newLocal(shown ?? null, type, name ?? span);
    const meaning = { kind: "variable", variable, type } as const;
    if (name && shown) declareOnce(c, { ...name, text: shown }, meaning);
    return meaning;
  });
  const name = pack >= 0 && nodes[pack].declarator.name;
  if (name) declareOnce(c, name, { kind: "pack", items: meanings.slice(pack) });
  return meanings.map(({ variable }) => variable);
}

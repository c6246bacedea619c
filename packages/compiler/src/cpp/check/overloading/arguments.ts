// What is given to a call or an initialisation: checked, but not yet converted.
import { expression } from "../../../check/expressions/expressions";
import type { Typed } from "../../../check/tree";
import type { Span } from "../../../lex/source-text";
import type { Initialiser, InitialiserList } from "../../../parse/syntax";
import { typeName } from "../../../program/type-name";
import type { CppChecker } from "../checker";
import { expanded } from "../templates/packs";
import { valueType } from "../types";
import type { Match } from "./conversions";
import { unchosenFunction } from "./function-values";

/** Braces have no type until they meet one. */
export interface Braces {
  readonly kind: "braces";
  readonly items: readonly Argument[];
  readonly span: Span;
  /** By type. Without it, nested braces would be tried against each constructor at each level. */
  readonly matches: Map<string, Match | null>;
}

export type Argument = Typed | Braces;

/** `T x = given` takes an argument, and `T x(given, …)` a list of them. */
export type Given = Argument | { readonly kind: "direct"; readonly items: readonly Argument[] };

export function argumentOf(c: CppChecker, node: Initialiser): Argument {
  if (node.kind === "braces") return bracesOf(c, node.list);
  if (node.kind === "list") return bracesOf(c, node);
  return unchosenFunction(c, node) ?? expression(c, node);
}

/** A list of arguments, with its packs expanded. */
export function argumentsOf(c: CppChecker, nodes: InitialiserList["items"]): Argument[] {
  return nodes.flatMap((node) => {
    if (node.kind === "designated") throw c.findings.refuse("unsupported-designator", node.span);
    if (node.kind !== "expansion") return argumentOf(c, node);
    return expanded(c, node.packs, () => argumentOf(c, node.pattern));
  });
}

function bracesOf(c: CppChecker, { items, span }: InitialiserList): Braces {
  return { kind: "braces", items: argumentsOf(c, items), span, matches: new Map() };
}

export function initialiserOf(c: CppChecker, node: Initialiser): Given {
  if (node.kind !== "parenthesised") return argumentOf(c, node);
  return { kind: "direct", items: argumentsOf(c, node.operands) };
}

export function typeText(given: Argument): string {
  return given.kind === "braces"
    ? `{${given.items.slice(0, 8).map(typeText).join(", ")}}`
    : typeName(given.type.kind === "array" ? valueType(given.type) : given.type);
}

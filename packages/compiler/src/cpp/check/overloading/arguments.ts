// What is given to a call or an initialisation: checked, but not yet converted.
import { expression } from "../../../check/expressions/expressions";
import type { Typed } from "../../../check/tree";
import type { Span } from "../../../lex/source-text";
import type { Initialiser, InitialiserList } from "../../../parse/syntax";
import { typeName } from "../../../program/type-name";
import type { CppChecker } from "../checker";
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

function bracesOf(c: CppChecker, { items, span }: InitialiserList): Braces {
  const checked = items.map((item) => {
    if (item.kind === "designated") throw c.findings.refuse("unsupported-designator", item.span);
    return argumentOf(c, item);
  });
  return { kind: "braces", items: checked, span, matches: new Map() };
}

export function initialiserOf(c: CppChecker, node: Initialiser): Given {
  if (node.kind !== "parenthesised") return argumentOf(c, node);
  return { kind: "direct", items: node.operands.map((operand) => argumentOf(c, operand)) };
}

export function typeText(given: Argument): string {
  return given.kind === "braces"
    ? `{${given.items.slice(0, 8).map(typeText).join(", ")}}`
    : typeName(given.type.kind === "array" ? valueType(given.type) : given.type);
}

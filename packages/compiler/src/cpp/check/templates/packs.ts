// Repeats a pattern for each item of the packs that it names.
import { SIZE } from "../../../arithmetic/integers";
import { cast, comma, constant } from "../../../check/build";
import { asEffect } from "../../../check/expressions/conversions";
import { expression } from "../../../check/expressions/expressions";
import type { Typed } from "../../../check/tree";
import { VOID } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { Token } from "../../../lex/token";
import type { Comparison, Operator } from "../../../program/code";
import type { Fold, Packs } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import type { Pack } from "../entities";
import { binary, logicalOperation } from "../expressions/operators";
import { noEffect } from "../objects/effects";
import { BOOLEAN } from "../types";

/** While a name stands for one item, the whole pack is kept under this key. */
const wholeKey = (name: string): string => `...${name}`;

function packNamed(c: CppChecker, name: string): Pack | null {
  const meaning = [c.scope.find(name), c.scope.find(wholeKey(name))].find(
    (one) => one?.kind === "pack",
  );
  return meaning ?? null;
}

export function expanded<T>(c: CppChecker, { names, span }: Packs, work: () => T): T[] {
  const packs = names.flatMap((name) => {
    const pack = packNamed(c, name);
    return pack ? { name, pack } : [];
  });
  const length = packs.at(0)?.pack.items.length;
  if (length === undefined || packs.some(({ pack }) => pack.items.length !== length))
    throw c.findings.refuse("misplaced-pack", span);
  return Array.from({ length }, (_, i) =>
    c.scope.inBlock(() => {
      // The debugger knows the items by their own names, so these stay out of its chain.
      const { chain } = c.scope;
      for (const { name, pack } of packs) {
        c.scope.declare(name, pack.items[i]);
        c.scope.declare(wholeKey(name), pack);
      }
      c.scope.chain = chain;
      return work();
    }),
  );
}

export function packSizeOf(c: CppChecker, name: Token, span: Span): Typed {
  const pack = packNamed(c, name.text);
  if (!pack) throw c.findings.refuse("misplaced-pack", name);
  return constant(BigInt(pack.items.length), SIZE, span);
}

export function folded(c: CppChecker, { operator: { text }, first, last, span }: Fold): Typed {
  const isFromRight = first?.packs.names.some((name) => packNamed(c, name)) ?? false;
  const items = [first, last].flatMap((end) => {
    if (!end) return [];
    const check = (): Typed => expression(c, end.pattern);
    return (end === first) === isFromRight ? expanded(c, end.packs, check) : check();
  });
  const combine = (left: Typed, right: Typed): Typed => {
    if (text === ",") return comma(asEffect(c, left), right, span);
    if (text === "&&" || text === "||") return logicalOperation(c, text, left, right, span);
    return binary(c, text as Operator | Comparison, left, right, span);
  };
  if (items.length > 0)
    return isFromRight
      ? items.reduceRight((right, left) => combine(left, right))
      : items.reduce(combine);
  if (text === ",") return cast(noEffect(span), VOID, span);
  if (text === "&&" || text === "||") return constant(BigInt(text === "&&"), BOOLEAN, span);
  throw c.findings.refuse("misplaced-pack", span);
}

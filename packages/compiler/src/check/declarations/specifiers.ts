import { DOUBLE, FLOAT, LONG_DOUBLE } from "../../arithmetic/floats";
import * as integers from "../../arithmetic/integers";
import type { CppSpecifier } from "../../cpp/parse/syntax";
import { SKIP } from "../../finding";
import { textOf } from "../../lex/source-text";
import type { Specifiers } from "../../parse/syntax";
import type { CType } from "../../program/types";
import type { Checker } from "../checker";
import { unevaluated } from "../expressions/expressions";
import { constOf, VOID } from "../type-rules";
import { namedType } from "./declarators";
import { enumType, structType } from "./tags";

const SPELLINGS: readonly (readonly [CType, string])[] = [
  [VOID, "void"],
  [FLOAT, "float"],
  [DOUBLE, "double"],
  [LONG_DOUBLE, "long double"],
  [integers.BOOL, "_Bool"],
  [integers.CHAR, "char"],
  [integers.SIGNED_CHAR, "signed char"],
  [integers.UNSIGNED_CHAR, "unsigned char"],
  [integers.SHORT, "short, short int, signed short, signed short int"],
  [integers.UNSIGNED_SHORT, "unsigned short, unsigned short int"],
  [integers.INT, "int, signed, signed int"],
  [integers.UNSIGNED_INT, "unsigned, unsigned int"],
  [integers.LONG, "long, long int, signed long, signed long int"],
  [integers.UNSIGNED_LONG, "unsigned long, unsigned long int"],
  [integers.LONG_LONG, "long long, long long int, signed long long, signed long long int"],
  [integers.UNSIGNED_LONG_LONG, "unsigned long long, unsigned long long int"],
];

/** The words of a type may come in any order. */
function keyOf(words: readonly string[]): string {
  return [...words].sort().join(" ");
}

const BASIC_TYPES: ReadonlyMap<string, CType> = new Map(
  SPELLINGS.flatMap(([type, list]) => list.split(", ").map((one) => [keyOf(one.split(" ")), type])),
);

/** `isAlone` marks `struct Node;`, which declares the tag afresh. */
export function specifiedType(c: Checker, specifiers: Specifiers, isAlone = false): CType {
  const type = unqualifiedType(c, specifiers, isAlone);
  return specifiers.isConst ? constOf(type) : type;
}

function unqualifiedType(
  c: Checker,
  { words, named, storage, span }: Specifiers,
  isAlone: boolean,
): CType {
  if (words.length > 0) {
    const type = BASIC_TYPES.get(keyOf(words));
    if (named || !type) throw c.findings.refuse("bad-specifiers", span);
    return type;
  }
  if (!named) {
    // Even g++ lets `main` go without a type.
    if (textOf(span) === "main") c.findings.warn("implicit-int", span);
    else c.doubt("implicit-int", span);
    return integers.INT;
  }
  if (named.kind === "enum") return enumType(c, named, isAlone || storage === "typedef");
  if (named.kind === "typeof") {
    const { operand } = named;
    return "specifiers" in operand ? namedType(c, operand) : unevaluated(c, operand).type;
  }
  if (named.kind === "struct" || named.kind === "union") return structType(c, named, isAlone);
  if (named.kind !== "typedef") {
    if (c.dialect) return c.dialect.type(named as CppSpecifier, isAlone);
    throw c.findings.fatal("cpp", span);
  }
  const meaning = c.scope.find(named.name);
  if (meaning?.kind === "type") return meaning.type;
  if (meaning?.kind === "broken") throw SKIP;
  throw c.findings.refuse("unknown-type", named.span, { name: named.name });
}

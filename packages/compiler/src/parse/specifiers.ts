import { explainUnknownName } from "../headers/missing";
import { endOf, type Span } from "../lex/source-text";
import type { Token } from "../lex/token";
import { reportUnknown } from "../near-match";
import { namedDeclarator, typeName } from "./declarators";
import { conditional, expression } from "./expressions";
import {
  FUNCTION_SPECIFIERS,
  isStorage,
  KEYWORDS,
  SPECIFIER_WORDS,
  TAG_WORDS,
  TYPE_WORDS,
  TYPEOF_WORDS,
} from "./keywords";
import { isIdentifier, type Parser } from "./parser";
import { parseOrSkip, skipStatement } from "./recovery";
import type {
  Enumerator,
  EnumSpecifier,
  MemberDeclaration,
  MemberDeclarator,
  Specifiers,
  Storage,
  StructSpecifier,
  TypeOf,
} from "./syntax";

function isSpecifier(p: Parser, token: Token): boolean {
  return (
    SPECIFIER_WORDS.has(token.text) || (isIdentifier(token) && p.roleOf(token.text) === "type")
  );
}

/** Whether an undeclared name stands where only a type could: `Foo x`, `Foo *x` or `(Foo *)`. */
function isUnknownType(p: Parser, ahead: number, isInExpression: boolean): boolean {
  const token = p.peek(ahead);
  if (!isIdentifier(token) || p.roleOf(token.text)) return false;
  let stars = 0;
  while (p.peek(ahead + stars + 1).text === "*") stars++;
  const following = p.peek(ahead + stars + 1);
  if (stars > 0 && following.text === ")") return true;
  return !isInExpression && isIdentifier(following) && following.gap !== "line";
}

export function startsSpecifiers(p: Parser): boolean {
  return isSpecifier(p, p.peek()) || isUnknownType(p, 0, false);
}

export function startsTypeName(p: Parser, ahead: number): boolean {
  if (p.dialect) return p.dialect.startsTypeName(ahead);
  return isSpecifier(p, p.peek(ahead)) || isUnknownType(p, ahead, true);
}

/** specifiers = { storage | qualifier | type-word | struct | enum | typeof | typedef-name } */
export function specifiers(p: Parser): Specifiers {
  const start = p.position;
  const words: string[] = [];
  let storage: Storage | null = null;
  let named: Specifiers["named"] = null;
  let isConst = false;
  let isInline = false;
  for (;;) {
    const token = p.peek();
    const { text } = token;
    const hasType: boolean = named !== null || words.length > 0;
    if (hasType ? !SPECIFIER_WORDS.has(text) : !startsSpecifiers(p)) break;
    if (named && (TYPE_WORDS.has(text) || TAG_WORDS.has(text) || token.gap === "line")) {
      // A new declaration follows `struct Pos { … }`, whose semicolon was forgotten.
      if (p.peek(-1).text === "}") throw p.unexpected("missing-semicolon", {}, endOf(p.peek(-1)));
    }
    if (TAG_WORDS.has(text)) {
      if (hasType) throw p.findings.refuse("bad-specifiers", token);
      named = text === "enum" ? enumSpecifier(p) : structSpecifier(p);
      continue;
    }
    if (TYPEOF_WORDS.has(text)) {
      named = typeOf(p);
      continue;
    }
    p.next();
    if (isStorage(text)) {
      if (storage) p.findings.error("bad-storage-class", token, { keyword: text });
      storage = text;
    } else if (TYPE_WORDS.has(text)) {
      words.push(text);
    } else if (isIdentifier(token)) {
      if (p.roleOf(text) !== "type") reportUnknownType(p, token);
      named = { kind: "typedef", name: text, span: token };
    }
    isConst ||= text === "const";
    isInline ||= FUNCTION_SPECIFIERS.has(text) && text.includes("inline");
  }
  const span = p.position > start ? p.spanFrom(start) : p.peek();
  return { span, storage, isConst, isInline, words, named };
}

export function reportUnknownType(p: Parser, token: Token): void {
  const name = token.text;
  if (p.unknownTypes.has(name)) return;
  p.unknownTypes.add(name);
  const keyword = p.tags.get(name);
  if (keyword) p.findings.error("missing-tag-keyword", token, { name, keyword });
  else if (!explainUnknownName(name, token, p.findings)) {
    // `Foo` is a type that is missing, and no slip for `for`.
    const keywords = [...KEYWORDS].filter(
      (word) => word === name.toLowerCase() || name === name.toLowerCase(),
    );
    reportUnknown(p.findings, "unknown-type", name, token, [...p.namesOf("type"), ...keywords]);
  }
}

/** Specifiers where leaving them out cannot mean `int`. */
export function requiredSpecifiers(p: Parser): Specifiers {
  if (startsSpecifiers(p)) return specifiers(p);
  if (!isIdentifier(p.peek())) throw p.unexpected("expected-type");
  const name = p.next();
  const isBare = p.peek(-2).text === "," && (p.is(",") || p.is(")"));
  if (isBare) p.findings.error("untyped-parameter", name, { name: name.text });
  else reportUnknownType(p, name);
  const named = { kind: "typedef", name: name.text, span: name } as const;
  return { ...noSpecifiers(name), named };
}

export function noSpecifiers(span: Span): Specifiers {
  return { span, storage: null, isConst: false, isInline: false, words: [], named: null };
}

/** typeof = "typeof" "(" ( type-name | expression ) ")" */
export function typeOf(p: Parser): TypeOf {
  const start = p.position;
  p.next();
  p.expect("(");
  const operand = startsTypeName(p, 0) ? p.nested(typeName) : p.nested(expression);
  p.expect(")");
  return { kind: "typeof", operand, span: p.spanFrom(start) };
}

/** tag = name, which may be left out before "{" */
function tag(p: Parser, keyword: Token): Token | null {
  if (p.is("{")) return null;
  const name = p.identifier();
  p.tags.set(name.text, keyword.text);
  return name;
}

/** struct = ( "struct" | "union" ) tag [ "{" { member-declaration } "}" ] */
function structSpecifier(p: Parser): StructSpecifier {
  const start = p.position;
  const keyword = p.next();
  const head = { tag: tag(p, keyword), span: p.spanFrom(start) };
  const kind = keyword.text === "union" ? "union" : "struct";
  const { packing } = p.peek();
  if (!p.accept("{")) return { kind, ...head, members: null };
  const members: MemberDeclaration[] = [];
  while (!p.is("}") && !p.isAtEnd) {
    if (!p.accept(";")) parseOrSkip(p, members, () => p.nested(memberDeclaration), skipStatement);
  }
  p.expect("}");
  return { kind, ...head, members, packing };
}

/** member-declaration = specifiers [ member-declarator { "," member-declarator } ] ";" */
function memberDeclaration(p: Parser): MemberDeclaration {
  const shared = requiredSpecifiers(p);
  const declarators: MemberDeclarator[] = [];
  if (!p.is(";")) {
    do declarators.push(memberDeclarator(p));
    while (p.accept(","));
  }
  if (p.is("{")) throw p.findings.fatal("cpp", p.peek());
  if (p.is("=")) throw p.findings.fatal("member-value", p.peek());
  // gcc lets the last member go without its semicolon.
  if (!p.is("}")) p.expectSemicolon();
  return { specifiers: shared, declarators };
}

/** member-declarator = declarator | [ declarator ] ":" conditional */
function memberDeclarator(p: Parser): MemberDeclarator {
  const declarator = p.is(":")
    ? { name: null, span: p.peek(), derivations: [] }
    : namedDeclarator(p);
  return { declarator, width: p.accept(":") ? conditional(p) : null };
}

/** enum = "enum" tag [ enumerators ] */
function enumSpecifier(p: Parser): EnumSpecifier {
  const start = p.position;
  const head = { tag: tag(p, p.next()), span: p.spanFrom(start) };
  return { kind: "enum", ...head, enumerators: p.is("{") ? enumerators(p) : null };
}

/** enumerators = "{" enumerator { "," enumerator } [ "," ] "}" */
export function enumerators(p: Parser): Enumerator[] {
  const list: Enumerator[] = [];
  p.expect("{");
  do list.push(enumerator(p));
  while (p.accept(",") && !p.is("}"));
  p.expect("}");
  return list;
}

/** enumerator = name [ "=" conditional ] */
function enumerator(p: Parser): Enumerator {
  const name = p.identifier();
  const value = p.accept("=") ? p.nested(conditional) : null;
  p.declare(name, "value");
  return { name, value };
}

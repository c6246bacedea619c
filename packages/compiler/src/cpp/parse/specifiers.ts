import type { Unfinished } from "../../check/tree";
import { SKIP } from "../../finding";
import { endOf } from "../../lex/source-text";
import { expression } from "../../parse/expressions";
import {
  isStorage,
  SPECIFIER_WORDS,
  TAG_WORDS,
  TYPE_WORDS,
  TYPEOF_WORDS,
} from "../../parse/keywords";
import { isIdentifier } from "../../parse/parser";
import { noSpecifiers, reportUnknownType, typeOf } from "../../parse/specifiers";
import type { Specifiers } from "../../parse/syntax";
import { explainLibraryName } from "../boundary";
import { classSpecifier, enumSpecifier } from "./classes";
import { pastAngles, qualifiedName, scanName, startsMemberPointer, type Scanned } from "./names";
import type { CppParser } from "./parser";

const NAMING_WORDS: ReadonlySet<string> = new Set([
  ...TAG_WORDS,
  "class",
  "bool",
  "auto",
  "decltype",
  ...TYPEOF_WORDS,
  "typename",
]);
const WORDS: ReadonlySet<string> = new Set([
  ...SPECIFIER_WORDS,
  ...NAMING_WORDS,
  "constexpr",
  "explicit",
  "friend",
  "mutable",
  "virtual",
]);

export function isTypeRole(role: Scanned["role"]): boolean {
  return role === "type" || role === "template";
}

export function isSimpleTypeWord(text: string): boolean {
  return TYPE_WORDS.has(text) || text === "bool";
}

/** Whether the bracket after a type makes a value of it, as in `Pos(1, 2)` but not `Pos (*f)()`. */
function constructs(p: CppParser, ahead: number): boolean {
  const [bracket, sign, third, fourth, fifth] = [0, 1, 2, 3, 4].map((i) => p.peek(ahead + i).text);
  if (bracket !== "(") return bracket === "{";
  if (startsMemberPointer(p, ahead + 1)) return false;
  const isDeclarator =
    third === ")" || fourth === "[" || (fourth === ")" && (fifth === "(" || fifth === "["));
  const isElement = fourth === "[" && p.roleOf(third) === "value";
  return !((sign === "*" || sign === "&") && isDeclarator && !isElement);
}

/** Whether an undeclared name stands where only a type could. */
function isUnknownType(
  p: CppParser,
  { role, end, last, isStd }: Scanned,
  isCertain: boolean,
): boolean {
  if (role !== undefined) return false;
  let next = end;
  while (["*", "&"].includes(p.peek(next).text)) next++;
  const following = p.peek(next);
  if (following.text === "<" && next === end)
    return (
      WORDS.has(p.peek(end + 1).text) ||
      explainLibraryName(last.text, isStd, p.library !== null) !== null
    );
  if (next > end && following.text === ")") return true;
  return isCertain && isIdentifier(following) && following.gap !== "line";
}

/** With `isCertain`, no expression can stand here. */
export function startsTypeName(p: CppParser, ahead: number, isCertain = false): boolean {
  const { text } = p.peek(ahead);
  if (WORDS.has(text)) return isCertain || !isSimpleTypeWord(text) || !constructs(p, ahead + 1);
  const name = scanName(p, ahead);
  if (!name) return false;
  return isTypeRole(name.role)
    ? isCertain || !constructs(p, name.end)
    : isUnknownType(p, name, isCertain);
}

export function startsDeclaration(p: CppParser, ahead = 0): boolean {
  if (startsTypeName(p, ahead)) return true;
  if (isSimpleTypeWord(p.peek(ahead).text)) return bracketsName(p, ahead + 1);
  const name = scanName(p, ahead);
  if (!name) return false;
  return isTypeRole(name.role) ? bracketsName(p, name.end) : isUnknownType(p, name, true);
}

/** `int (x);` and `Pos (*p) = q;` declare, since what can be a declaration is one. */
function bracketsName(p: CppParser, ahead: number): boolean {
  if (p.peek(ahead).text !== "(") return false;
  const name = ["*", "&"].includes(p.peek(ahead + 1).text) ? ahead + 2 : ahead + 1;
  return (
    isIdentifier(p.peek(name)) &&
    p.peek(name + 1).text === ")" &&
    [";", "="].includes(p.peek(name + 2).text)
  );
}

function startsConstructor(p: CppParser): boolean {
  return p.peek().text === p.className && p.peek(1).text === "(" && constructs(p, 1);
}

/** specifiers = { storage | qualifier | type-word | named-type } */
export function specifiers(p: CppParser, isRequired = false): Specifiers {
  const start = p.position;
  const words: string[] = [];
  const result: Unfinished<Specifiers> = noSpecifiers(p.peek());
  result.words = words;
  for (;;) {
    const token = p.peek();
    const { text } = token;
    const hasType = result.named !== null || words.length > 0;
    if (result.named && p.peek(-1).text === "}" && token.gap === "line" && startsDeclaration(p)) {
      // A new declaration follows `class Maze { … }`, whose semicolon was forgotten.
      throw p.unexpected("missing-semicolon", {}, endOf(p.peek(-1)));
    }
    if (NAMING_WORDS.has(text) || !WORDS.has(text)) {
      if (hasType && WORDS.has(text)) throw p.findings.refuse("bad-specifiers", token);
      if (hasType || startsConstructor(p)) break;
      if (!startsTypeName(p, 0, true) && !(isRequired && isIdentifier(token))) break;
      result.named = namedType(p);
      continue;
    }
    p.next();
    if (TYPE_WORDS.has(text)) words.push(text);
    else if (isStorage(text)) {
      if (result.storage) p.findings.error("bad-storage-class", token, { keyword: text });
      result.storage = text;
    } else if (text === "friend") result.isFriend = true;
    else if (text === "explicit") result.isExplicit = true;
    else if (text === "mutable") result.isMutable = true;
    else if (text === "virtual") result.isVirtual = true;
    else if (text === "constexpr") result.isConstexpr = true;
    result.isConst ||= text === "const" || text === "constexpr";
    result.isInline ||= text.includes("inline") || text === "constexpr";
  }
  if (isRequired && !result.named && words.length === 0) throw p.unexpected("expected-type");
  if (p.position > start) result.span = p.spanFrom(start);
  return result;
}

/** named-type = class | enum | "bool" | "auto" | "decltype" "(" ( expression | "auto" ) ")" [ "::" name ] | [ "typename" ] qualified-name */
export function namedType(p: CppParser): Specifiers["named"] {
  const span = p.peek();
  const { text } = span;
  if (text === "enum") return enumSpecifier(p);
  if (text === "class" || TAG_WORDS.has(text)) return classSpecifier(p);
  if (text === "bool" || text === "auto") return { kind: text, span: p.next() };
  if (TYPEOF_WORDS.has(text)) return typeOf(p);
  if (p.is("typename") && p.peek(1).text === "decltype") p.next();
  if (p.accept("decltype")) {
    p.expect("(");
    const operand = p.accept("auto") ? null : p.nested(expression);
    p.expect(")");
    return { kind: "decltype", operand, member: p.accept("::") ? p.identifier() : null, span };
  }
  const isPromised = p.accept("typename") && p.peek(1).text !== "<";
  const scanned = isPromised ? null : scanName(p, 0);
  if (scanned && scanned.role === undefined) {
    const { last, isStd } = scanned;
    const known = explainLibraryName(last.text, isStd, p.library !== null);
    declareAfterUnknownType(p, scanned.end);
    if (known) throw p.findings.refuse(known.problem, last, known.details);
    const isBare = p.peek(-1).text === "," && [",", ")"].includes(p.peek(1).text);
    if (isBare) p.findings.error("untyped-parameter", last, { name: last.text });
    else reportUnknownType(p, last);
    if (p.peek(scanned.end).text === "<") throw SKIP;
  }
  return typeNamed(p);
}

/** The declaration will be skipped. Its names must still hide those of `std`, as `queue` may. */
function declareAfterUnknownType(p: CppParser, end: number): void {
  if (p.peek(end).text !== "<") return;
  let ahead = pastAngles(p, end);
  do {
    while ([">", ">>", "*", "&"].includes(p.peek(ahead).text)) ahead++;
    if (!isIdentifier(p.peek(ahead))) return;
    p.declare(p.peek(ahead++), "value");
  } while (p.peek(ahead++).text === ",");
}

export function typeNamed(p: CppParser): Specifiers["named"] {
  const name = qualifiedName(p);
  return { kind: "qualified", name, span: name.span };
}

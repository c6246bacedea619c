// Beginners' slips that have a better explanation than "this token does not fit".
import type { Details } from "../finding";
import { endOf, join, textOf, type Span } from "../lex/source-text";
import type { Token } from "../lex/token";
import type { ProblemCode } from "../problems";
import { TYPE_WORDS } from "./keywords";
import type { Parser } from "./parser";

interface Slip {
  readonly problem: ProblemCode;
  readonly span: Span;
  readonly details?: Details;
}

/** Knows one slip. `problem` is what the grammar would say of the next token. */
type Spotter = (p: Parser, problem: ProblemCode) => Slip | null;

/** In tokens. Looking back must stay cheap, and a beginner's statement is shorter. */
const LONGEST_STATEMENT = 200;

const MEANT_OPERATORS: ReadonlyMap<string, string> = new Map([
  ["=<", "<="],
  ["=>", ">="],
  ["<>", "!="],
]);

const STREAM_OPERATORS: ReadonlyMap<string, string> = new Map([
  ["cin", ">>"],
  ["cout", "<<"],
  ["cerr", "<<"],
]);

const SPOTTERS: readonly Spotter[] = [
  macroPunctuation,
  misspeltOperator,
  semicolonBeforeBody,
  typeAsObject,
  assignedBraces,
  declaredArgument,
  emptySubscript,
  newInC,
  missingHash,
  forWithoutSemicolons,
  elseWithCondition,
  missingArrows,
  extraBracket,
];

export function slipAt(p: Parser, problem: ProblemCode): Slip | null {
  for (const spot of SPOTTERS) {
    const slip = spot(p, problem);
    if (slip) return slip;
  }
  return null;
}

/** `#define N 10;` */
function macroPunctuation(p: Parser, problem: ProblemCode): Slip | null {
  const token = p.peek();
  const name = textOf(token);
  if (!(p.is(";") || p.is("=")) || !/^\w+$/.test(name) || problem === "missing-semicolon")
    return null;
  return { problem: "macro-punctuation", span: token, details: { name, found: token.text } };
}

/** `n => 2` */
function misspeltOperator(p: Parser): Slip | null {
  const [before, token] = [p.peek(-1), p.peek()];
  const found = before.text + token.text;
  const meant = token.gap === "none" && MEANT_OPERATORS.get(found);
  if (!meant) return null;
  return { problem: "misspelt-operator", span: join(before, token), details: { found, meant } };
}

/** `int f(void); {` */
function semicolonBeforeBody(p: Parser, problem: ProblemCode): Slip | null {
  if (problem !== "expected-declaration" || !isAround(p, -2, ")", ";", "{")) return null;
  return { problem: "semicolon-before-body", span: p.peek(-1) };
}

/** `Stack.top = 0;` */
function typeAsObject(p: Parser): Slip | null {
  const name = p.peek(-1);
  if (!(p.is(".") || p.is("->")) || p.roleOf(name.text) !== "type") return null;
  return { problem: "type-as-object", span: name, details: { name: name.text } };
}

/** `row = {1, 2};` */
function assignedBraces(p: Parser, problem: ProblemCode): Slip | null {
  if (problem !== "expected-expression" || !isAround(p, -1, "=", "{")) return null;
  return { problem: "assigned-braces", span: p.peek() };
}

/** `solve(int row);` as a call */
function declaredArgument(p: Parser, problem: ProblemCode): Slip | null {
  const type = p.peek();
  const isArgument = ["(", ","].includes(p.peek(-1).text) && p.roleOf(p.peek(1).text) === "value";
  if (problem !== "expected-expression" || !TYPE_WORDS.has(type.text) || !isArgument) return null;
  return { problem: "declared-argument", span: type, details: { found: type.text } };
}

/** `solve(maze[]);` */
function emptySubscript(p: Parser, problem: ProblemCode): Slip | null {
  if (problem !== "expected-expression" || !isAround(p, -1, "[", "]")) return null;
  return { problem: "empty-subscript", span: join(p.peek(-1), p.peek()) };
}

/** `p = new Node;` in a `.c` file */
function newInC(p: Parser): Slip | null {
  const word = p.peek(-1);
  const isCpp = (word.text === "new" || word.text === "delete") && !p.roleOf(word.text);
  return isCpp && !p.dialect ? { problem: "cpp", span: word } : null;
}

/** `include <stdio.h>` */
function missingHash(p: Parser, problem: ProblemCode): Slip | null {
  const word = p.peek(-1);
  const isDirective = word.gap === "line" && (word.text === "include" || word.text === "define");
  if (problem !== "missing-semicolon" || !isDirective) return null;
  return { problem: "missing-hash", span: word, details: { name: word.text } };
}

/** `for (i = 0, i < n, i++)` */
function forWithoutSemicolons(p: Parser, problem: ProblemCode): Slip | null {
  if (problem !== "missing-semicolon" || !(p.is(")") || p.peek(-2).text === ",")) return null;
  const keyword = p.peek(openingBracket(p, -1) - 1);
  return keyword.text === "for" ? { problem: "for-semicolons", span: keyword } : null;
}

/** `else (n < 0) {` */
function elseWithCondition(p: Parser, problem: ProblemCode): Slip | null {
  if (problem !== "missing-semicolon" || p.peek(-1).text !== ")") return null;
  const keyword = p.peek(openingBracket(p, -2) - 1);
  return keyword.text === "else" ? { problem: "else-condition", span: keyword } : null;
}

/** `cout << "n = " n;` */
function missingArrows(p: Parser, problem: ProblemCode): Slip | null {
  const token = p.peek();
  const isValue =
    ["string", "character", "number"].includes(token.kind) || p.roleOf(token.text) === "value";
  if (problem !== "missing-semicolon" || token.gap === "line" || !isValue) return null;
  const stream = statementSoFar(p).find(({ text }) => STREAM_OPERATORS.has(text));
  const expected = stream && STREAM_OPERATORS.get(stream.text);
  if (!expected || STREAM_OPERATORS.has(token.text)) return null;
  return {
    problem: "expected-token",
    span: endOf(p.peek(-1)),
    details: { expected, found: textOf(token) },
  };
}

/** `n = 1 + 2);` */
function extraBracket(p: Parser, problem: ProblemCode): Slip | null {
  if (problem !== "missing-semicolon" || !(p.is(")") || p.is("]"))) return null;
  return { problem: "extra-bracket", span: p.peek(), details: { found: p.peek().text } };
}

function isAround(p: Parser, ahead: number, ...texts: string[]): boolean {
  return texts.every((text, i) => p.peek(ahead + i).text === text);
}

/** How far ahead the `(` stands that is still open at `ahead`. Both are negative. */
function openingBracket(p: Parser, ahead: number): number {
  for (let at = ahead, depth = 0; at > -LONGEST_STATEMENT; at--) {
    const { text } = p.peek(at);
    if (text === ")") depth++;
    else if (text === "(" && depth-- === 0) return at;
  }
  return -Infinity;
}

function statementSoFar(p: Parser): Token[] {
  const tokens: Token[] = [];
  for (let at = -1; at > -LONGEST_STATEMENT && ![";", "{", "}", ""].includes(p.peek(at).text); at--)
    tokens.push(p.peek(at));
  return tokens;
}

import { SKIP } from "../finding";
import type { Parser } from "./parser";
import { startsSpecifiers } from "./specifiers";

/** Parses one item of a list into `items`. After an error, `skip` finds where the next begins. */
export function parseOrSkip<T>(
  p: Parser,
  items: T[],
  rule: (p: Parser) => T,
  skip: (p: Parser, failure: number) => void,
): void {
  const start = p.position;
  try {
    items.push(rule(p));
  } catch (thrown) {
    if (thrown !== SKIP) throw thrown;
    if (p.isAtEnd) return;
    const failure = p.position;
    p.position = start;
    skip(p, failure);
  }
}

/** Passes a whole statement or member, but not the brace that closes the block around it. */
export function skipStatement(p: Parser, failure: number): void {
  let braces = 0;
  let headerSemicolons = 0;
  while (!p.isAtEnd && (braces > 0 || !p.is("}"))) {
    const { text } = p.next();
    if (text === "{") braces++;
    if (text === "}") braces--;
    if (braces > 0) continue;
    if (text === "for") headerSemicolons = 2;
    const isEnd = text === "}" || (text === ";" && headerSemicolons-- <= 0);
    if (isEnd && p.position > failure && !p.is("else") && !p.is(",")) return;
  }
}

/** Passes on to a line that begins a declaration outside all brackets. */
export function skipDeclaration(p: Parser, failure: number): void {
  let braces = 0;
  while (!p.isAtEnd) {
    const { text } = p.next();
    if (text === "{") braces++;
    if (text === "}" && braces > 0) braces--;
    const isEnd = braces === 0 && (text === ";" || text === "}") && p.position > failure;
    if (isEnd && p.peek().gap === "line" && startsSpecifiers(p)) return;
  }
}

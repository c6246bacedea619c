// Beginners' slips that have a better explanation than "this token does not fit".
import type { Details } from "../finding";
import { join, textOf, type Span } from "../lex/source-text";
import type { ProblemCode } from "../problems";
import type { Parser } from "./parser";

interface Slip {
  readonly problem: ProblemCode;
  readonly span: Span;
  readonly details?: Details;
}

const MEANT_OPERATORS: ReadonlyMap<string, string> = new Map([
  ["=<", "<="],
  ["=>", ">="],
  ["<>", "!="],
]);

/** `problem` is what the grammar would say of the next token. */
export function slipAt(p: Parser, problem: ProblemCode): Slip | null {
  const [before, token] = [p.peek(-1), p.peek()];
  const { text } = token;
  const written = textOf(token);
  if ((text === ";" || text === "=") && /^\w+$/.test(written) && problem !== "missing-semicolon") {
    return { problem: "macro-punctuation", span: token, details: { name: written, found: text } };
  }
  const meant = token.gap === "none" && MEANT_OPERATORS.get(before.text + text);
  if (meant)
    return {
      problem: "misspelt-operator",
      span: join(before, token),
      details: { found: before.text + text, meant },
    };
  if (
    problem === "expected-declaration" &&
    text === "{" &&
    before.text === ";" &&
    p.peek(-2).text === ")"
  ) {
    return { problem: "semicolon-before-body", span: before };
  }
  if (problem !== "missing-semicolon") return null;
  if (before.gap === "line" && (before.text === "include" || before.text === "define")) {
    return { problem: "missing-hash", span: before, details: { name: before.text } };
  }
  return text === ")" || text === "]"
    ? { problem: "extra-bracket", span: token, details: { found: text } }
    : null;
}

// A literal with a suffix, such as `"text"s` or `10ms`, is a call of its `operator""`.
import { SIZE } from "../../arithmetic/integers";
import { numberLiteral, stringBytes } from "../../lex/literals";
import type { Span } from "../../lex/source-text";
import { makeToken } from "../../lex/token";
import type { Expression } from "../../parse/syntax";
import type { CppParser } from "./parser";
import type { NamePart } from "./syntax";

const SUFFIXED_NUMBER = /^([\d.']+)(_\w+|h|min|[mun]?s)$/;

/** suffixed-literal = ( number | string { string } ) suffix. Null for any other literal. */
export function suffixedLiteral(p: CppParser): Expression | null {
  const start = p.position;
  const token = p.peek();
  if (token.kind === "number") {
    const [, digits, suffix] = SUFFIXED_NUMBER.exec(token.text) ?? [];
    if (!suffix) return null;
    const text = digits + (digits.includes(".") ? "L" : "ULL");
    return callOf(suffix, [numberLiteral({ ...p.next(), text }, p.findings)], token);
  }
  let count = 1;
  while (p.peek(count).kind === "string") count++;
  const { text, gap } = p.peek(count);
  if (gap !== "none" || !/^(?:sv?|_\w+)$/.test(text)) return null;
  const bytes = stringBytes(
    Array.from({ length: count }, () => p.next()),
    p.findings,
  );
  p.next();
  const span = p.spanFrom(start);
  const length: Expression = {
    kind: "constant",
    type: SIZE,
    value: BigInt(bytes.length - 1),
    span,
  };
  return callOf(text, [{ kind: "string", bytes, span }, length], span);
}

function callOf(suffix: string, operands: readonly Expression[], span: Span): Expression {
  const part = (text: string): NamePart => ({
    name: makeToken("name", text, "none", span),
    templateArguments: null,
  });
  const qualifiers = suffix.startsWith("_") ? [] : [part("std")];
  const name = { ...part(`operator""${suffix}`), qualifiers, isGlobal: false, span };
  return { kind: "call", callee: { kind: "qualified", name, span }, operands, span };
}

import type { Findings } from "../finding";
import { kindOfToken } from "../lex/lexer";
import type { Span } from "../lex/source-text";
import { makeToken, spell, type Gap, type Token } from "../lex/token";
import type { Budget } from "./budget";
import type { Macro } from "./macros";

interface Invocation {
  readonly macro: Macro;
  readonly span: Span;
  readonly gap: Gap;
  /** The arguments as written. */
  readonly operands: readonly (readonly Token[])[];
  expanded(position: number): readonly Token[];
}

/** A macro's body with its arguments put in. Arguments keep their own place in the source. */
export function substitute(call: Invocation, budget: Budget, findings: Findings): Token[] {
  const { macro, span, operands } = call;
  const { body, parameters } = macro;
  const output: Token[] = [];
  let isLeftEmpty = true;

  for (let i = 0; i < body.length; i++) {
    const isPasted = body[i].text === "##";
    if (isPasted) i++;
    const token = body[i];
    const position = parameters?.get(token.text);
    let piece: readonly Token[];
    if (parameters && token.text === "#") {
      const text = quote(operands[parameters.get(body[++i].text) ?? 0]);
      piece = [makeToken("string", text, token.gap, span)];
    } else if (position === undefined) {
      piece = [makeToken(token.kind, token.text, token.gap, span)];
    } else {
      piece = isPasted || body[i + 1]?.text === "##" ? operands[position] : call.expanded(position);
    }

    // gcc's `, ## __VA_ARGS__` drops the comma where there is nothing to follow it.
    const isOptionalComma =
      isPasted && macro.isVariadic && position === operands.length - 1 && body[i - 2].text === ",";
    if (isOptionalComma && piece.length === 0) output.pop();

    budget.spendOnMacro(piece.length === 0 ? 1 : 0, span);
    for (const [index, part] of piece.entries()) {
      let added = part;
      if (index === 0 && isPasted && !isLeftEmpty && !isOptionalComma) {
        added = paste(output[output.length - 1], part, span, findings);
        output.pop();
      } else if (index === 0) {
        added = withGap(part, output.length === 0 ? call.gap : token.gap);
      }
      budget.spendOnMacro(added.text.length, span);
      output.push(added);
    }
    isLeftEmpty = output.length === 0 || (piece.length === 0 && (isLeftEmpty || !isPasted));
  }
  return output;
}

function withGap(token: Token, gap: Gap): Token {
  return token.gap === gap ? token : makeToken(token.kind, token.text, gap, token);
}

function paste(left: Token, right: Token, span: Span, findings: Findings): Token {
  const text = left.text + right.text;
  const kind = kindOfToken(text);
  if (!kind) throw findings.fatal("bad-paste", span, { left: left.text, right: right.text });
  return makeToken(kind, text, left.gap, span);
}

function quote(tokens: readonly Token[]): string {
  const escaped = tokens.map((token) =>
    token.kind === "string" || token.kind === "character"
      ? { ...token, text: escapeText(token.text) }
      : token,
  );
  return `"${spell(escaped)}"`;
}

export function escapeText(text: string): string {
  return text.replace(/["\\]/g, "\\$&");
}

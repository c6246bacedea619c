import type { Findings } from "../finding";
import { MAX_TOKENS } from "../limits";
import type { SourceText } from "./source-text";
import type { Gap, Token, TokenKind } from "./token";

// Full-width letters and digits are left out, so that they are reported as lookalikes.
const UNICODE_NAME_PART = /(?![\uFF00-\uFF5E])[\p{L}\p{N}\p{M}]/uy;
const LONG_PUNCTUATOR = /\.\.\.|<<=?|>>=?|->|\+\+|--|&&|\|\||##|::|[-+*/%&|^<>=!]=/y;
const LITERAL_PREFIX = /^(?:L|u8?|U)$/;

const RAW_OPENING = /"([^\s()\\]{0,16})\(/y;

/** Splits a file into preprocessing tokens. */
export function tokenize(source: SourceText, findings: Findings): Token[] {
  const { text } = source;
  const tokens: Token[] = [];
  const scanner = new Scanner(text);
  let gap: Gap = "line";
  while (scanner.offset < text.length) {
    const start = scanner.offset;
    const character = text[start];
    if (character === "\n") {
      gap = "line";
      scanner.offset++;
    } else if (scanner.skipBlank()) {
      if (gap === "none") gap = "space";
    } else if (character === "/" && text[start + 1] === "*") {
      throw findings.fatal("unclosed-comment", { source, start, end: start + 2 });
    } else {
      const kind = scanner.token();
      const end = scanner.offset;
      const token = { kind, text: text.slice(start, end), gap, source, start, end };
      if (tokens.push(token) > MAX_TOKENS) throw findings.fatal("too-many-tokens", token);
      gap = "none";
    }
  }
  return tokens;
}

/** Null unless the text is exactly one token. */
export function kindOfToken(text: string): TokenKind | null {
  const scanner = new Scanner(text);
  const kind = scanner.token();
  return scanner.offset === text.length ? kind : null;
}

class Scanner {
  offset = 0;

  constructor(private readonly text: string) {}

  /** Passes one blank or one whole comment. */
  skipBlank(): boolean {
    const { text, offset } = this;
    switch (text[offset]) {
      case " ":
      case "\t":
      case "\f":
      case "\v":
      case "\0":
        this.offset++;
        return true;
      case "/":
        if (text[offset + 1] === "/") {
          const end = text.indexOf("\n", offset);
          this.offset = end < 0 ? text.length : end;
        } else if (text[offset + 1] === "*") {
          const end = text.indexOf("*/", offset + 2);
          if (end >= 0) this.offset = end + 2;
        }
    }
    return this.offset > offset;
  }

  token(): TokenKind {
    const { text, offset } = this;
    const first = text[offset];
    if (",;(){}[]~?".includes(first)) {
      this.offset++;
      return "punctuator";
    }
    if (isDigit(first) || (first === "." && isDigit(text.charAt(offset + 1)))) return this.number();
    if (this.isAtQuote()) return this.quoted();
    if (this.skipNamePart()) return this.name(offset);
    if (this.skip(LONG_PUNCTUATOR)) return "punctuator";
    this.offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    return "+-*/%&|^<>=!.#:".includes(first) ? "punctuator" : "stray";
  }

  private name(start: number): TokenKind {
    while (this.skipNamePart());
    const isRaw = this.offset === start + 1 && this.text[start] === "R";
    const raw = isRaw && this.raw();
    if (raw) return raw;
    const isPrefix = this.isAtQuote() && LITERAL_PREFIX.test(this.text.slice(start, this.offset));
    return isPrefix ? this.quoted() : "name";
  }

  /** The `"tag(…)tag"` of a raw string, which gcc allows in C too. An unclosed one is a stray. */
  private raw(): TokenKind | null {
    RAW_OPENING.lastIndex = this.offset;
    const tag = RAW_OPENING.exec(this.text)?.[1];
    if (tag === undefined) return null;
    const end = this.text.indexOf(`)${tag}"`, RAW_OPENING.lastIndex);
    this.offset = end < 0 ? this.text.length : end + tag.length + 2;
    return end < 0 ? "stray" : "string";
  }

  private number(): TokenKind {
    const { text } = this;
    for (;;) {
      if (this.skipNamePart()) continue;
      const next = text.charAt(this.offset);
      const isExponentSign = (next === "+" || next === "-") && /[ep]/i.test(text[this.offset - 1]);
      const isSeparator = next === "'" && isDigit(text.charAt(this.offset + 1));
      if (next !== "." && !isExponentSign && !isSeparator) return "number";
      this.offset++;
    }
  }

  /** An unclosed literal is a stray that takes the rest of its line. */
  private quoted(): TokenKind {
    const { text } = this;
    const quote = text[this.offset++];
    while (this.offset < text.length && text[this.offset] !== "\n") {
      const character = text[this.offset++];
      if (character === quote) return quote === '"' ? "string" : "character";
      if (character === "\\" && this.offset < text.length) this.offset++;
    }
    return "stray";
  }

  private isAtQuote(): boolean {
    const character = this.text.charAt(this.offset);
    return character === '"' || character === "'";
  }

  private skipNamePart(): boolean {
    const c = this.text.charAt(this.offset);
    if (c > "\x7f") return this.skip(UNICODE_NAME_PART);
    const isLetter = (c >= "a" && c <= "z") || (c >= "A" && c <= "Z") || c === "_" || c === "$";
    if (!isLetter && !isDigit(c)) return false;
    this.offset++;
    return true;
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return false;
    this.offset = pattern.lastIndex;
    return true;
  }
}

function isDigit(character: string): boolean {
  return character >= "0" && character <= "9";
}

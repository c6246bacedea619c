import { SKIP, type Details, type Findings } from "../finding";
import { endOf, join, textOf, type Span } from "../lex/source-text";
import { reportStray } from "../lex/strays";
import { makeToken, type Token } from "../lex/token";
import { MAX_NESTING } from "../limits";
import type { ProblemCode } from "../problems";
import { KEYWORDS, UNSUPPORTED_KEYWORDS } from "./keywords";
import { slipAt } from "./slips";
import type { Expression, Extent, Statement, TypeName } from "./syntax";

/** All that the grammar needs to know of a name, to tell `T * x` from `a * b`. A `generic` is a function template. */
export type NameRole = "type" | "value" | "template" | "generic";

export type Roles = Map<string, NameRole>;

/** The rules that C++ has in place of C's. Those that give null leave the matter to C. */
export interface Grammar {
  startsDeclaration(ahead?: number): boolean;
  declaration(): Statement;
  startsTypeName(ahead: number): boolean;
  typeName(): TypeName;
  statement(): Statement | null;
  prefixed(): Expression | null;
  primary(): Expression | null;
  memberName(): Token;
  /** An item of a list that began at `start`, with the `...` that may follow it. */
  expansion(item: Expression, start: number): Expression;
}

export function isIdentifier(token: Token): boolean {
  return (token.kind === "name" || token.kind === "spent-name") && !KEYWORDS.has(token.text);
}

/** A position among tokens, and the names declared so far. */
export class Parser {
  position = 0;
  readonly dialect: Grammar | null = null;
  /** Each tag's keyword, for the hint that `Pos` should be `struct Pos`. */
  readonly tags = new Map<string, string>();
  readonly unknownTypes = new Set<string>();
  private readonly end: Token;
  protected scopes: Roles[] = [new Map()];
  private depth = 0;

  /** `origin` stands in for the last token where there is none. */
  constructor(
    private readonly tokens: readonly Token[],
    origin: Span,
    readonly findings: Findings,
    private readonly outerRole: (name: string) => NameRole | undefined = () => undefined,
  ) {
    this.end = makeToken("end", "", "line", endOf(tokens.at(-1) ?? origin));
  }

  peek(ahead = 0): Token {
    const index = this.position + ahead;
    return index >= 0 && index < this.tokens.length ? this.tokens[index] : this.end;
  }

  get isAtEnd(): boolean {
    return this.position >= this.tokens.length;
  }

  next(): Token {
    return this.isAtEnd ? this.end : this.tokens[this.position++];
  }

  is(text: string): boolean {
    return this.peek().text === text;
  }

  accept(text: string): boolean {
    if (!this.is(text)) return false;
    this.position++;
    return true;
  }

  expect(text: string): Token {
    if (this.is(text)) return this.next();
    throw this.unexpected("expected-token", { expected: text }, endOf(this.peek(-1)));
  }

  /** At the end of a line it is plain what was meant, so parsing goes on as if it were there. */
  expectSemicolon(): void {
    if (this.accept(";")) return;
    const refusal = this.unexpected("missing-semicolon", {}, endOf(this.peek(-1)));
    if (this.peek().kind === "stray" || (this.peek().gap !== "line" && !this.is("}")))
      throw refusal;
  }

  identifier(): Token {
    if (isIdentifier(this.peek())) return this.next();
    throw this.unexpected("expected-name");
  }

  /** Reports that the next token does not fit, unless there is something worse to say of it. */
  unexpected(problem: ProblemCode, details: Details = {}, at: Span = this.peek()): Error {
    const { findings } = this;
    const token = this.peek();
    if (token.kind === "stray") reportStray(token, findings);
    else if (UNSUPPORTED_KEYWORDS.has(token.text)) {
      findings.error("unsupported-keyword", token, { keyword: token.text });
    } else if (token.text === "::" && !this.dialect) return findings.fatal("cpp", token);
    else if (token.text === "...") findings.error("range", token);
    else if (token.kind === "end" && problem !== "missing-semicolon") {
      findings.error("unexpected-end", token);
    } else {
      const slip = slipAt(this, problem);
      if (slip) findings.error(slip.problem, slip.span, slip.details);
      else findings.error(problem, at, { ...details, found: shortText(token) });
    }
    return SKIP;
  }

  spanFrom(position: number): Span {
    return join(this.peek(position - this.position), this.peek(-1));
  }

  extentFrom(position: number): Extent {
    return { span: this.spanFrom(position), position };
  }

  /** Every cycle in the grammar passes through here. */
  nested<T>(rule: (p: Parser) => T): T {
    if (this.depth === MAX_NESTING) {
      throw this.findings.fatal("nesting-too-deep", this.peek(), { limit: MAX_NESTING });
    }
    this.depth++;
    try {
      return rule(this);
    } finally {
      this.depth--;
    }
  }

  scoped<T>(rule: (p: Parser) => T): T {
    this.scopes.push(new Map());
    try {
      return rule(this);
    } finally {
      this.scopes.pop();
    }
  }

  declare(name: Token, role: NameRole): void {
    this.scopes[this.scopes.length - 1].set(name.text, role);
  }

  /** Every name in scope that has the role. */
  namesOf(role: NameRole): string[] {
    return this.scopes.flatMap((scope) =>
      [...scope.keys()].filter((name) => scope.get(name) === role),
    );
  }

  roleOf(name: string): NameRole | undefined {
    for (let i = this.scopes.length - 1; i >= 0; i--) {
      const role = this.scopes[i].get(name);
      if (role) return role;
    }
    return this.outerRole(name);
  }
}

/** A token from a macro is quoted as itself, not as the macro's call. */
function shortText(token: Token): string {
  return token.kind === "punctuator" || KEYWORDS.has(token.text) ? token.text : textOf(token);
}

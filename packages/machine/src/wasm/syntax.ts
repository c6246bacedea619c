// Generated code keeps to this small part of JavaScript, so that it can become WebAssembly too.

export type Expression =
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "variable"; readonly name: string }
  | Element
  | Call
  | { readonly kind: "unary"; readonly operator: string; readonly operand: Expression }
  | Binary
  | Choice;

export interface Element {
  readonly kind: "element";
  readonly array: string;
  readonly index: Expression;
}

export interface Call {
  readonly kind: "call";
  readonly name: string;
  readonly operands: readonly Expression[];
}

export interface Binary {
  readonly kind: "binary";
  readonly operator: string;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Choice {
  readonly kind: "choice";
  readonly test: Expression;
  readonly yes: Expression;
  readonly no: Expression;
}

export interface Case {
  readonly value: number;
  readonly label: string;
}

export type Statement =
  | { readonly kind: "block"; readonly label: string | null; readonly body: readonly Statement[] }
  | { readonly kind: "loop"; readonly label: string | null; readonly body: Statement }
  | { readonly kind: "switch"; readonly value: Expression; readonly cases: readonly Case[] }
  | Conditional
  | { readonly kind: "break"; readonly label: string }
  | { readonly kind: "continue"; readonly label: string | null }
  | { readonly kind: "throw" }
  | { readonly kind: "return"; readonly value: Expression }
  | { readonly kind: "assignment"; readonly target: Expression; readonly value: Expression }
  | Call;

export interface Conditional {
  readonly kind: "if";
  readonly test: Expression;
  readonly yes: Statement;
  readonly no: Statement | null;
}

const TOKEN = /[\w.]+(?:(?<=\de)[+-]\d+)?|>>>|[=!]==|[<>]=|<<|>>|&&|\|\||\S/g;

const PRECEDENCE = new Map(
  ["||", "&&", "|", "^", "&", "=== !==", "< <= > >=", "<< >> >>>", "+ -", "* / %"].flatMap(
    (operators, level) => operators.split(" ").map((one): [string, number] => [one, level + 1]),
  ),
);

const NAMED_NUMBERS = new Map(Object.entries({ false: 0, true: 1, NaN, Infinity }));

export function parse(source: string): Statement {
  return new Parser(source.match(TOKEN) ?? []).block(null, undefined);
}

class Parser {
  private at = 0;

  constructor(private readonly tokens: readonly string[]) {}

  /** block = statement* end */
  block(label: string | null, end: string | undefined): Statement {
    const body: Statement[] = [];
    while (!this.accept(end)) body.push(this.statement());
    return body.length === 1 && label === null ? body[0] : { kind: "block", label, body };
  }

  private statement(): Statement {
    const label = this.tokens[this.at + 1] === ":" ? this.takeBefore(":") : null;
    switch (this.tokens[this.at++]) {
      case "{":
        return this.block(label, "}");
      case "for":
        for (const token of "(;;)") this.expect(token);
        return { kind: "loop", label, body: this.statement() };
      case "switch":
        return this.switchStatement();
      case "if":
        return this.ifStatement();
      case "break":
        return { kind: "break", label: this.takeBefore(";") };
      case "continue":
        return { kind: "continue", label: this.accept(";") ? null : this.takeBefore(";") };
      case "return":
        return { kind: "return", value: this.expressionBefore(";") };
      case "throw":
        this.takeBefore(";");
        return { kind: "throw" };
      case "var":
        return this.simpleStatement();
      default:
        this.at--;
        return this.simpleStatement();
    }
  }

  /** switch = "(" expression ")" "{" ("case" number ":" "break" label ";")* "}" */
  private switchStatement(): Statement {
    const value = this.operand();
    const cases: Case[] = [];
    for (this.expect("{"); !this.accept("}");) {
      this.expect("case");
      const value = Number(this.takeBefore(":"));
      this.expect("break");
      cases.push({ value, label: this.takeBefore(";") });
    }
    return { kind: "switch", value, cases };
  }

  /** if = "(" expression ")" statement ("else" statement)? */
  private ifStatement(): Statement {
    const test = this.operand();
    const yes = this.statement();
    return { kind: "if", test, yes, no: this.accept("else") ? this.statement() : null };
  }

  /** simple = (call | operand "=" expression) ";" */
  private simpleStatement(): Statement {
    const target = this.operand();
    this.expect(target.kind === "call" ? ";" : "=");
    if (target.kind === "call") return target;
    return { kind: "assignment", target, value: this.expressionBefore(";") };
  }

  /** expression = binary ("?" expression ":" expression)? */
  private expression(): Expression {
    const test = this.binary(0);
    if (!this.accept("?")) return test;
    return { kind: "choice", test, yes: this.expressionBefore(":"), no: this.expression() };
  }

  /** binary = operand (operator binary)*, with operators that bind more tightly than `level` */
  private binary(level: number): Expression {
    for (let left = this.operand(); ;) {
      const operator = this.tokens[this.at];
      const own = PRECEDENCE.get(operator) ?? 0;
      if (own <= level) return left;
      this.at++;
      left = { kind: "binary", operator, left, right: this.binary(own) };
    }
  }

  /** operand = "(" expression ")" | "-"? number | ("!" | "+") operand | name index? | call */
  private operand(): Expression {
    const token = this.tokens[this.at++];
    if (token === "(") return this.expressionBefore(")");
    if (token === "-") return { kind: "number", value: -Number(this.tokens[this.at++]) };
    if (token === "!" || token === "+")
      return { kind: "unary", operator: token, operand: this.operand() };
    const value = token[0] <= "9" ? Number(token) : NAMED_NUMBERS.get(token);
    if (value !== undefined) return { kind: "number", value };
    if (this.accept("["))
      return { kind: "element", array: token, index: this.expressionBefore("]") };
    return this.accept("(") ? this.call(token) : { kind: "variable", name: token };
  }

  /** call = name "(" (expression ("," expression)*)? ")" */
  private call(name: string): Call {
    const operands: Expression[] = [];
    while (!this.accept(")")) {
      if (operands.length > 0) this.expect(",");
      operands.push(this.expression());
    }
    return { kind: "call", name, operands };
  }

  private expressionBefore(token: string): Expression {
    const expression = this.expression();
    this.expect(token);
    return expression;
  }

  private takeBefore(token: string): string {
    const taken = this.tokens[this.at++];
    this.expect(token);
    return taken;
  }

  private accept(token: string | undefined): boolean {
    if (this.tokens[this.at] !== token) return false;
    this.at++;
    return true;
  }

  private expect(token: string): void {
    if (this.accept(token)) return;
    const passed = this.tokens.slice(Math.max(0, this.at - 12), this.at + 1).join(" ");
    throw new Error(`Generated code lacks "${token}" at the end of: ${passed}`);
  }
}

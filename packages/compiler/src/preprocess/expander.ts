import type { Findings } from "../finding";
import { join, type SourceText } from "../lex/source-text";
import { makeToken, type Token } from "../lex/token";
import { MAX_NESTING } from "../limits";
import type { Budget } from "./budget";
import type { Macro, MacroLookup } from "./macros";
import { escapeText, substitute } from "./substitute";

export interface Expansion {
  readonly lookup: MacroLookup;
  readonly budget: Budget;
  readonly findings: Findings;
  /** The macros whose output is being read, which may not expand again. */
  readonly active: Set<Macro>;
  /** What `#line` has said of each file. Only `__LINE__` and `__FILE__` believe it. */
  readonly renumbered: Map<SourceText, { readonly shift: number; readonly file?: string }>;
  counter: number;
}

export function newExpansion(lookup: MacroLookup, budget: Budget, findings: Findings): Expansion {
  return { lookup, budget, findings, active: new Set(), renumbered: new Map(), counter: 0 };
}

export function isDynamicMacro(name: string): boolean {
  return name === "__LINE__" || name === "__FILE__" || name === "__COUNTER__";
}

/** A stream of tokens with their macros expanded. */
export class Expander {
  private readonly outputs: { macro: Macro; tokens: Token[]; next: number }[] = [];
  private putBack: Token | undefined;

  constructor(
    private readonly expansion: Expansion,
    private readonly input: () => Token | undefined,
    private readonly depth = 0,
  ) {}

  static over(expansion: Expansion, tokens: readonly Token[], depth = 0): Expander {
    let next = 0;
    return new Expander(expansion, () => tokens[next++], depth);
  }

  rest(): Token[] {
    const tokens: Token[] = [];
    for (let token = this.next(); token; token = this.next()) tokens.push(token);
    return tokens;
  }

  next(): Token | undefined {
    for (;;) {
      const token = this.nextUnexpanded();
      if (token?.kind !== "name") return token;
      const macro = this.expansion.lookup(token.text);
      if (!macro) return isDynamicMacro(token.text) ? this.dynamicValue(token) : token;
      if (!this.expand(macro, token)) return token;
    }
  }

  nextUnexpanded(): Token | undefined {
    const { outputs, putBack, expansion } = this;
    if (putBack) {
      this.putBack = undefined;
      return putBack;
    }
    while (outputs.length > 0) {
      const output = outputs[outputs.length - 1];
      if (output.next < output.tokens.length) {
        const token = output.tokens[output.next++];
        const macro = token.kind === "name" ? expansion.lookup(token.text) : undefined;
        const isSpent = macro !== undefined && expansion.active.has(macro);
        return isSpent ? makeToken("spent-name", token.text, token.gap, token) : token;
      }
      expansion.active.delete(output.macro);
      outputs.pop();
    }
    return this.input();
  }

  /** False for a function-like macro that is named without being called. */
  private expand(macro: Macro, name: Token): boolean {
    const { expansion, depth } = this;
    const { budget, findings } = expansion;
    const operands: Token[][] = [];
    let last = name;
    if (macro.parameters) {
      const following = this.nextUnexpanded();
      if (following?.text !== "(") {
        this.putBack = following;
        return false;
      }
      last = this.readOperands(macro, macro.parameters.size, name, operands);
    }
    if (depth > MAX_NESTING) throw findings.fatal("nesting-too-deep", name, { limit: MAX_NESTING });
    const results: Token[][] = [];
    const expanded = (position: number): Token[] =>
      (results[position] ??= Expander.over(expansion, operands[position], depth + 1).rest());
    const call = { macro, span: join(name, last), gap: name.gap, operands, expanded };
    this.outputs.push({ macro, tokens: substitute(call, budget, findings), next: 0 });
    expansion.active.add(macro);
    return true;
  }

  /** Fills `operands`, and gives the closing bracket. */
  private readOperands(macro: Macro, expected: number, name: Token, operands: Token[][]): Token {
    const { budget, findings } = this.expansion;
    let operand: Token[] = [];
    let brackets = 0;
    let token = this.nextUnexpanded();
    for (; token && (token.text !== ")" || brackets > 0); token = this.nextUnexpanded()) {
      budget.spendOnMacro(1, name);
      if (token.text === "(") brackets++;
      if (token.text === ")") brackets--;
      const takesTheRest = macro.isVariadic && operands.length === expected - 1;
      if (token.text === "," && brackets === 0 && !takesTheRest) {
        operands.push(operand);
        operand = [];
      } else operand.push(token);
    }
    if (!token) throw findings.fatal("unclosed-macro-call", name, { name: macro.name });
    if (expected > 0 || operands.length > 0 || operand.length > 0) operands.push(operand);
    if (macro.isVariadic && operands.length === expected - 1) operands.push([]);
    if (operands.length !== expected) {
      const details = { name: macro.name, expected, given: operands.length };
      throw findings.fatal("macro-argument-count", join(name, token), details);
    }
    return token;
  }

  private dynamicValue(name: Token): Token {
    const { source, start, gap } = name;
    const { expansion } = this;
    const { shift = 0, file = `"${escapeText(source.name)}"` } =
      expansion.renumbered.get(source) ?? {};
    if (name.text !== "__FILE__") {
      const value = name.text === "__LINE__" ? source.lineAt(start) + shift : expansion.counter++;
      return makeToken("number", `${value}`, gap, name);
    }
    expansion.budget.spendOnMacro(file.length, name);
    return makeToken("string", file, gap, name);
  }
}

import type { Findings } from "../finding";
import { LIBRARY } from "../headers/library";
import { MISSING_FUNCTIONS } from "../headers/missing";
import { siteOf, textOf, type Span } from "../lex/source-text";
import type { Static } from "../program/program";
import { typeName } from "../program/type-name";
import type { CType, FunctionType } from "../program/types";
import { convert, promote } from "./build";
import { typePair } from "./conversions";
import { hasStorage, Statics } from "./statics";
import type { Call, Definition, FunctionSymbol, Part, Typed, Unfinished, Variable } from "./tree";
import { isConst, isLinkCompatible, isScalar } from "./type-rules";

export interface Linked {
  /** The ones that the user declared. */
  readonly statics: readonly Static[];
  readonly definitions: readonly Definition[];
  readonly main: Definition;
}

export function requireArgumentCount(
  name: string,
  { parameters, isVariadic }: FunctionType,
  given: number,
  span: Span,
  findings: Findings,
): void {
  const expected = parameters?.length ?? 0;
  if (isVariadic ? given >= expected : given === expected) return;
  throw findings.refuse("argument-count", span, { name, expected, given });
}

/** The type of what a call really reaches, which its caller may have been told less about. */
export function trueType({ name, definition }: FunctionSymbol): FunctionType | undefined {
  return definition?.type ?? LIBRARY.get(name)?.type;
}

/** What the translation units share. */
export class Linker {
  readonly statics: Statics;
  private readonly functions = new Map<string, FunctionSymbol>();
  private readonly variables = new Map<string | null, Unfinished<Static>>();
  private readonly definers = new Set<FunctionSymbol>();
  private readonly firstUses = new Map<Static, Span>();
  private readonly calls: Call[] = [];

  constructor(private readonly findings: Findings) {
    this.statics = new Statics(findings);
  }

  externalFunction(name: string): FunctionSymbol {
    const symbol = this.functions.get(name) ?? { name, definition: null };
    this.functions.set(name, symbol);
    return symbol;
  }

  /** The variable that all units know by this one's name. */
  externalVariable(fresh: Unfinished<Static>, span: Span): Unfinished<Static> {
    const variable = this.variables.get(fresh.name) ?? fresh;
    this.variables.set(fresh.name, variable);
    this.requireAgreement(variable, fresh.type, span);
    return variable;
  }

  isExternal(variable: Variable): boolean {
    return this.variables.get(variable.name) === variable;
  }

  defineGlobal(
    variable: Unfinished<Static>,
    type: CType,
    parts: readonly Part[],
    span: Span,
  ): void {
    if (hasStorage(variable)) {
      throw this.findings.refuse("multiple-definition", span, { name: variable.name ?? "" });
    }
    this.requireAgreement(variable, type, span);
    variable.type = type;
    variable.at = siteOf(span);
    variable.isReadOnly = isConst(type);
    this.statics.define(variable, parts, span);
  }

  /** An inline function in a header is defined by every unit that includes it. */
  defineFunction(symbol: FunctionSymbol, definition: Definition, span: Span): void {
    const earlier = symbol.definition;
    if (earlier && !earlier.isInline && !definition.isInline) {
      throw this.findings.refuse("multiple-definition", span, { name: symbol.name });
    }
    if (!earlier || !definition.isInline) symbol.definition = definition;
    this.definers.add(symbol);
  }

  noteUse(variable: Static, span: Span): void {
    if (!this.firstUses.has(variable)) this.firstUses.set(variable, span);
  }

  noteCall(call: Call): void {
    this.calls.push(call);
  }

  /** `start` is where to say that there is no `main`. */
  link(start: Span): Linked {
    const { findings } = this;
    const missing = new Set<FunctionSymbol>();
    for (const call of this.calls) {
      const { name } = call.callee;
      const type = trueType(call.callee);
      if (type) findings.attempt(() => this.connect(call, type));
      else if (!missing.has(call.callee)) {
        missing.add(call.callee);
        const problem = MISSING_FUNCTIONS.has(name) ? "unsupported-function" : "undefined-function";
        findings.error(problem, call.span, { name });
      }
    }
    for (const [variable, span] of this.firstUses) {
      if (!hasStorage(variable)) {
        findings.error("undefined-variable", span, { name: variable.name ?? "" });
      }
    }
    const main = this.externalFunction("main").definition;
    if (!main) throw findings.refuse("missing-main", start);
    const definitions = [...this.definers].flatMap(({ definition }) => definition ?? []);
    return { statics: this.statics.named, definitions, main };
  }

  private connect(call: Call, type: FunctionType): void {
    const { span, callee, operands } = call;
    const { result, parameters } = type;
    requireArgumentCount(callee.name, type, operands.length, span, this.findings);
    if (call.isResultUsed && call.type.kind !== "void" && !isPassable(result, call.type)) {
      if (result.kind === "void")
        throw this.findings.refuse("void-value", span, { text: textOf(span) });
      throw this.findings.refuse("incompatible-types", span, typePair(result, call.type));
    }
    call.operands = operands.map((operand, i) => this.pass(operand, parameters?.at(i)));
  }

  private pass(operand: Typed, parameter: CType | undefined): Typed {
    const { type, span } = operand;
    if (!parameter) {
      if (isScalar(type)) return promote(operand);
      throw this.findings.refuse("struct-to-variadic", span, { text: textOf(span) });
    }
    if (isPassable(type, parameter)) return convert(operand, parameter);
    throw this.findings.refuse("incompatible-types", span, typePair(type, parameter));
  }

  private requireAgreement({ name, type: earlier }: Static, type: CType, span: Span): void {
    if (isLinkCompatible(earlier, type)) return;
    const details = { name: name ?? "", earlier: typeName(earlier), type: typeName(type) };
    throw this.findings.refuse("conflicting-types", span, details);
  }
}

function isPassable(from: CType, to: CType): boolean {
  return isScalar(from) ? isScalar(to) : isLinkCompatible(from, to);
}

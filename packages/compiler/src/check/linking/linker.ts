import { INT } from "../../arithmetic/integers";
import type { Findings } from "../../finding";
import { LIBRARY } from "../../headers/library";
import { MISSING_FUNCTIONS } from "../../headers/missing";
import { EXIT_HANDLERS } from "../../headers/sources";
import { siteOf, textOf, type Span } from "../../lex/source-text";
import { nearMatch, reportUnknown } from "../../near-match";
import type { Static } from "../../program/program";
import { typeName } from "../../program/type-name";
import type { CType, FunctionType, StructRecord } from "../../program/types";
import type { Call, Definition, FunctionSymbol, Part, Unfinished, Variable } from "../tree";
import { isConst, isLinkCompatible } from "../type-rules";
import { connect } from "./arguments";
import { hasStorage, newStatic, Statics } from "./statics";
import { endingWith, libraryWrapper } from "./wrappers";

export interface Linked {
  /** These two are what the user wrote. The rest enters the program only if they need it. */
  readonly statics: readonly Static[];
  readonly definitions: readonly Definition[];
  /** The function that each function's static stands for. */
  readonly anchored: ReadonlyMap<Unfinished<Static>, Definition>;
  readonly main: Definition;
  readonly unwinding: Static | null;
}

/** The type of what a call really reaches, which its caller may have been told less about. */
export function trueType({ name, definition }: FunctionSymbol): FunctionType | undefined {
  return definition?.type ?? LIBRARY.get(name)?.type;
}

function isInputFlush({ operands }: Call, { name, definition }: FunctionSymbol): boolean {
  return name === "fflush" && !definition && operands.some(({ span }) => textOf(span) === "stdin");
}

/** What the translation units share. */
export class Linker {
  readonly statics: Statics;
  /** Structs that lost a member to an error. */
  readonly brokenRecords = new Set<StructRecord>();
  /** Is told the type of each expression of the syntax tree. */
  onTyped?: (node: object, type: CType) => void;
  private unwinding: Static | null = null;
  private readonly functions = new Map<string, FunctionSymbol>();
  private readonly variables = new Map<string | null, Unfinished<Static>>();
  private readonly definers = new Set<FunctionSymbol>();
  private readonly firstUses = new Map<Static, Span>();
  private readonly calls: [Call, FunctionSymbol][] = [];
  private readonly anchors = new Map<
    FunctionSymbol,
    { variable: Unfinished<Static>; span: Span }
  >();

  constructor(private readonly findings: Findings) {
    this.statics = new Statics(findings);
  }

  allowUnwinding(span: Span): void {
    this.unwinding = newStatic(null, INT, span);
    this.statics.define(this.unwinding, [], span);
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

  get hasMain(): boolean {
    return this.externalFunction("main").definition !== null;
  }

  isCalled(name: string): boolean {
    return this.calls.some(([, callee]) => callee.name === name);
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
    if (earlier && definition.isHidden) return;
    if (earlier && !earlier.isInline && !definition.isInline) {
      throw this.findings.refuse("multiple-definition", span, { name: symbol.name });
    }
    if (!earlier || !definition.isInline) symbol.definition = definition;
    this.definers.add(symbol);
  }

  noteUse(variable: Static, span: Span): void {
    if (!this.firstUses.has(variable)) this.firstUses.set(variable, span);
  }

  noteCall(call: Call, callee: FunctionSymbol): void {
    this.calls.push([call, callee]);
  }

  /** What a pointer to the function points to. */
  anchorOf(symbol: FunctionSymbol, type: FunctionType, span: Span): Unfinished<Static> {
    const anchor = this.anchors.get(symbol) ?? {
      variable: { ...newStatic(null, type, span), isReadOnly: true },
      span,
    };
    this.anchors.set(symbol, anchor);
    return anchor.variable;
  }

  /**
   * `start` is where to say that there is no `main`. `supply` checks the library's own source of a
   * function, if it has one.
   */
  link(start: Span, supply: (name: string) => void): Linked {
    const { findings } = this;
    const sought = new Set<FunctionSymbol>();
    const seek = (symbol: FunctionSymbol, span: Span): FunctionType | undefined => {
      if (!symbol.definition && !sought.has(symbol)) {
        sought.add(symbol);
        if (this.functions.get(symbol.name) === symbol) supply(symbol.name);
        if (!trueType(symbol)) this.reportUndefined(symbol, span);
      }
      return trueType(symbol);
    };
    // What is supplied adds calls and anchors of its own.
    for (const [symbol, { span }] of this.anchors) seek(symbol, span);
    for (const [call, callee] of this.calls) {
      const type = seek(callee, call.span);
      if (isInputFlush(call, callee)) findings.warn("input-flush", call.span);
      if (type)
        findings.attempt(() => connect(call, callee.name, type, !callee.definition, findings));
    }
    const anchored = new Map<Unfinished<Static>, Definition>();
    for (const [symbol, { variable, span }] of this.anchors) {
      const { name, definition } = symbol;
      const type = trueType(symbol);
      if (!definition && type?.isVariadic && !LIBRARY.has(`v${name}`))
        findings.error("variadic-pointer", span, { name });
      else if (type) anchored.set(variable, definition ?? libraryWrapper(name, type, span));
    }
    for (const [variable, span] of this.firstUses) {
      if (!hasStorage(variable)) {
        const name = variable.name ?? "";
        findings.error(
          name.includes("::") ? "undefined-static-member" : "undefined-variable",
          span,
          { name },
        );
      }
    }
    const symbol = this.externalFunction("main");
    if (!symbol.definition) throw this.noMain(start);
    const handlers = this.externalFunction(EXIT_HANDLERS);
    const main = (symbol.definition = handlers.definition
      ? endingWith(symbol.definition, handlers)
      : symbol.definition);
    const definitions = [...this.definers].flatMap(({ definition }) =>
      definition && !definition.isHidden ? definition : [],
    );
    return { statics: this.statics.named, definitions, anchored, main, unwinding: this.unwinding };
  }

  private noMain(start: Span): Error {
    const names = new Map(
      [...this.definers].map(({ name, definition }) => [name, definition?.span]),
    );
    const name = nearMatch("main", names.keys());
    if (name === null) return this.findings.refuse("missing-main", start);
    return this.findings.refuse("misspelt-main", names.get(name) ?? start, { name });
  }

  private reportUndefined({ name }: FunctionSymbol, span: Span): void {
    const { findings } = this;
    if (MISSING_FUNCTIONS.has(name)) return findings.error("unsupported-function", span, { name });
    const defined = [...this.definers].map((symbol) => symbol.name);
    reportUnknown(findings, "undefined-function", name, span, [...defined, ...LIBRARY.keys()]);
  }

  private requireAgreement({ name, type: earlier }: Static, type: CType, span: Span): void {
    if (isLinkCompatible(earlier, type)) return;
    const details = { name: name ?? "", earlier: typeName(earlier), type: typeName(type) };
    throw this.findings.refuse("conflicting-types", span, details);
  }
}

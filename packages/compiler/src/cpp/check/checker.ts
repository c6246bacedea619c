import { variableNode } from "../../check/build";
import { Checker, type Rules } from "../../check/checker";
import type { Linker } from "../../check/linking/linker";
import type { Meaning } from "../../check/scope";
import type { FunctionSymbol, Typed } from "../../check/tree";
import { innermostElement } from "../../check/type-rules";
import type { Findings } from "../../finding";
import type { Span } from "../../lex/source-text";
import { MAX_NEEDS_DEPTH } from "../../limits";
import type { CType } from "../../program/types";
import { open } from "./classes/classes";
import { Tables } from "./classes/tables";
import { TypeInfos } from "./classes/type-infos";
import { computedNumber } from "./constants/constants";
import {
  inside,
  type Callable,
  type ClassInfo,
  type ClassTemplate,
  type Environment,
  type Names,
  type Namespace,
} from "./entities";
import { cppExpression } from "./expressions/expressions";
import { MemberFunctions, memberPointerType } from "./expressions/member-pointers";
import { endCaptured } from "./lambdas/captures";
import { doubtNarrowing } from "./leniency/expressions";
import { converted, scalar } from "./overloading/conversions";
import { cppType } from "./specifiers";
import { cppStatement } from "./statements";
import { expanded } from "./templates/packs";
import { classOf } from "./types";
import { Startup } from "./variables/startup";

/** What the C++ units share. As the language demands, one name is one thing in all of them. */
export class Shared {
  readonly startup: Startup;
  readonly classes = new Map<string, ClassInfo[]>();
  readonly templates = new Map<string, ClassTemplate>();
  /** By name, and then by parameters. */
  readonly functions = new Map<string, Map<string, Callable>>();
  /** Operators and friends, which are found through their operands from anywhere. */
  readonly associated = new Map<string, Set<Callable>>();
  /** Methods that wait for the end of their class. */
  readonly waiting: Callable[] = [];
  /** The library's and templates' functions are checked only if used. Each has its first use. */
  readonly wanted = new Map<Callable, Span | null>();
  /** Every function that has been named, even where nothing is evaluated. */
  readonly callables = new Map<FunctionSymbol, Callable>();
  /** The expressions that might be constants, if the compiler had the time. */
  readonly tooLong = new WeakSet<Typed>();
  readonly tables = new Tables();
  readonly typeInfos = new TypeInfos();
  readonly memberFunctions = new MemberFunctions();
  /** Whether the program has a `try`. Without one, a `throw` ends the run and nothing unwinds. */
  hasHandlers = false;
  library: Names | null = null;
  instanceCount = 0;

  constructor(
    readonly linker: Linker,
    readonly findings: Findings,
    private effortLeft: number,
  ) {
    this.startup = new Startup();
  }

  spend(effort: number, span: Span): void {
    if ((this.effortLeft -= effort) < 0) throw this.findings.fatal("too-much-unwritten", span);
  }
}

/** The function whose body is being checked. */
export interface Frame {
  readonly callable: Callable;
  /** What `this` points to. */
  self: ((span: Span) => Typed) | null;
  /** It changes once, if it was written `auto`. */
  result: CType;
  /** The `auto` that it was, once it has changed. */
  deduced?: CType;
  /** Points to where a result that travels by address is made. */
  readonly resultPointer: Extract<Meaning, { kind: "variable" }>["variable"];
  /** The declared name of the local that is made there, since every `return` gives it. */
  readonly returnedName: Span | null;
  isResultMade: boolean;
  /** How many locals it had when the innermost `try` or `catch` block began. */
  localsBeforeTry?: number;
}

export class CppChecker extends Checker {
  override readonly dialect: Rules = {
    expression: (node) => cppExpression(this, node),
    statement: (routine, node) => cppStatement(this, routine, node),
    type: (specifier, isAlone) => cppType(this, specifier, isAlone),
    converted: (node, type) => converted(this, node, type),
    braced: (node, type) => doubtNarrowing(this, node, type),
    scalar: (node, isTest) => scalar(this, node, isTest),
    blockEnd: (closing, depth) => endCaptured(this, closing, depth),
    memberPointer: (type, owner) => memberPointerType(this, type, owner),
    expanded: (packs, work) => expanded(this, packs, work),
  };

  frame: Frame | null = null;
  /** How many checkers wait for this one. */
  private waiting = 0;

  constructor(
    readonly shared: Shared,
    readonly environment: Environment,
  ) {
    super(environment.unit, shared.linker, shared.findings, false, environment.blocks);
  }

  /** A checker for what was written elsewhere, whose steps still see this one's variables. */
  in(environment: Environment): CppChecker {
    const { origin } = this.findings;
    if (this.waiting >= MAX_NEEDS_DEPTH && origin)
      throw this.findings.fatal("needs-too-deep", origin, { limit: MAX_NEEDS_DEPTH });
    const other = new CppChecker(this.shared, environment);
    other.waiting = this.waiting + 1;
    other.scope.chain = this.scope.chain;
    other.isEvaluated = this.isEvaluated;
    other.height = this.height;
    return other;
  }

  /** A checker that sees the members of the class, as the rest of `int Maze::size = …` does. */
  inClass(owner: ClassInfo | null): CppChecker {
    return owner && owner !== this.environment.owner
      ? this.in(inside(owner, this.environment.unit))
      : this;
  }

  /** What the units know a name by that is declared here. Null unless they share it. */
  sharedName(name: string): string | null {
    const { space } = this.environment;
    const isOutermost = this.scope.enclosing.length === (space?.blocks.length ?? 0);
    return isOutermost && !space?.isUnnamed ? (space?.prefix ?? "") + name : null;
  }

  /** A checker for a namespace, or without one for the file. */
  inNamespace(space: Namespace | undefined): CppChecker {
    return this.in({ ...this.environment, space, blocks: space?.blocks ?? [], owner: null });
  }

  /** The environment of what is declared here. A class in a function cannot see its variables. */
  get here(): Environment {
    if (this.scope.isFileScope) return this.environment;
    const { blocks } = this.environment;
    const local = this.scope.enclosing.slice(blocks.length).flatMap((block) => [...block]);
    const visible = local.flatMap(([name, meaning]): [string, Meaning][] => {
      if (meaning.kind === "pack") return [[name, { kind: "pack", items: [] }]];
      if (meaning.kind !== "variable" || meaning.variable.storage === "static")
        return [[name, meaning]];
      const { type, variable } = meaning;
      const value =
        type.kind === "integer"
          ? this.constantNumber(variableNode(variable, this.frame?.callable.span as Span))
          : null;
      return value !== null && type.kind === "integer"
        ? [[name, { kind: "enumerator", type, value }]]
        : [];
    });
    return { ...this.environment, blocks: [...blocks, new Map(visible)] };
  }

  /** Errors in the library's code are reported at the user's code that led to it. */
  blame(span: Span): void {
    if (!span.source.isSystem) this.findings.origin = span;
  }

  /** The class of the type, with its members declared if it has any. */
  opened(type: CType, span: Span): ClassInfo | null {
    const info = classOf(type);
    if (info && !info.isOpened) {
      this.blame(span);
      open(this, info);
    }
    return info;
  }

  override constantNumber(node: Typed): bigint | null {
    return computedNumber(this, node);
  }

  override notConstant(node: Typed): Error {
    return this.shared.tooLong.has(node)
      ? this.refuse("unsupported-constexpr", node)
      : super.notConstant(node);
  }

  override requireComplete(type: CType, span: Span): void {
    this.opened(innermostElement(type), span);
    super.requireComplete(type, span);
  }
}

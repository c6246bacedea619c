import type { CppSpecifier, Packs } from "../cpp/parse/syntax";
import type { Details, Findings } from "../finding";
import { siteOf, textOf, type Span } from "../lex/source-text";
import { inMegabytes, MAX_OBJECT_SIZE } from "../limits";
import type { Expression, Specifiers, Statement } from "../parse/syntax";
import type { ProblemCode } from "../problems";
import type { Static, StepPoint } from "../program/program";
import { typeName } from "../program/type-name";
import { sizeOf, type CType } from "../program/types";
import { numberOf } from "./expressions/constants";
import type { Linker } from "./linking/linker";
import type { Routine } from "./routine";
import { Scope, StepScope, type Meaning, type UnitNames } from "./scope";
import type { Action, FunctionSymbol, Typed, Unfinished } from "./tree";
import { isComplete } from "./type-rules";

/** The rules that C++ has in place of C's. Those that give null leave the matter to C. */
export interface Rules {
  expression(node: Expression): Typed | null;
  statement(routine: Routine, node: Statement): Action | null;
  type(specifier: CppSpecifier, isAlone: boolean): CType;
  converted(node: Typed, type: CType): Typed;
  /** Looks at a value that stands in braces, before it is converted. */
  braced(node: Typed, type: CType): void;
  /** An object as the scalar that it converts to. Anything else is left as it is. */
  scalar(node: Typed, isTest: boolean): Typed;
  /** What follows the end of the blocks that lie deeper than `depth`, once their objects are destroyed. */
  blockEnd(closing: Span, depth: number): Action[];
  /** `type owner::*` */
  memberPointer(type: CType, owner: Specifiers): CType;
  /** Does the work once for each item of the packs. */
  expanded<T>(packs: Packs, work: () => T): T[];
}

/** The state of checking one translation unit, or one watch. */
export class Checker {
  readonly dialect: Rules | null = null;
  readonly scope: Scope;
  /** Null outside a function. */
  routine: Routine | null = null;
  /** The current statement's, among the unit's tokens. */
  position = 0;
  height = 0;
  /** False inside `sizeof`, where nothing is called, read or needed. */
  isEvaluated = true;
  /** Assignments that set the variable lengths met so far: see `gatheringLengths`. */
  lengths: Typed[] = [];
  /** Functions that were called before any declaration of them. */
  readonly implicitFunctions = new Set<FunctionSymbol>();
  /** This unit's view of each name that has linkage, whatever scope declared it. */
  readonly linked = new Scope();
  /** Globals declared without `extern` or an initialiser. */
  readonly tentative = new Map<Unfinished<Static>, { name: Span; meaning: { type: CType } }>();
  readonly initialised = new Set<Static>();

  constructor(
    readonly unit: UnitNames,
    readonly linker: Linker,
    readonly findings: Findings,
    readonly isWatch = false,
    around: readonly Map<string, Meaning>[] = [],
  ) {
    this.scope = new Scope(unit.file, around);
  }

  /** What only a watch can read. Null leaves the expression to the usual rules. */
  watched?(node: Expression): Typed | null;

  /** Null if the work was given up after an error. */
  attempt<T>(work: () => T): T | null {
    const { height, isEvaluated } = this;
    const result = this.findings.attempt(work);
    this.height = height;
    this.isEvaluated = isEvaluated;
    return result;
  }

  step(kind: StepPoint["kind"], span: Span): StepPoint {
    const scope = new StepScope(this.unit, this.scope.chain, this.position, span.source.codec);
    return { kind, at: siteOf(span), scope };
  }

  /** Warns of what gcc lets pass in C, and g++ refuses in C++. */
  doubt(problem: ProblemCode, span: Span, details?: Details): void {
    if (this.dialect) this.findings.tolerate(problem, span, details);
    else this.findings.warn(problem, span, details);
  }

  /** Refuses an expression, with its text and type as the details. */
  refuse(problem: ProblemCode, { span, type }: Typed): Error {
    return this.findings.refuse(problem, span, { text: textOf(span), type: typeName(type) });
  }

  /** The value of an expression that is needed before the run. Null if it has none. */
  constantNumber(node: Typed): bigint | null {
    return numberOf(node);
  }

  /** Refuses an expression whose value is needed before the run. */
  notConstant(node: Typed): Error {
    return this.refuse("not-constant", node);
  }

  requireComplete(type: CType, span: Span): void {
    if (isComplete(type)) return;
    throw this.findings.refuse("incomplete-type", span, { type: typeName(type) });
  }

  requireRoom(type: CType, span: Span): void {
    if (sizeOf(type) <= MAX_OBJECT_SIZE) return;
    throw this.findings.refuse("object-too-large", span, { limit: inMegabytes(MAX_OBJECT_SIZE) });
  }
}

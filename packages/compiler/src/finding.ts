import { siteOf, type Span } from "./lex/source-text";
import { MAX_FINDINGS } from "./limits";
import { kindOf, type ProblemCode, type ProblemKind } from "./problems";
import type { Site } from "./program/source";

export type Details = Record<string, string | number>;

export interface CompileFinding {
  readonly kind: ProblemKind;
  readonly severity: "error" | "warning";
  readonly at: Site;
  readonly problem: ProblemCode;
  readonly details: Details;
  /** Set on a warning about what g++ takes for an error. */
  readonly isRefusedByGpp?: true;
}

/** Thrown to give up on a statement or declaration whose error is already recorded. */
export const SKIP = new Error("The construct has an error");

/** Thrown to give up on the whole compile. */
const STOP = new Error("The compile cannot go on");

export class Findings {
  private readonly recorded: CompileFinding[] = [];
  private readonly seen = new Set<string>();
  private errors = 0;
  /** The user's code that our own is being checked for, which answers for its errors. */
  origin: Span | null = null;

  get hasErrors(): boolean {
    return this.errors > 0;
  }

  warn(problem: ProblemCode, span: Span, details: Details = {}): void {
    if (this.recorded.length < MAX_FINDINGS && !span.source.isSystem)
      this.record("warning", problem, span, details);
  }

  /** Warns of C++ that runs here, though g++ refuses it. */
  tolerate(problem: ProblemCode, span: Span, details: Details = {}): void {
    if (this.recorded.length < MAX_FINDINGS && !span.source.isSystem)
      this.record("warning", problem, span, details, { isRefusedByGpp: true });
  }

  error(problem: ProblemCode, span: Span, details: Details = {}): void {
    if (this.record("error", problem, span, details) && ++this.errors === MAX_FINDINGS) throw STOP;
  }

  /** Records an error, and gives what to throw to skip the construct. */
  refuse(problem: ProblemCode, span: Span, details: Details = {}): Error {
    this.error(problem, span, details);
    return SKIP;
  }

  /** Records an error, and gives what to throw to end the compile. */
  fatal(problem: ProblemCode, span: Span, details: Details = {}): Error {
    this.error(problem, span, details);
    return STOP;
  }

  /** What to throw to end the compile, after an error that is recorded already. */
  stop(): Error {
    return STOP;
  }

  /** Null if the work was skipped after an error. */
  attempt<T>(work: () => T): T | null {
    try {
      return work();
    } catch (thrown) {
      if (thrown === SKIP) return null;
      throw thrown;
    }
  }

  /** Runs a compile, or a slice of one. Null if an error ended it. */
  guard<T>(work: () => T): T | null {
    try {
      return work();
    } catch (thrown) {
      if (thrown === STOP || thrown === SKIP) return null;
      throw thrown;
    }
  }

  /** Warnings give way to errors where there are too many. */
  list(): CompileFinding[] {
    let room = MAX_FINDINGS - this.errors;
    // A misspelt function is not also one that was called too early.
    const isOverruled = ({ problem, details }: CompileFinding): boolean =>
      problem === "implicit-declaration" &&
      this.recorded.some((one) => one.problem === "misspelt" && one.details.name === details.name);
    return this.recorded.filter(
      (one) => one.severity === "error" || (!isOverruled(one) && room-- > 0),
    );
  }

  private record(
    severity: CompileFinding["severity"],
    problem: ProblemCode,
    written: Span,
    details: Details,
    more?: Pick<CompileFinding, "isRefusedByGpp">,
  ): boolean {
    const span = written.source.isSystem ? (this.origin ?? written) : written;
    const kind = kindOf(problem);
    // What we lack is said once, not at each use.
    const where = kind === "unsupported" ? details : [span.source.name, span.start];
    const key = problem + JSON.stringify(where);
    if (this.seen.has(key)) return false;
    this.seen.add(key);
    this.recorded.push({ kind, severity, at: siteOf(span), problem, details, ...more });
    return true;
  }
}

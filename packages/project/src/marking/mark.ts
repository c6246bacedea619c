import type { Finding } from "@mazestep/debugger";
import type { CaseResult, HintSearch, Results, Verdict, Word } from "@mazestep/repair";
import type { Twice } from "../handed/copies";
import { groupBy } from "../work/group-by";
import type { Unreadable } from "../handed/problem";
import type { Person } from "../handed/student";

/** A word is cut to this length, since an output with no space in it is one long word. */
const WORD_LENGTH = 200;

export interface CaseMark extends Pick<CaseResult, "name" | "difference" | "breach" | "steps"> {
  readonly verdict: Verdict | "unreadable";
  /** What made the verdict `fault`. */
  readonly fault?: Finding;
}

/** One row of a class's table. It holds neither the program nor its output, so it stays small. */
export interface Mark extends Person {
  /** The ID that was typed at Hand in. */
  readonly signed?: string;
  readonly twice?: Twice;
  /** What the work was read in. */
  readonly encoding?: string;
  /** Why every case is `unreadable`. */
  readonly problem?: Unreadable;
  /** The files that have a `main`, where it does not compile and there are several. */
  readonly mains?: readonly string[];
  readonly passed: number;
  readonly cases: readonly CaseMark[];
  readonly findings: readonly Finding[];
  readonly search?: HintSearch;
}

/** The word is copied, since a slice of a string would keep the whole output in memory. */
const shortened = (word: Word | null): Word | null =>
  word && { ...word, text: [...word.text.slice(0, WORD_LENGTH)].join("") };

export type Outcome = Pick<Mark, "problem" | "passed" | "cases" | "findings">;

export function outcomeOf(results: Results): Outcome {
  const passed = results.cases.filter(({ verdict }) => verdict === "right").length;
  return { passed, cases: caseMarksOf(results), findings: results.findings };
}

function caseMarksOf({ cases }: Results): CaseMark[] {
  return cases.map(({ name, verdict, difference, breach, steps, findings }) => ({
    name,
    verdict,
    breach,
    steps,
    difference:
      verdict === "wrong" && difference
        ? { printed: shortened(difference.printed), expected: shortened(difference.expected) }
        : null,
    fault:
      verdict === "fault"
        ? (findings.find(({ severity }) => severity === "error") ??
          findings.find(({ kind }) => kind === "uninitialised-read") ??
          findings.at(0))
        : undefined,
  }));
}

/** Equal for two programs that fail the same cases in the same way. Lines differ, so none counts. */
function failureOf({ cases }: Mark): string {
  return JSON.stringify(
    cases.map(({ verdict, difference, breach, fault }) => [
      verdict,
      difference?.printed?.text,
      difference?.expected?.start,
      breach?.rule,
      fault?.kind,
    ]),
  );
}

/** Students with an identical failure, or with none. */
export interface Group {
  readonly kind: "fails" | "compile-error" | "unreadable" | "right";
  readonly marks: readonly Mark[];
}

const KINDS: readonly Group["kind"][] = ["fails", "compile-error", "unreadable", "right"];

function kindOf(mark: Mark): Group["kind"] {
  const [{ verdict }] = mark.cases;
  if (verdict === "compile-error" || verdict === "unreadable") return verdict;
  return mark.passed === mark.cases.length ? "right" : "fails";
}

/** The commonest failure comes first, and those who pass come last. */
export function groupsOf(all: readonly Mark[]): Group[] {
  return [...groupBy(all, failureOf).values()]
    .map((marks) => ({ kind: kindOf(marks[0]), marks }))
    .sort(
      (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.marks.length - a.marks.length,
    );
}

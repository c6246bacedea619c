import type { SourceFile } from "@mazestep/debugger";
import { definesMain } from "../assignment/functions";
import { examOf, type CaseSet } from "../handed/case-set";
import { baseNameOf, type Decoder } from "../handed/entries";
import type { Unreadable } from "../handed/problem";
import type { HandedIn, Student } from "../handed/student";
import { isSource } from "../work/file-names";
import { outcomeOf, type Mark, type Outcome } from "./mark";
import type { ExaminerPool } from "./pool";

/** What a student is marked with. */
export interface Marking {
  readonly set: CaseSet;
  readonly decoder: Decoder;
  readonly pool: ExaminerPool;
}

const NOT_MARKED: Unreadable = { reason: "not-marked", file: "" };

function unreadable({ cases }: CaseSet, problem: Unreadable): Outcome {
  const blank = { verdict: "unreadable", difference: null, steps: 0 } as const;
  return { problem, passed: 0, cases: cases.map(({ name }) => ({ name, ...blank })), findings: [] };
}

/**
 * The cases of a teacher's copy get their outputs from its solution. If that does not pass them
 * itself, there is no set, and its own mark says why.
 */
export async function solved(
  set: CaseSet,
  pool: ExaminerPool,
): Promise<CaseSet | { flawed: Mark }> {
  const { solution, cases, comparison, rules, maxSteps } = set;
  if (!solution) return set;
  const exam = { project: { ...solution, maxSteps }, cases, comparison, rules };
  const answer = await pool.ask((examiner) => examiner.solve(exam));
  if (!answer) return { flawed: { name: "", ...unreadable(set, NOT_MARKED) } };
  const own = { name: "", ...outcomeOf(answer.results) };
  return own.passed === cases.length ? { ...set, cases: answer.cases } : { flawed: own };
}

/** The compiler would name the first function that both programs have, which hides the cause. */
function severalMainsIn(files: readonly SourceFile[]): string[] | undefined {
  const mains = files.filter(({ name, text }) => isSource(name) && definesMain(text));
  return mains.length > 1 ? mains.map(({ name }) => name) : undefined;
}

/** The bare source of a maze exercise is such a file: only the page makes its `maze.h`. */
function withoutItsMaze(files: readonly SourceFile[]): SourceFile | undefined {
  if (files.some(({ name }) => baseNameOf(name).toLowerCase() === "maze.h")) return undefined;
  return files.find(({ text }) => /^[ \t]*#[ \t]*include[ \t]*"maze\.h"/m.test(text));
}

/** Whatever the student handed in, there is a mark. */
export async function markOf(
  student: Student,
  { set, decoder, pool }: Marking,
  wantsHint: boolean = false,
): Promise<Mark> {
  const { work, twice } = await student.read(decoder).catch((): HandedIn => ({ work: NOT_MARKED }));
  if ("reason" in work) return { ...student.person, twice, ...unreadable(set, work) };
  const about = { ...student.person, twice, signed: work.student, encoding: work.encoding };
  const exam = examOf(set, work);
  const results = await pool.ask((examiner) => examiner.check(exam));
  if (!results) return { ...about, ...unreadable(set, NOT_MARKED) };
  const isCompiled = results.cases[0].verdict !== "compile-error";
  const mazeless = isCompiled ? undefined : withoutItsMaze(exam.project.files);
  if (mazeless) return { ...about, ...unreadable(set, { reason: "no-maze", file: mazeless.name }) };
  const mains = isCompiled ? undefined : severalMainsIn(work.files);
  const mark = { ...about, mains, ...outcomeOf(results) };
  if (!wantsHint) return mark;
  const search = await pool.ask((examiner) => examiner.hint(exam));
  return { ...mark, search: search ?? { outcome: "gave-up", tried: 0 } };
}

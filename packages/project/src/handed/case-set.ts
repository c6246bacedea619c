import type { Runnable } from "@mazestep/debugger";
import type { Case, Comparison, Exam, Rules } from "@mazestep/repair";
import { startingCode } from "../assignment/starting-code";
import type { Snapshot } from "../stored/schema";
import { isHeader, isSource } from "../work/file-names";
import { baseNameOf } from "./entries";
import type { Submission } from "./submission";

export interface CaseSet {
  /** Never empty. */
  readonly cases: readonly Case[];
  /** Only a project says how to compare. */
  readonly comparison?: Comparison;
  readonly rules?: Rules;
  /** Left out, a case has the usual limit. */
  readonly maxSteps?: number;
  /** Of a teacher's copy. The expected outputs are what it prints, so solve the cases with it first. */
  readonly solution?: Runnable;
  /** What an assignment gives every student's program. */
  readonly given?: Pick<Runnable, "files" | "seed" | "args">;
}

/** Null if the project has no cases. */
export function caseSetOf({
  program,
  settings,
}: Pick<Snapshot, "program" | "settings">): CaseSet | null {
  const { cases = [], comparison, assignment, language, encoding, seed, args, maxSteps } = settings;
  if (cases.length === 0) return null;
  const { rules, start } = assignment ?? {};
  const files = program.files.map(({ name, text }) => ({ name, text }));
  const data = files.filter(({ name }) => !isSource(name));
  if (!assignment) return { cases, comparison, maxSteps, given: { files: data, seed, args } };
  const given = { files: start ? startingCode(program.files, start) : files, seed, args };
  const solution = start && { files, language, encoding, seed, args };
  return { cases, comparison, rules, maxSteps, solution, given };
}

/**
 * One student's work, to be checked. The assignment's data files take the place of the student's,
 * and its headers stand in for those that were not handed in.
 */
export function examOf(set: CaseSet, submission: Submission): Exam {
  const { cases, comparison, rules, maxSteps, given: { files: given = [], seed, args } = {} } = set;
  const { files: own, language, encoding } = submission;
  const headers = given.filter(({ name }) => isHeader(name));
  const data = given.filter(({ name }) => !isSource(name));
  const missing = headers.filter(
    ({ name }) => !own.some((file) => baseNameOf(file.name) === baseNameOf(name)),
  );
  const files = [
    ...new Map([...own, ...missing, ...data].map((file) => [file.name, file])).values(),
  ];
  const project = { files, language, encoding, seed, args, maxSteps };
  return { project, cases, comparison, rules };
}

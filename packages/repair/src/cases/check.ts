import { compileInSlices, type Compiled, type Program } from "@mazestep/compiler";
import type { Finding } from "@mazestep/debugger";
import { dataFilesAmong, Runner, type Ending, type Lap, type Work } from "@mazestep/recorder";
import { CASE_MAX_STEPS, inputOf } from "./case";
import type { Breach, Case, CaseResult, Comparison, Exam, Results, Solved, Verdict } from "./case";
import { firstDifference } from "./compare";
import { leakIn, recursesIn } from "./rules";
import { runawayGuard } from "./runaway";

/** Of one output, in a result. A loop that never ends prints megabytes. */
const KEPT_CHARACTERS = 100_000;

/** Of a run that never ends, so much is run again to look for a recursion. */
const WATCHED_STEPS = 100_000;

/** After one of these the output is luck: our machine reads 0 where a real one reads anything. */
const UNDEFINED: ReadonlySet<Finding["kind"]> = new Set([
  "uninitialised-read",
  "removed-element",
  "use-after-scope",
]);

export function runnerOf(program: Program, { project }: Exam): Runner {
  return new Runner(program, dataFilesAmong(project.files), project);
}

export const isUndefined = ({ kind }: Finding): boolean => UNDEFINED.has(kind);

function verdictOf(ending: Ending | null, isEqual: boolean, findings: readonly Finding[]): Verdict {
  if (ending?.status === "fault") return "fault";
  if (ending?.status !== "exited") return "limit";
  if (!isEqual) return "wrong";
  return findings.some(isUndefined) ? "fault" : "right";
}

/** The result of the run that the runner has just ended. */
export function judged(
  runner: Runner,
  ending: Ending | null,
  one: Case,
  comparison?: Comparison,
): CaseResult {
  const { steps, findings, program } = runner;
  const output = program.codec.decode(runner.output);
  const difference = firstDifference(output, one.expected, comparison);
  return {
    name: one.name,
    verdict: verdictOf(ending, difference === null, findings),
    output: output.slice(0, KEPT_CHARACTERS),
    isCut: output.length > KEPT_CHARACTERS,
    difference,
    steps,
    findings: [...findings],
  };
}

function distinct(findings: readonly Finding[]): Finding[] {
  const byPlace = new Map<string, Finding>();
  for (const finding of findings) {
    const key = JSON.stringify([finding.kind, "problem" in finding && finding.problem, finding.at]);
    if (!byPlace.has(key)) byPlace.set(key, finding);
  }
  return [...byPlace.values()];
}

/** Runs a prepared program on each of its cases. `onProgress` is told the share that is done. */
export function* checkCases(exam: Exam, onProgress?: (share: number) => void): Work<Results> {
  const compiled = yield* compileInSlices(exam.project.files, exam.project);
  return yield* runCases(compiled, exam, null, onProgress);
}

export const checkCompiled = (compiled: Compiled, exam: Exam): Work<Results> =>
  runCases(compiled, exam, null);

/** Runs a solution, and takes what it prints as each case's expected output. */
export function* solveCases(exam: Exam, onProgress?: (share: number) => void): Work<Solved> {
  const cases: Case[] = [];
  const compiled = yield* compileInSlices(exam.project.files, exam.project);
  const results = yield* runCases(compiled, exam, (one) => cases.push(one), onProgress);
  return { cases: compiled.program ? cases : exam.cases, results };
}

/** With `onSolved`, the program is a solution: it decides what each case expects. */
function* runCases(
  { program, findings }: Compiled,
  exam: Exam,
  onSolved: ((one: Case) => void) | null,
  onProgress?: (share: number) => void,
): Work<Results> {
  if (!program) return { cases: exam.cases.map(notCompiled), findings };
  const maxSteps = exam.project.maxSteps ?? CASE_MAX_STEPS;
  const { forbidsLeaks, recursesIn: recursive } = exam.rules ?? {};
  let hasRecursed = false;
  const passed: Case[] = [];
  let cases: CaseResult[] = [];
  for (const one of exam.cases) {
    yield onProgress?.(cases.length / exam.cases.length);
    const runner = runnerOf(program, exam);
    const lap = { input: inputOf(one), maxSteps };
    // A solution has no expected output to stray from.
    const isWorthGoingOn = onSolved ? undefined : runawayGuard(runner, one, exam.comparison);
    const ending = yield* runner.run({ ...lap, isWorthGoingOn });
    const expected = onSolved ? printedBy(runner, ending) : one.expected;
    const result = judged(runner, ending, { ...one, expected }, exam.comparison);
    if (result.verdict === "right") passed.push(one);
    cases.push(forbidsLeaks ? breaking(result, leakIn(runner.reader)) : result);
    const recurses: boolean =
      recursive !== undefined &&
      (onSolved !== null || !hasRecursed) &&
      (yield* recursesIn(recursive, runner, watched(lap, result)));
    hasRecursed ||= recurses;
    onSolved?.({ ...one, expected, needsRecursion: recurses || undefined });
  }
  // A base case makes no call, and a failed run may not have come to its call. Neither is proof.
  const didWithout = passed.length === cases.length || passed.some((one) => one.needsRecursion);
  if (recursive !== undefined && !hasRecursed && didWithout)
    cases = cases.map((each) => breaking(each, { rule: "recursion", function: recursive }));
  return { cases, findings: distinct([...findings, ...cases.flatMap((each) => each.findings)]) };
}

const printedBy = (runner: Runner, ending: Ending | null): string =>
  ending?.status === "exited" ? runner.program.codec.decode(runner.output) : "";

const watched = (lap: Lap, { verdict }: CaseResult): Lap =>
  verdict === "limit" ? { ...lap, maxSteps: Math.min(lap.maxSteps, WATCHED_STEPS) } : lap;

const breaking = (result: CaseResult, breach: Breach | null): CaseResult =>
  breach && result.verdict === "right" ? { ...result, verdict: "wrong", breach } : result;

/** The results as they would be with no rules. */
export function withoutRules({ cases, findings }: Results): Results {
  const excused = ({ breach, ...result }: CaseResult): CaseResult =>
    breach ? { ...result, verdict: "right" } : result;
  return { cases: cases.map(excused), findings };
}

function notCompiled({ name }: Case): CaseResult {
  const nothing = { output: "", isCut: false, difference: null, steps: 0, findings: [] };
  return { name, verdict: "compile-error", ...nothing };
}

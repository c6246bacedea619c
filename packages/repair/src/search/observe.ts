import type { Piece, Program, Site, SourceFile, StepPoint } from "@mazestep/compiler";
import type { Work } from "@mazestep/recorder";
import { inputOf, type Exam, type Results } from "../cases/case";
import { runnerOf } from "../cases/check";
import type { Burst, Printout } from "../changes/change";
import { lineStartsOf } from "../source/edits";
import { around, isStatement } from "../source/pieces";
import { prints } from "../source/streams";
import type { Survey } from "../source/survey";
import type { Budget } from "./budget";

/** A run that goes on for longer shows nothing new. */
const OBSERVED_STEPS = 200_000;
const MAX_BURSTS = 2000;

/** What one case made the program do. */
export interface Observation extends Printout {
  readonly isFailing: boolean;
  /** Each statement that was begun, and all that holds it. */
  readonly reached: ReadonlySet<Piece>;
  /** False if the run was left before its end, so that more might have been reached. */
  readonly isWhole: boolean;
}

/** Finds the statement, or the function, that a step belongs to. */
function locator(
  { pieces }: Survey,
  files: readonly SourceFile[],
): (at: Site) => Piece | undefined {
  const holders = pieces
    .filter((piece) => isStatement(piece) || piece.kind === "function")
    .reverse();
  const starts = new Map(files.map(({ name, text }) => [name, lineStartsOf(text)]));
  const known = new Map<Site, Piece | undefined>();
  return (at) => {
    const offset = (starts.get(at.file)?.[at.line - 1] ?? 0) + at.column - 1;
    if (!known.has(at))
      known.set(
        at,
        holders.find(({ file, start, end }) => file === at.file && start <= offset && offset < end),
      );
    return known.get(at);
  };
}

export function* observe(
  program: Program,
  survey: Survey,
  exam: Exam,
  results: Results,
  budget: Budget,
): Work<Observation[]> {
  const locate = locator(survey, exam.project.files);
  const runner = runnerOf(program, exam);
  const observations: Observation[] = [];
  for (const [index, one] of exam.cases.entries()) {
    const { verdict, output, steps } = results.cases[index];
    const reached = new Set<Piece>();
    const marks: [Piece, number][] = [];
    const onReached = ({ at }: StepPoint): boolean => {
      const statement = locate(at);
      if (!statement) return false;
      if (!reached.has(statement))
        for (const piece of [statement, ...around(statement)]) reached.add(piece);
      const isWanted =
        statement.kind === "expression" && marks.length < MAX_BURSTS && prints(statement);
      if (isWanted) marks.push([statement, runner.output.length]);
      return isWanted;
    };
    yield* runner.run({ input: inputOf(one), maxSteps: OBSERVED_STEPS, onReached });
    budget.ran(runner.work);
    let start = 0;
    const bursts = marks.map(([statement, from], i): Burst => {
      const bytes = runner.output.subarray(from, marks.at(i + 1)?.[1]);
      return { statement, start, end: (start += program.codec.decode(bytes).length) };
    });
    const { input, expected } = one;
    observations.push({
      input,
      output,
      expected,
      bursts,
      reached,
      isFailing: verdict !== "right",
      isWhole: steps <= OBSERVED_STEPS,
    });
  }
  return observations;
}

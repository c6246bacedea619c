import type { Runner, Work } from "@mazestep/recorder";
import { CASE_MAX_STEPS, inputOf } from "../cases/case";
import type { Case, CaseResult, Exam, Results } from "../cases/case";
import { isUndefined, judged } from "../cases/check";
import { couldBecome } from "../cases/compare";
import type { Budget } from "./budget";
import { inputsNear } from "./nearby";
import type { Presets } from "./switchboard";

/** A change that takes this many times the steps of the program as it is, is taken to be endless. */
const STEP_MULTIPLE = 4;
/** A program that fails early says little of how long the right one takes. */
const LEAST_STEPS = 10_000;
/** For a likely change, and for a second look at one that was cut off. A mended search may take far longer. */
const PATIENT_STEPS = 2_000_000;
/** How many failing cases a change may fail to improve before it is dropped. */
const PROBED_CASES = 2;

/** How a change did. `gain` is above 0 if it helps some cases and harms none. */
export type Outcome =
  { readonly kind: "passes" | "cut-off" } | { readonly kind: "fails"; readonly gain: number };

/** Runs changed programs on the cases, the quickest failing case first, and gives up early. */
export class Tester {
  private readonly trials: readonly { one: Case; input: string; score: number; steps: number }[];
  private readonly failing: number;

  constructor(
    private readonly exam: Exam,
    results: Results,
    private readonly budget: Budget,
    private readonly seeksGain: boolean,
  ) {
    // The steps of a run that never ended are no measure.
    const hasEnded = ({ verdict, findings }: CaseResult): boolean =>
      verdict !== "limit" && !findings.some(({ kind }) => kind === "stack-overflow");
    const usual = Math.max(0, ...results.cases.filter(hasEnded).map(({ steps }) => steps));
    this.trials = exam.cases
      .map((one, index) => {
        const result = results.cases[index];
        return {
          one,
          input: inputOf(one),
          score: scoreOf(result, one),
          steps: hasEnded(result) ? result.steps : usual,
        };
      })
      .sort(
        (a, b) =>
          Number(a.score === 1) - Number(b.score === 1) ||
          a.steps - b.steps ||
          a.input.length - b.input.length,
      );
    this.failing = this.trials.filter(({ score }) => score < 1).length;
  }

  *test(runner: Runner, presets: Presets | undefined, isPatient: boolean): Work<Outcome> {
    const { comparison, project } = this.exam;
    let [gain, passed] = [0, 0];
    for (const [index, { one, input, score, steps }] of this.trials.entries()) {
      // One that has mended a case has earned more time for the rest.
      const least = isPatient || passed > 0 ? PATIENT_STEPS : LEAST_STEPS;
      const maxSteps = Math.min(least + STEP_MULTIPLE * steps, project.maxSteps ?? CASE_MAX_STEPS);
      const isWorthGoingOn = (output: Uint8Array): boolean =>
        this.budget.share < 1 &&
        output.length < 1000 + 8 * one.expected.length &&
        couldBecome(runner.program.codec.decode(output), one.expected, comparison);
      const ending = yield* runner.run({ input, maxSteps, presets, isWorthGoingOn });
      this.budget.ran(runner.work);
      if (ending?.status === "limit")
        return least === LEAST_STEPS ? { kind: "cut-off" } : { kind: "fails", gain: 0 };
      const now = scoreOf(judged(runner, ending, one, comparison), one);
      gain += now - score;
      if (now === 1) passed++;
      const isHopeless =
        !this.seeksGain || (gain <= 0 && index + 1 >= Math.min(PROBED_CASES, this.failing));
      if (now < 1 && (score === 1 || isHopeless || gain < 0)) return { kind: "fails", gain: 0 };
    }
    return passed === this.trials.length ? { kind: "passes" } : { kind: "fails", gain };
  }

  /** A change that passes by chance often faults, or never ends, on an input that differs a little. */
  *isSoundNearby(runner: Runner, presets: Presets | undefined): Work<boolean> {
    const maxSteps =
      LEAST_STEPS +
      STEP_MULTIPLE * Math.max(runner.steps, ...this.trials.map(({ steps }) => steps));
    for (const input of inputsNear(this.exam.cases)) {
      const ending = yield* runner.run({ input, maxSteps, presets });
      this.budget.ran(runner.work);
      if (ending?.status !== "exited" || runner.findings.some(isUndefined)) return false;
    }
    return true;
  }
}

/** 1 for a case that passes. Less counts how far the output was right, and whether the run was sound. */
function scoreOf(
  { verdict, difference, findings }: Pick<CaseResult, "verdict" | "difference" | "findings">,
  { expected }: Case,
): number {
  if (verdict === "right") return 1;
  const right = difference?.expected ? difference.expected.start / expected.length : 1;
  const isSound = verdict === "wrong" && !findings.some(isUndefined);
  return 0.4 * right + (isSound ? 0.3 : 0);
}

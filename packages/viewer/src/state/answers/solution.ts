import { isGivenAway, startingCode } from "@mazestep/project";
import type { Case, CaseResult, Exam } from "@mazestep/repair";
import { defineStore } from "pinia";
import { computed } from "vue";
import { useEngine } from "../playback/engine";
import { steady } from "../playback/steady";
import { useMaterial } from "../project/material";
import { CORRECT, filesIn } from "../project/own-bug";
import { useProject } from "../project/store";
import { examined, useAnswer } from "./examining";

/** Starting code that takes longer than this is taken to fail, as it should. */
const STARTING_MAX_STEPS = 1_000_000;

/** Why students cannot be given the assignment yet. */
export type Obstacle =
  | { readonly kind: "solving" | "given-away" | "no-shown-case" | "shown-do-not-recurse" }
  | { readonly kind: "fails"; readonly result: CaseResult };

interface Question {
  readonly exam: Exam;
  readonly starting: Exam["project"]["files"];
}

interface Answer {
  readonly cases: readonly Case[];
  readonly obstacle: Obstacle | null;
  /** Whether the starting code already passes the cases that students see. */
  readonly isTooEasy: boolean;
}

/**
 * On a teacher's copy, runs the solution on the inputs after each change. The outputs are derived,
 * and are no part of the work, so that no edit and no undo can leave one out of date.
 */
export const useSolution = defineStore("solution", () => {
  const engine = useEngine();
  const [project, material] = [useProject(), useMaterial()];

  /** It stays the same object for as long as nothing changes that the answer depends on. */
  const question = steady((): Question | null => {
    const [{ program, settings }, { assignment }] = [project, material];
    if (!program || !assignment?.start) return null;
    const { cases = [], comparison } = settings;
    const solution = examined(filesIn(program, CORRECT), settings);
    return {
      exam: { project: solution, cases, comparison, rules: assignment.rules },
      starting: startingCode(program.files, assignment.start),
    };
  });

  const answer = useAnswer(question, answerTo);

  /** Null if a newer job took the engine. */
  async function answerTo(asked: Question): Promise<Answer | null> {
    const { exam, starting } = asked;
    const solved = await engine.examiner.solve(exam);
    if (!solved) return null;
    const { cases, results } = solved;
    const blocked = (obstacle: Obstacle): Answer => ({ cases, obstacle, isTooEasy: false });
    const result = results.cases.find(({ verdict }) => verdict !== "right");
    if (result) return blocked({ kind: "fails", result });
    const shown = cases.filter(({ isHidden }) => !isHidden);
    if (shown.length === 0) return blocked({ kind: "no-shown-case" });

    async function passesShown(program: Exam["project"]): Promise<boolean | null> {
      if (asked !== question.value) return null;
      const checked = await engine.examiner.check({ ...exam, project: program, cases: shown });
      return checked && checked.cases.every(({ verdict }) => verdict === "right");
    }
    // If students saw only base cases, their Check would refuse a right answer.
    const isFair = exam.rules?.recursesIn === undefined || (await passesShown(exam.project));
    if (isFair === false) return blocked({ kind: "shown-do-not-recurse" });
    const begun = { ...exam.project, files: starting, maxSteps: STARTING_MAX_STEPS };
    const isTooEasy = isFair && (await passesShown(begun));
    return isTooEasy === null ? null : { cases, obstacle: null, isTooEasy };
  }

  const obstacle = computed((): Obstacle | null => {
    const [files, start] = [project.program?.files, material.assignment?.start];
    if (!files || !start) return null;
    if (isGivenAway(files, start)) return { kind: "given-away" };
    return answer.value ? answer.value.obstacle : { kind: "solving" };
  });

  return {
    isSolving: computed(() => question.value !== null && answer.value === null),
    /** With the solution's outputs. Null while it runs, and on any other project. */
    cases: computed(() => answer.value?.cases ?? null),
    isTooEasy: computed(() => answer.value?.isTooEasy ?? false),
    obstacle,
  };
});

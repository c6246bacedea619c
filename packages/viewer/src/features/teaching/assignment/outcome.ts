import { createTutor, type Sentence } from "@mazestep/messages";
import { createHinter } from "@mazestep/messages/hints";
import type { CaseResult } from "@mazestep/repair";
import { computed, type ComputedRef } from "vue";
import { t } from "../../../ui/translate";
import { useChecking } from "../../../state/assignment/checking";
import { useMaterial } from "../../../state/project/material";
import { useMazeInput } from "../../../state/project/maze-input";
import { usePreferences } from "../../../state/view/preferences";

/** Gives a way to say why a case fails. */
export function useFailure(): (result: CaseResult) => Sentence {
  const preferences = usePreferences();
  return ({ verdict, breach, findings }) => {
    if (breach) return createHinter(preferences.language).breach(breach);
    const finding = findings.find(({ severity }) => severity === "error") ?? findings.at(0);
    if (verdict !== "wrong" && finding) return preferences.voice.finding(finding);
    return [{ style: "plain", text: t(`assignment.${verdict}`) }];
  };
}

/** What Check found, in words. */
export function useOutcome(): ComputedRef<Sentence> {
  const [preferences, failure] = [usePreferences(), useFailure()];
  const [checking, material, mazeInput] = [useChecking(), useMaterial(), useMazeInput()];
  const lead = (key: string, values: Record<string, unknown> = {}, count: number = 1): Sentence => [
    { style: "strong", text: `${t(`assignment.${key}`, values, count)} ` },
  ];
  return computed((): Sentence => {
    const { outcome } = checking;
    if (!outcome || outcome.kind === "checking") return [];
    if (outcome.kind === "passed") {
      const [{ count }, calls] = [outcome, outcome.calls?.toLocaleString("en")];
      const maze = material.exercise?.maze;
      return maze ? lead("passedMazes", { count, calls, maze }) : lead("passed", { count }, count);
    }
    if (outcome.kind !== "failed") return lead(outcome.kind);
    if ("result" in outcome)
      return [...lead("failed", { name: outcome.result.name }), ...failure(outcome.result)];
    const { rows, cols } = mazeInput.maze ?? {};
    const flaw = createTutor(preferences.language).flaw(outcome.flaw, preferences.voice);
    return [...lead("failedMaze", { rows, cols }), ...flaw];
  });
}

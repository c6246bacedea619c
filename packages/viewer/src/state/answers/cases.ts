import type { Settings } from "@mazestep/project";
import type { Case } from "@mazestep/repair";
import { inputOf } from "@mazestep/repair/plain";
import { defineStore } from "pinia";
import { computed } from "vue";
import { useSettings } from "../editing/settings";
import { usePlayer } from "../playback/player";
import { useMaterial } from "../project/material";
import { useProject } from "../project/store";
import { useSolution } from "./solution";

const NO_CASES: readonly Case[] = [];

export const inputFor = (one: Case): Settings => ({
  input: inputOf(one) || undefined,
  isInputClosed: true,
});

/** The open project's cases, and running one in the debugger. `results.ts` says which pass. */
export const useCases = defineStore("cases", () => {
  const [project, settings, player] = [useProject(), useSettings(), usePlayer()];
  const [material, solution] = [useMaterial(), useSolution()];
  const stored = computed(() => project.settings.cases ?? NO_CASES);
  /** On a teacher's copy the expected outputs are the solution's, and are empty while it runs. */
  const all = computed(() =>
    material.isTeachersCopy
      ? (solution.cases ?? stored.value.map((one) => ({ ...one, expected: "" })))
      : stored.value,
  );
  const comparison = computed(() => project.settings.comparison ?? "words");
  /** Whether the debugger's run has this case's input. */
  function isRunning(one: Case): boolean {
    const { input = "", isInputClosed } = project.settings;
    return isInputClosed === true && input === inputOf(one);
  }

  /** Gives the debugger the case's input. */
  function give(one: Case): void {
    const { input = "" } = project.settings;
    const isKept = input === "" || all.value.some((each) => inputOf(each) === inputOf({ input }));
    const values = { name: one.name };
    if (!isRunning(one))
      settings.change(
        inputFor(one),
        { key: "editing.input" },
        isKept ? {} : { news: { key: "cases.inputReplaced", values } },
      );
  }

  async function run(one: Case): Promise<void> {
    give(one);
    await player.command({ kind: "end" });
  }

  return { all, comparison, isRunning, give, run };
});

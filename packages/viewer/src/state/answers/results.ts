import type { Exam } from "@mazestep/repair";
import { defineStore } from "pinia";
import { computed, ref, watch } from "vue";
import { useEngine } from "../playback/engine";
import { steady } from "../playback/steady";
import { useLineup } from "../project/lineup";
import { useMaterial } from "../project/material";
import { useProject } from "../project/store";
import { useCases } from "./cases";
import { useSolution } from "./solution";
import { examined, useAnswer } from "./examining";

/** Which cases the program in the editor passes. It is checked again after each change. */
export const useResults = defineStore("results", () => {
  const [engine, project] = [useEngine(), useProject()];
  const [lineup, cases] = [useLineup(), useCases()];
  const [material, solution] = [useMaterial(), useSolution()];

  /** It stays the same object for as long as nothing changes that a result depends on. */
  const exam = steady((): Exam | null => {
    if (cases.all.length === 0 || solution.isSolving) return null;
    const program = examined(lineup.ownProject.files, lineup.ownProject);
    const rules = material.assignment?.rules;
    return { project: program, cases: cases.all, comparison: cases.comparison, rules };
  });

  watch(exam, (_now, before) => before && engine.examiner.cancel().catch(() => {}));
  const checked = useAnswer(exam, (asked) => engine.examiner.check(asked));
  /** In the order of the cases. Null while they are being checked. */
  const all = computed(() => checked.value?.cases ?? null);
  const failing = computed(() => all.value?.filter(({ verdict }) => verdict !== "right") ?? []);

  const pickedName = ref<string | null>(null);
  watch(
    () => project.key,
    () => (pickedName.value = null),
  );
  /** The case on show: the one that the user picked, or else the first that fails. */
  const shownIndex = computed(() => {
    const name = pickedName.value ?? failing.value.at(0)?.name;
    const index = cases.all.findIndex((one) => one.name === name);
    return Math.max(0, index);
  });

  function pick(index: number): Promise<void> {
    pickedName.value = cases.all[index].name;
    return cases.run(cases.all[index]);
  }

  return { exam, all, failing, shownIndex, pick };
});

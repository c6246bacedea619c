import type { CaseResult, Exam } from "@mazestep/repair";
import { defineStore } from "pinia";
import { computed, ref, shallowRef, watch } from "vue";
import { useEngine } from "../playback/engine";
import { steady } from "../playback/steady";
import { usePlayback } from "../playback/store";
import { useLineup } from "../project/lineup";
import { useMaterial } from "../project/material";
import { useProject } from "../project/store";
import { useCases } from "./cases";
import { useSolution } from "./solution";

/** How long the program and its cases must stay as they are before they are checked. */
const PAUSE_MS = 300;

/** Which cases the program in the editor passes. It is checked again after each change. */
export const useResults = defineStore("results", () => {
  const [engine, playback, project] = [useEngine(), usePlayback(), useProject()];
  const [lineup, cases] = [useLineup(), useCases()];
  const [material, solution] = [useMaterial(), useSolution()];

  /** It stays the same object for as long as nothing changes that a result depends on. */
  const exam = steady((): Exam | null => {
    if (cases.all.length === 0 || solution.isSolving) return null;
    const { files, language, encoding, seed, args, maxSteps } = lineup.ownProject;
    const program = { files, language, encoding, seed, args, maxSteps };
    const rules = material.assignment?.rules;
    return { project: program, cases: cases.all, comparison: cases.comparison, rules };
  });

  /** In the order of the cases. Null while they are being checked. */
  const all = shallowRef<readonly CaseResult[] | null>(null);
  const failing = computed(() => all.value?.filter(({ verdict }) => verdict !== "right") ?? []);

  async function check(asked: Exam): Promise<void> {
    const results = await engine.examiner.check(asked).catch(playback.fail);
    if (results && asked === exam.value) all.value = results.cases;
  }

  watch(
    exam,
    (asked, before, onCleanup) => {
      all.value = null;
      if (before) void engine.examiner.cancel();
      const timer = asked && setTimeout(() => void check(asked), before ? PAUSE_MS : 0);
      onCleanup(() => clearTimeout(timer ?? undefined));
    },
    { immediate: true },
  );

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

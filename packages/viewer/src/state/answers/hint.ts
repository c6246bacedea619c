import type { HintSearch } from "@mazestep/repair";
import { useIntervalFn } from "@vueuse/core";
import { defineStore } from "pinia";
import { computed, ref, shallowRef, watch } from "vue";
import { useSources } from "../editing/sources";
import { useEngine } from "../playback/engine";
import { usePlayback } from "../playback/store";
import { useMaterial } from "../project/material";
import { useResults } from "./results";

/** A hint is given in these steps. */
export const HintStep = { none: 0, mistake: 1, line: 2, change: 3 } as const;

const PROGRESS_MS = 150;

/** The search for a hint, and how much of what it found the user has asked to see. */
export const useHint = defineStore("hint", () => {
  const [engine, playback] = [useEngine(), usePlayback()];
  const [results, sources, material] = [useResults(), useSources(), useMaterial()];

  /** The last step that may be shown. */
  const allowed = computed(
    (): number => HintStep[(material.isStudentsCopy && material.assignment?.hints) || "change"],
  );
  const asked = ref<number>(HintStep.none);
  const step = computed(() => Math.min(asked.value, allowed.value));
  const search = shallowRef<HintSearch | null>(null);
  const found = computed(() => (search.value?.outcome === "found" ? search.value.hint : null));
  /** From 0 to 1 while it searches, and else null. */
  const progress = ref<number | null>(null);

  const canAsk = computed(
    () =>
      allowed.value > HintStep.none &&
      results.failing.some(({ verdict, breach }) => verdict !== "compile-error" && !breach),
  );

  let latestSearch = 0;
  const polling = useIntervalFn(
    async () => {
      const share = await engine.examiner.progress();
      if (progress.value !== null) progress.value = share;
    },
    PROGRESS_MS,
    { immediate: false },
  );

  function settle(answer: HintSearch | null): void {
    latestSearch++;
    polling.pause();
    [search.value, progress.value] = [answer, null];
    asked.value = found.value ? HintStep.mistake : HintStep.none;
  }

  async function ask(): Promise<void> {
    if (!results.exam || !canAsk.value || search.value || progress.value !== null) return;
    const own = ++latestSearch;
    progress.value = 0;
    polling.resume();
    const answer = await engine.examiner.hint(results.exam).catch(playback.fail);
    if (own === latestSearch) settle(answer ?? null);
  }

  function cancel(): void {
    if (progress.value === null) return;
    void engine.examiner.cancel();
    settle(null);
  }

  function showMore(): void {
    if (found.value) asked.value = step.value + 1;
  }

  function accept(): void {
    if (!found.value || step.value < HintStep.change) return;
    sources.replace(found.value.files, { key: "hints.accepting" }, { key: "hints.accepted" });
  }

  // A hint holds only for the program and the cases that it was tried on.
  watch(
    () => results.exam,
    () => settle(null),
    { flush: "sync" },
  );

  return { allowed, step, search, found, progress, canAsk, ask, cancel, showMore, accept };
});

import type { Sentence } from "@mazestep/messages";
import { useStorage } from "@vueuse/core";
import { defineStore } from "pinia";
import { computed, shallowRef, watch } from "vue";
import { usePlayback } from "../playback/store";
import { useMaterial } from "../project/material";
import { useProject } from "../project/store";
import { useAppearance } from "../view/appearance";

/** A tour's stops count from 1. */
export type Activity =
  { readonly kind: "tour"; readonly stop: number } | { readonly kind: "predict" };

/** What the class is doing beside plain stepping. An exercise is a project of its own. */
export const useTeaching = defineStore("teaching", () => {
  const [project, playback] = [useProject(), usePlayback()];
  const [appearance, material] = [useAppearance(), useMaterial()];
  const activity = shallowRef<Activity | null>(null);
  /** While the class predicts, the page hides whatever would give the answer away. */
  const isPredicting = computed(() => activity.value?.kind === "predict");
  /** A project opens with what to watch for, unless an activity or an exercise has its own words. */
  const isIntroducing = computed(
    () =>
      playback.run?.story.kind === "opening" &&
      material.watchFor !== null &&
      !(activity.value ?? material.exercise),
  );
  /** A question or its answer, told in place of the narration, which might give it away. */
  const prompt = shallowRef<Sentence | null>(null);
  const hasBeenOffered = useStorage("mazestep.tour-offered", false, undefined, {
    writeDefaults: false,
    onError() {},
  });

  function tour(stop: number): void {
    activity.value = { kind: "tour", stop };
    hasBeenOffered.value = true;
  }

  function predict(): void {
    activity.value = { kind: "predict" };
  }

  function leave(): void {
    activity.value = null;
  }

  // A tour ends when another project opens.
  watch(
    () => project.key,
    () => activity.value?.kind === "tour" && leave(),
    { flush: "sync" },
  );

  /** The parts of the page's address that open these modes again. */
  const modes = computed((): Record<string, string> => ({
    ...(activity.value?.kind === "tour" && { tour: String(activity.value.stop) }),
    ...(isPredicting.value && { predict: "1" }),
    ...(appearance.isPresenting && { present: "1" }),
  }));

  /** Call this after the project has been chosen. */
  function openModes(parameters: URLSearchParams): void {
    const stop = parameters.get("tour") ?? "";
    if (/^[1-9]\d*$/.test(stop)) tour(Number(stop));
    else if (parameters.get("predict") === "1") predict();
    else leave();
    appearance.isPresenting = parameters.get("present") === "1";
  }

  return {
    activity,
    isPredicting,
    isIntroducing,
    prompt,
    hasBeenOffered,
    modes,
    tour,
    predict,
    leave,
    openModes,
  };
});

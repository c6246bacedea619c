import type { Direction } from "@mazestep/debugger";
import type { Sentence } from "@mazestep/messages";
import { defineStore } from "pinia";
import { computed, ref, shallowRef } from "vue";
import { usePlayback } from "../playback/store";
import { useMaterial } from "../project/material";
import { useAppearance } from "../view/appearance";
import { useGuide } from "../project/guide";

/** The lesson's guided tour, the class plan, and the user's own walk-through. Links use these names. */
const TOURS = ["tour", "plan", "walk"] as const;
export type TourName = (typeof TOURS)[number];

/** Stops count from 1. PageUp comes to a stop from its end. */
export interface Touring {
  readonly kind: "tour";
  readonly name: TourName;
  readonly stop: number;
  readonly isFromEnd?: boolean;
}

export type Activity =
  | Touring
  | { readonly kind: "predict" }
  /** The user edits their walk-through. `added` is the index of a stop that is new. */
  | { readonly kind: "compose"; readonly added?: number };

/** What the class is doing beside plain stepping. An exercise is a project of its own. */
export const useTeaching = defineStore("teaching", () => {
  const [playback, appearance, material] = [usePlayback(), useAppearance(), useMaterial()];
  const guide = useGuide();
  const activity = shallowRef<Activity | null>(null);
  /** A tour has put a question, or is about to. */
  const isTourAsking = ref(false);
  /** While the class predicts, the page hides whatever would give the answer away. */
  const isPredicting = computed(() => activity.value?.kind === "predict" || isTourAsking.value);
  /** A project opens with what to watch for, unless an activity or an exercise has its own words. */
  const isIntroducing = computed(
    () =>
      ["opening", "began"].includes(playback.run?.story.kind ?? "") &&
      guide.watchFor !== null &&
      !(activity.value ?? material.assignment),
  );
  /** A question, its answer or a stop's sentence, told in place of the narration. */
  const prompt = shallowRef<Sentence | null>(null);
  /** Takes a press of the clicker, while Predict is on. */
  const pressInQuiz = shallowRef<((direction: Direction) => Promise<void>) | null>(null);

  function tour(name: TourName, stop: number = 1): void {
    activity.value = { kind: "tour", name, stop };
  }

  function predict(): void {
    activity.value = { kind: "predict" };
  }

  function leave(): void {
    activity.value = null;
  }

  /** The parts of the page's address that open these modes again. */
  const modes = computed((): Record<string, string> => ({
    ...(activity.value?.kind === "tour" && { [activity.value.name]: String(activity.value.stop) }),
    ...(activity.value?.kind === "predict" && { predict: "1" }),
    ...(appearance.isPresenting && { present: "1" }),
  }));

  /** Call this after the project has been chosen. */
  function openModes(parameters: URLSearchParams): void {
    const name = TOURS.find((each) => /^[1-9]\d*$/.test(parameters.get(each) ?? ""));
    if (name) tour(name, Number(parameters.get(name)));
    else if (parameters.get("predict") === "1") predict();
    else leave();
    appearance.isPresenting = parameters.get("present") === "1";
  }

  return {
    activity,
    isTourAsking,
    isPredicting,
    isIntroducing,
    prompt,
    pressInQuiz,
    modes,
    tour,
    predict,
    leave,
    openModes,
  };
});

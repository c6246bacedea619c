import type { AnyForms } from "@mazestep/scene";
import { createEventHook } from "@vueuse/core";
import { defineStore } from "pinia";
import { shallowRef } from "vue";

type Part = AnyForms["part"];

/** The part of the picture that the user points at, in the picture or in another pane. */
export const usePointer = defineStore("pointer", () => {
  const hovered = shallowRef<Part | null>(null);
  /** Fires when the user clicks a part, or presses Enter on it. */
  const picks = createEventHook<[Part]>();
  return { hovered, pick: picks.trigger, onPick: picks.on };
});

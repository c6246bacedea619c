import type { Cell } from "@mazestep/core";
import { createEventHook } from "@vueuse/core";
import { defineStore } from "pinia";
import { shallowRef } from "vue";

/** The cells that the user points at, in the maze or in any pane that stands for one. */
export const usePointer = defineStore("pointer", () => {
  const hovered = shallowRef<Cell | null>(null);
  /** A click on the maze, or Enter on its cursor. */
  const picks = createEventHook<[Cell]>();
  return { hovered, pick: picks.trigger, onPick: picks.on };
});

import type { Direction } from "@mazestep/debugger";
import { defineStore } from "pinia";
import { computed, ref, watch } from "vue";
import { useDriver } from "../playback/driver";
import { usePlayer } from "../playback/player";
import { usePlayback } from "../playback/store";
import { useTeaching, type Touring } from "../teaching/store";
import { useTour } from "./tour";

/** PageDown and PageUp. They go through a tour or Predict's questions, and otherwise they step. */
export const useClicker = defineStore("clicker", () => {
  const [player, driver, playback] = [usePlayer(), useDriver(), usePlayback()];
  const [teaching, tour] = [useTeaching(), useTour()];
  const isLeading = computed(() => teaching.activity?.kind === "tour" || !!teaching.pressInQuiz);

  /** The tour that the last press finished, so that one press too many can be taken back. */
  let finished: Touring | null = null;
  watch(
    () => driver.jumps,
    () => (finished = null),
  );

  async function take(direction: Direction): Promise<void> {
    await tour.arrived();
    const { activity, pressInQuiz } = teaching;
    if (activity?.kind === "tour") {
      if (direction < 0 || !tour.isAtEdge(1)) return tour.go(direction);
      finished = { ...activity, isFromEnd: true };
      return teaching.leave();
    }
    if (pressInQuiz) return pressInQuiz(direction);
    if (!finished || activity || direction > 0) return player.command({ kind: "step", direction });
    [teaching.activity, finished] = [finished, null];
  }

  /** Quick presses wait their turn, so that none is lost. */
  const waiting = ref(0);
  let latest = Promise.resolve();

  function press(direction: Direction): Promise<void> {
    // A plain step does not wait: it cancels a long job that is in progress.
    if (!isLeading.value && waiting.value === 0) return take(direction);
    waiting.value++;
    latest = latest
      .then(() => take(direction))
      .catch(playback.fail)
      .then(() => void waiting.value--);
    return latest;
  }

  return { isLeading, isBusy: computed(() => waiting.value > 0), press };
});

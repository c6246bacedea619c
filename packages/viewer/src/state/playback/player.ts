import type { Command, Direction } from "@mazestep/debugger";
import { promiseTimeout } from "@vueuse/core";
import { defineStore } from "pinia";
import { computed, ref } from "vue";
import { useDriver } from "./driver";
import { usePlayback } from "./store";

export const SPEEDS = [0.5, 1, 2, 4, 16, 64, 256] as const;

/** The time of a step at 1×, which is long enough to see what changed. */
const STEP_MS = 600;
const FRAME_MS = 1000 / 60;

/** Steps by itself. Any command of the user's own stops it. */
export const usePlayer = defineStore("player", () => {
  const [playback, driver] = [usePlayback(), useDriver()];
  const speed = ref<number>(1);
  const direction = ref<Direction | null>(null);
  const isPlaying = computed(() => direction.value !== null);
  let turn = 0;

  function canGo(way: Direction): boolean {
    return (
      !playback.isStale && Boolean(way > 0 ? playback.view?.canGoOn : playback.view?.canGoBack)
    );
  }

  function pause(): void {
    turn++;
    direction.value = null;
  }

  async function play(way: Direction = 1): Promise<void> {
    const own = ++turn;
    direction.value = way;
    if (way > 0 && !canGo(way)) await driver.go({ kind: "start" });
    while (own === turn && canGo(way)) {
      const count = Math.ceil((FRAME_MS * speed.value) / STEP_MS);
      await Promise.all([
        driver.go({ kind: "step", direction: way, count }),
        promiseTimeout((count * STEP_MS) / speed.value),
      ]);
    }
    if (own === turn) pause();
  }

  function toggle(): void {
    if (isPlaying.value) pause();
    else void play();
  }

  function command(what: Command): Promise<void> {
    pause();
    return driver.go(what);
  }

  return { speed, direction, isPlaying, canGo, play, pause, toggle, command };
});

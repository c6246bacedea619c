import { computed, shallowRef, watch, type ComputedRef } from "vue";
import { useDriver } from "../../../state/playback/driver";
import { useEngine } from "../../../state/playback/engine";
import { usePlayback } from "../../../state/playback/store";
import { useMaterial } from "../../../state/project/material";
import { isArranged, lackOf, type Loss } from "../../../state/touring/arranging";
import { isOnLine } from "../../../state/touring/walk-through";

/** Which stops are lost. Of a stop in another view, only a deleted line is known without its run. */
export function useLosses(): ComputedRef<(Loss | null)[]> {
  const [engine, driver, playback] = [useEngine(), useDriver(), usePlayback()];
  const material = useMaterial();
  /** By the anchor's JSON, so that an answer holds through a reordering. */
  const known = shallowRef(new Map<string, Loss | null>());
  const anchors = computed(() => material.walkThrough.filter(isArranged).map(({ at }) => at));

  async function look(): Promise<void> {
    const asked = anchors.value;
    const losses = await engine.teacher.losses(asked);
    if (losses) known.value = new Map(asked.map((at, i) => [JSON.stringify(at), losses[i]]));
  }

  // While the user types, the anchors move at each key, and the run opens after a pause.
  watch([() => driver.openings, () => anchors.value.length], () => look().catch(playback.fail), {
    immediate: true,
  });

  return computed(() =>
    material.walkThrough.map((stop) => {
      if (isOnLine(stop.at) && stop.at.isDeleted) return { lost: "line" };
      const found = isArranged(stop) ? known.value.get(JSON.stringify(stop.at)) : null;
      return lackOf(stop) ?? found ?? null;
    }),
  );
}

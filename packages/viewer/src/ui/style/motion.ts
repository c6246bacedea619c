import { TransitionPresets, usePreferredReducedMotion, useTransition } from "@vueuse/core";
import { computed, type ComputedRef } from "vue";

/** As `--motion-time` in `motion.css`. */
const MOTION_MS = 160;

/**
 * Numbers that follow `target` smoothly, for what CSS cannot move, such as the end of an arrow.
 * `target` must always give the same count of numbers.
 */
export function useGlide(target: () => readonly number[]): ComputedRef<number[]> {
  const preference = usePreferredReducedMotion();
  // Each step brings a new scene. An equal target must not start the motion again.
  const goal = computed((known?: number[]): number[] => {
    const latest = [...target()];
    return known?.every((value, i) => value === latest[i]) ? known : latest;
  });
  return useTransition(goal, {
    duration: MOTION_MS,
    easing: TransitionPresets.easeInOutSine,
    disabled: computed(() => preference.value === "reduce"),
  });
}

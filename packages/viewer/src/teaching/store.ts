import { defineStore } from "pinia";
import { computed, ref } from "vue";

export type Activity = "tour" | "predict" | "exercise";

/** What the class is doing beside plain stepping. One thing at a time. */
export const useTeaching = defineStore("teaching", () => {
  const activity = ref<Activity | null>(null);
  /** Whatever would give the future away is hidden meanwhile. */
  const isPredicting = computed(() => activity.value === "predict");
  return { activity, isPredicting };
});

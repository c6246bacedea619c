import { translateComments, type Bilingual, type Stop } from "@mazestep/lessons";
import { defineStore } from "pinia";
import { computed } from "vue";
import { lessonIn } from "./material";
import { useProject } from "./store";

const NO_STOPS: readonly Stop[] = [];

/** The explanations that the open project came with. As in `useMaterial`, each may be null or empty. */
export const useGuide = defineStore("guide", () => {
  const project = useProject();
  const lesson = computed(() => lessonIn(project));
  const watchFor = computed(() => lesson.value?.watchFor ?? null);

  /** Translates the comments that the code came with. The user's own comments stay as they are. */
  function translate(code: string, language: keyof Bilingual): string {
    return lesson.value ? translateComments(lesson.value, code, language) : code;
  }

  return {
    goal: computed(() => lesson.value?.goal ?? null),
    watchFor,
    tour: computed(() => lesson.value?.tour ?? NO_STOPS),
    homework: computed(() => lesson.value?.homework ?? null),
    /** With nothing to explain the code, the page offers Why? and cases from the start. */
    isEmpty: computed(() => watchFor.value === null),
    translate,
  };
});

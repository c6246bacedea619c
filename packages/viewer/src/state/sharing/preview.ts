import { defineStore } from "pinia";
import { computed, watch } from "vue";
import { useMaterial } from "../project/material";
import { usePrograms } from "../programs/store";
import { previewed, previewKeyOf } from "../project/preview-key";
import { useProject } from "../project/store";
import { useTeaching } from "../teaching/store";
import { sharedNow } from "./snapshot";
import { restoreView } from "./view";

/** Shows a teacher exactly what students get. */
export const usePreview = defineStore("preview", () => {
  const [project, programs] = [useProject(), usePrograms()];

  function open(): void {
    const copy = useMaterial().isTeachersCopy && sharedNow();
    if (!copy) return;
    const key = previewKeyOf(project.key);
    useTeaching().leave();
    project.put(key, { programs: copy.program, settings: copy.settings });
    project.chooseProgram(key);
    restoreView(copy.view);
  }

  function leave(): void {
    const teachers = previewed(project.key);
    if (teachers !== null && !programs.open(teachers)) project.close();
  }

  watch(
    () => project.key,
    (_key, left) => previewed(left) !== null && programs.erase(left),
  );

  return { isOpen: computed(() => previewed(project.key) !== null), open, leave };
});

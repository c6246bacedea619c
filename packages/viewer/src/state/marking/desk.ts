import type { CaseMark, Mark } from "@mazestep/project/marking";
import { defineStore } from "pinia";
import { computed, ref, shallowRef, watch } from "vue";
import { previewed } from "../project/preview-key";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import type { Delivery } from "../programs/arrivals";

/** The little of marking that the first load needs: whether it is possible, and what is on show. */
export const useDesk = defineStore("desk", () => {
  const [project, work] = [useProject(), useWork()];

  /** The project whose cases a class would be marked on. It stays so while a student's run is open. */
  const teacher = computed(() => {
    const key = previewed(project.key) ?? project.key;
    const { cases, assignment } = work.runnable.settings[key] ?? {};
    const isStudents = assignment !== undefined && !assignment.start;
    return cases && key in work.runnable.programs && !isStudents ? key : null;
  });
  const hasAssignment = computed(
    () => teacher.value !== null && work.runnable.settings[teacher.value].assignment !== undefined,
  );

  const isOpen = ref(false);
  /** A class that waits to be marked. */
  const waiting = shallowRef<Delivery | null>(null);

  /** The cell of the table whose run is open. */
  const visited = shallowRef<{ mark: Mark; cell: CaseMark } | null>(null);

  function mark(delivery: Delivery): void {
    waiting.value = delivery;
    isOpen.value = true;
  }

  watch(
    () => project.key,
    (key) => previewed(key) === null && (visited.value = null),
  );
  watch(teacher, () => (isOpen.value = false));

  return { teacher, hasAssignment, isOpen, waiting, visited, mark };
});

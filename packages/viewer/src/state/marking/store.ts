import { createMarkTeller } from "@mazestep/messages/marking";
import { isSameValue } from "@mazestep/project";
import { caseSetOf, type CaseSet } from "@mazestep/project/handed";
import { csvOf, groupsOf, type ExaminerThread } from "@mazestep/project/marking";
import { until } from "@vueuse/core";
import { defineStore } from "pinia";
import { computed, inject, shallowRef, watch } from "vue";
import { START_ENGINE } from "../playback/engine";
import type { Delivery } from "../programs/arrivals";
import { useDesk } from "./desk";
import { useWork } from "../project/work-store";
import { usePreferences } from "../view/preferences";
import { Sitting } from "./sitting";

/** A class's marks. They last until another class is marked, and nothing of them is stored. */
export const useMarking = defineStore("marking", () => {
  const [desk, work, preferences] = [useDesk(), useWork(), usePreferences()];
  const startEngine = inject(START_ENGINE);
  const teller = computed(() => createMarkTeller(preferences.language));

  function hire(): ExaminerThread {
    if (!startEngine) throw new Error("No engine can be started");
    const started = startEngine();
    return { examiner: started.engine.examiner, dismiss: started.stop };
  }

  /** The teacher's program and its settings. */
  const teachers = computed(() => {
    if (desk.teacher === null) return null;
    const { programs: all, settings } = work.runnable;
    return { program: all[desk.teacher], settings: settings[desk.teacher] };
  });
  const setNow = computed((): CaseSet | null => teachers.value && caseSetOf(teachers.value));

  const latest = shallowRef<Sitting | null>(null);
  const sitting = computed(() => (latest.value?.teacher === desk.teacher ? latest.value : null));
  const marks = computed(() => sitting.value?.marks ?? []);
  const groups = computed(() => groupsOf(marks.value));
  const isOutdated = computed(() => !isSameValue(sitting.value?.given, setNow.value));
  const className = computed(() => {
    const { folder, all = [] } = sitting.value?.delivery ?? {};
    return (
      folder ??
      (all.length === 1 ? all[0].name.replace(/\.zip$/i, "") : (teachers.value?.program.name ?? ""))
    );
  });

  async function start(delivery: Delivery, codePage?: string): Promise<void> {
    if (desk.teacher === null || !setNow.value) return;
    latest.value?.stop();
    latest.value = new Sitting(desk.teacher, setNow.value, delivery, hire, codePage);
    await latest.value.run();
  }

  watch(
    () => desk.waiting,
    (delivery) => {
      if (!delivery) return;
      desk.waiting = null;
      void start(delivery);
    },
    { immediate: true },
  );

  /** Waits for the hints that are being looked for. Null if that is stopped, or the class is left. */
  async function csv(): Promise<string | null> {
    const from = sitting.value;
    if (from?.state.progress) {
      await until(() => from.state.progress).toBeNull();
      if (from.state.isStopped || from !== sitting.value) return null;
    }
    return csvOf(teller.value.table(marks.value, groups.value));
  }

  return {
    teller,
    teachers,
    sitting,
    marks,
    groups,
    isOutdated,
    className,
    start,

    csv,
  };
});

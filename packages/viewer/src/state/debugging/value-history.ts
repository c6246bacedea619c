import type { Subject } from "@mazestep/debugger";
import type { AnyForms } from "@mazestep/scene";
import { defineStore } from "pinia";
import { shallowRef, watch } from "vue";
import { usePanes } from "../view/panes";
import { useEngine } from "../playback/engine";
import { useProject } from "../project/store";

/** The value whose history is open, and the others that the same click could have meant. */
export const useValueHistory = defineStore("value-history", () => {
  const [engine, panes, project] = [useEngine(), usePanes(), useProject()];
  const subject = shallowRef<Subject | null>(null);
  const related = shallowRef<readonly Subject[]>([]);

  function open(subjects: readonly Subject[]): void {
    if (subjects.length === 0) return;
    [subject.value, related.value] = [subjects[0], subjects];
    panes.choose("data", "history");
  }

  async function openPart(target: AnyForms["part"]): Promise<void> {
    open(await engine.pictures.subjectsOf(target));
  }

  watch(
    () => project.key,
    () => ([subject.value, related.value] = [null, []]),
  );

  return { subject, related, open, openPart };
});

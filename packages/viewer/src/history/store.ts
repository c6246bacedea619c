import type { Subject, Target } from "@mazestep/scene";
import { defineStore } from "pinia";
import { shallowRef } from "vue";
import { usePanes } from "../panes/store";
import { useEngine } from "../playback/engine";

/** The value whose history is open. */
export const useHistory = defineStore("history", () => {
  const [engine, panes] = [useEngine(), usePanes()];
  const subject = shallowRef<Subject | null>(null);

  function open(next: Subject): void {
    subject.value = next;
    panes.data = "history";
  }

  async function openPart(target: Target): Promise<void> {
    const found = await engine.inspector.subjectOf(target);
    if (found) open(found);
  }

  return { subject, open, openPart };
});

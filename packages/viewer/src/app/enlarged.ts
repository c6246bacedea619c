import { defineStore } from "pinia";
import { ref, watch } from "vue";
import { useValueHistory } from "../state/debugging/value-history";
import { useWaiting } from "../state/playback/waiting";
import { useProject } from "../state/project/store";

export type Enlargeable = "pictures" | "tree";

/** The pane that has taken the room of both columns. It gives way when a pane behind it is needed. */
export const useEnlarged = defineStore("enlarged", () => {
  const [project, history, isWaiting] = [useProject(), useValueHistory(), useWaiting()];
  const pane = ref<Enlargeable | null>(null);
  watch([() => project.key, () => history.subject, isWaiting], () => (pane.value = null));
  return { pane };
});

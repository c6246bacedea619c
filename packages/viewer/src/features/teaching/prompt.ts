import type { Sentence } from "@mazestep/messages";
import { watchSyncEffect } from "vue";
import { useTeaching } from "../../state/teaching/store";

/** Tells this sentence in place of the narration, for as long as there is one. */
export function usePrompt(sentence: () => Sentence | null): void {
  const teaching = useTeaching();
  watchSyncEffect((onCleanup) => {
    const own = sentence();
    if (!own) return;
    teaching.prompt = own;
    onCleanup(() => teaching.prompt === own && (teaching.prompt = null));
  });
}

import { computed, type ComputedRef } from "vue";
import { usePlayback } from "./store";

/** Whether the run stands at a read that lacks input, so that the output pane must be on show. */
export function useWaiting(): ComputedRef<boolean> {
  const playback = usePlayback();
  return computed(() => {
    const story = playback.run?.story;
    return story?.kind === "ended" && story.ending.status === "waiting";
  });
}

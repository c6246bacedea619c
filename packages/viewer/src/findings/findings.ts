import type { Finding } from "@mazestep/scene";
import { computed, type ComputedRef } from "vue";
import { usePlayback } from "../playback/store";

/** The compiler's errors while there are any, and else what the whole run has raised. */
export function useFindings(): ComputedRef<readonly Finding[]> {
  const playback = usePlayback();
  return computed(() => (playback.isStale ? playback.errors : (playback.run?.findings ?? [])));
}

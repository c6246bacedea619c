import type { Finding } from "@mazestep/debugger";
import { computed, type ComputedRef } from "vue";
import { usePlayback } from "../playback/store";
import { useProject } from "../project/store";
import { useTeaching } from "../teaching/store";

/** The compiler's errors while there are any, and else what the whole run has raised. */
export function useFindings(): ComputedRef<readonly Finding[]> {
  const [playback, teaching] = [usePlayback(), useTeaching()];
  return computed(() => {
    if (playback.isStale) return playback.errors;
    const { findings = [], step = 0 } = playback.run ?? {};
    return teaching.isPredicting
      ? findings.filter((each) => !("step" in each) || each.step <= step)
      : findings;
  });
}

/** What to say when there are no findings. Only a run that has ended by itself is called clean. */
export function useAbsence(): ComputedRef<"none" | "unchecked" | "noneYet" | "stopped"> {
  const [playback, teaching, project] = [usePlayback(), useTeaching(), useProject()];
  return computed(() => {
    const status = teaching.isPredicting ? undefined : playback.run?.ending?.status;
    // A lesson's picture judges its answer, if it has one that can.
    const isJudged = !project.program && Boolean(playback.run?.scene);
    if (status === "exited")
      return isJudged || project.settings.cases?.length ? "none" : "unchecked";
    return status === "limit" ? "stopped" : "noneYet";
  });
}

import type { Finding } from "@mazestep/debugger";
import { computed, type ComputedRef } from "vue";
import { usePlayback } from "../playback/store";
import { useProject } from "../project/store";
import { useTeaching } from "../teaching/store";
import { useMaterial } from "../project/material";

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
  const material = useMaterial();
  return computed(() => {
    const status = teaching.isPredicting ? undefined : playback.run?.ending?.status;
    // A picture that was given can be trusted to judge the answer.
    const isJudged = material.binding !== null && Boolean(playback.run?.scene);
    if (status === "exited")
      return isJudged || project.settings.cases?.length ? "none" : "unchecked";
    return status === "limit" ? "stopped" : "noneYet";
  });
}

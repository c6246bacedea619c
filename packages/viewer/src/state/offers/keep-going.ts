import { DEFAULT_MAX_STEPS, MAX_STEPS } from "@mazestep/debugger/plain";
import { watch } from "vue";
import { useSettings } from "../editing/settings";
import { usePlayback } from "../playback/store";
import { useProject } from "../project/store";
import { useNotices } from "../view/notices";

/** When a run stands at its limit of steps, offers to double the limit. */
export function offerToKeepGoing(): void {
  const [project, playback, notices] = [useProject(), usePlayback(), useNotices()];

  function limitReached(): number | null {
    for (const { story } of playback.view?.runs ?? []) {
      if (story.kind === "ended" && story.ending.status === "limit" && story.ending.of === "steps")
        return story.steps;
    }
    return null;
  }

  // The limit can be far above the count of steps, since a large `memset` uses up much of it.
  const limit = (): number => project.settings.maxSteps ?? DEFAULT_MAX_STEPS;
  const run = (): void => useSettings().change({ maxSteps: Math.min(2 * limit(), MAX_STEPS) });

  watch([limitReached, limit], ([steps]) => {
    if (steps === null || limit() >= MAX_STEPS) return notices.dismiss("limit");
    notices.show("limit", {
      key: "notices.atLimit",
      values: { steps: steps.toLocaleString("en") },
      actions: [{ key: "notices.keepGoing", run }],
    });
  });
}

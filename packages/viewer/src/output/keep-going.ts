import { watch } from "vue";
import { usePlayback } from "../playback/store";
import { useProject } from "../project/store";
import { useNotices } from "../sharing/notices";

/** The machine counts steps in 31 bits. */
const MOST_STEPS = 2_000_000_000;

/** Where a run stands at its limit of steps, offers to double that. */
export function offerToKeepGoing(): void {
  const [project, playback, notices] = [useProject(), usePlayback(), useNotices()];

  function limitReached(): number | null {
    for (const { story } of playback.view?.runs ?? []) {
      if (story.kind === "ended" && story.ending.status === "limit" && story.ending.of === "steps")
        return story.steps;
    }
    return null;
  }

  watch(limitReached, (steps) => {
    if (steps === null || steps >= MOST_STEPS) return notices.dismiss("limit");
    const run = (): void => project.changeSettings({ maxSteps: Math.min(2 * steps, MOST_STEPS) });
    notices.show("limit", {
      key: "output.atLimit",
      values: { steps: steps.toLocaleString("en") },
      actions: [{ key: "output.keepGoing", run }],
    });
  });
}

import { computed, type ComputedRef } from "vue";
import { useFindings } from "../../state/debugging/findings";
import { endingReached } from "../../state/playback/ending";
import { useQuery } from "../../state/playback/query";
import { usePlayback } from "../../state/playback/store";
import { useProject } from "../../state/project/store";
import { usePanes } from "../../state/view/panes";

/** Whether the Output pane has nothing to show or to offer yet: no line, file, input, case or finding. */
export function useOutputIsBlank(): ComputedRef<boolean> {
  const [playback, project, panes] = [usePlayback(), useProject(), usePanes()];
  const findings = useFindings();
  const hasWritten = useQuery<boolean>(async ({ console, files }) => {
    const [lines, names] = await Promise.all([console.view({ first: 0, count: 0 }), files.names()]);
    return Boolean(lines?.total) || names.length > 0;
  }, false);

  return computed(() => {
    const { run } = playback;
    const { input, isInputClosed } = project.settings;
    const hasInput = Boolean(input || isInputClosed) || run?.ending?.status === "waiting";
    const hasEnded = Boolean(run && endingReached(run));
    const hasNews = hasWritten.value || hasInput || hasEnded || findings.value.length > 0;
    if (project.settings.cases?.length) return false;
    return !hasNews && panes.details === "output";
  });
}

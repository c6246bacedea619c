import type { RunView } from "@mazestep/workbench";

/** How the run ended, if it stands at its last step. The story there may be a picture's own. */
export function endingReached({ step, steps, ending }: RunView): RunView["ending"] {
  return step === steps ? ending : null;
}

import type { RunsView } from "@mazestep/workbench";
import { endingReached } from "../../state/playback/ending";

/**
 * The runs whose sentences are shown. Two programs get a sentence each. Two forms of one share the
 * sentence of the right-hand run, unless that run is waiting for the other.
 */
export function speakersOf(view: RunsView | null, areTwoPrograms: boolean): number[] {
  if (!view || view.runs.length === 1) return view ? [0] : [];
  if (areTwoPrograms) return [0, 1];
  return [view.waiting === 1 && !endingReached(view.runs[0]) ? 0 : 1];
}

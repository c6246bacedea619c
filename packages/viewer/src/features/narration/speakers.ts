import { comparePositions } from "@mazestep/debugger/plain";
import type { Side } from "@mazestep/project";
import type { RunView } from "@mazestep/workbench";
import { endingReached } from "../../state/playback/ending";

/**
 * The runs whose sentences are shown. Two lessons get a sentence each. Two variants share the
 * sentence of the right-hand run, unless that run is waiting for the other.
 */
export function speakersOf([left, right]: readonly RunView[], sides: readonly Side[]): number[] {
  if (!right) return left ? [0] : [];
  if (sides[0].lesson !== sides[1].lesson) return [0, 1];
  const isHeld = comparePositions(right.position, left.position) < 0 && !endingReached(left);
  return [isHeld ? 0 : 1];
}

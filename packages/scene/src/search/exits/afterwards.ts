import type { Cell } from "@mazestep/core";
import type { StepPoint } from "@mazestep/recorder";
import { momentsOf } from "../moments";
import type { Sample } from "./sample";

/** How many steps are looked at on each side of the last move. */
const STEPS = 400;

/**
 * A search may flood the whole maze, and leave it to a later line to look the exit up. These are the
 * cells that the first such line reads. A loop that prints the whole grid asks for none.
 */
export function cellsAskedFor({ bound: { recording, grids }, moves, ready }: Sample): Cell[] {
  const last = moves[moves.length - 1];
  if (last.length > 0) return [];
  recording.at(last.step - 1);
  const cellAt = grids.locator();
  const ofSearch = new Set<StepPoint>();
  let asking: StepPoint | null = null;
  let asked: Cell[] = [];
  const from = Math.max(ready, last.step - STEPS);
  for (const { step, point, reads } of momentsOf(recording, from, last.step + STEPS)) {
    const cells = reads.map(({ address }) => cellAt(address)).filter((cell) => cell !== null);
    if (step <= last.step) ofSearch.add(point);
    else if (point === asking) return [];
    else if (!asking && cells.length > 0 && !ofSearch.has(point)) [asking, asked] = [point, cells];
  }
  return asked;
}

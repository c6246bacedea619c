import { countOf, unpack } from "../cells";
import type { Scene } from "../picture/scene";
import type { Run } from "../run/run";
import { Ground, groundAt } from "../tiles";
import type { EndStory } from "./story";

const MAX_CYCLE_CELLS = 9;

/** Null unless the step is the run's last. */
export function endStory({ recording }: Run, step: number, scene: Scene | null): EndStory | null {
  const { ending, length, findings } = recording;
  if (!ending || step < length) return null;
  const fault = findings.find(({ severity }) => severity === "error") ?? null;
  return { kind: "ended", ending, steps: length, fault, cycle: fault && scene && cycleIn(scene) };
}

function cycleIn(scene: Scene): EndStory["cycle"] {
  const count = countOf(scene.cycle);
  if (count === 0 || count > MAX_CYCLE_CELLS) return null;
  const cells = unpack(scene.cycle);
  return { cells, isUnmarked: cells.every((cell) => groundAt(scene, cell) === Ground.open) };
}

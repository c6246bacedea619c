import { sameCell } from "@mazestep/core";
import { countOf, unpack } from "../model/cells";
import { Ground } from "../model/ground";
import type { Scene } from "../scene/scene";
import { groundAt } from "../scene/tiles";
import type { Search } from "../search/search";
import type { Finished, Lucky, WentRound } from "./story";

const MAX_CYCLE_CELLS = 9;

/** For the run's last step. Null if the maze has nothing to add to how it ended. */
export function lastStory({ recording }: Search, scene: Scene): Finished | WentRound | null {
  const fault = recording.findings.find(({ severity }) => severity === "error");
  if (!fault) {
    const isFinished = recording.ending?.status === "exited" && scene.hasEnded;
    return isFinished ? { kind: "finished", luck: luckIn(scene) } : null;
  }
  const count = countOf(scene.cycle);
  if (count === 0 || count > MAX_CYCLE_CELLS) return null;
  const cells = unpack(scene.cycle);
  const isUnmarked = cells.every((cell) => groundAt(scene, cell) === Ground.open);
  return { kind: "went-round", fault, cells, isUnmarked };
}

export function luckIn({ verdict, buffers, answer }: Scene): Lucky | null {
  if (verdict.kind === "no-route" && buffers)
    return { reason: "never-saved", changed: 0, saved: 0 };
  if (verdict.kind !== "shortest" || !verdict.luck) return null;
  const [now, saved] = [unpack(answer.cells), unpack(answer.saved ?? answer.cells)];
  const changed = saved.filter((cell, i) => !now[i] || !sameCell(cell, now[i])).length;
  return { reason: verdict.luck, changed, saved: saved.length };
}

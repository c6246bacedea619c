import type { Cell } from "@mazestep/core";
import type { Run } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";
import { unpack } from "../model/cells";
import type { Search } from "../search/search";
import { sceneAt } from "./scene";
import type { Verdict } from "./verdict";

/** What a whole search came to. */
export interface Summary {
  readonly calls: number;
  readonly maxDepth: number;
  readonly marks: number[][];
  readonly route: Cell[];
  readonly verdict: Verdict;
}

export function* summaryOf(run: Run, search: Search): Work<Summary> {
  const { recording } = run;
  // Tries and exits are most of the events, and a summary asks little of them.
  for (const track of [search.tries, search.exits]) recording.unfollow(track);
  yield* run.recordToEnd();
  const { counts, rows, cols, grid, answer, route, verdict } = sceneAt(search, recording.length);
  return {
    calls: counts.entered,
    maxDepth: counts.deepest,
    marks: Array.from({ length: rows }, (_, row) => [
      ...grid.subarray(row * cols, (row + 1) * cols),
    ]),
    route: answer.isDangling ? [] : unpack(route),
    verdict,
  };
}

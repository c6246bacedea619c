import type { Cell } from "@mazestep/core";
import { finish, latest } from "@mazestep/recorder";
import type { ListBinding, Rule } from "../model/binding";
import { countOf, NO_CELLS, type Cells } from "../model/cells";
import { frontierAt } from "../search/moved";
import type { Search } from "../search/search";
import { markBeforeCall, testedAt, whereabouts, type Whereabouts } from "../search/whereabouts";
import { answerAt, entryFirst, resultStep, type Answer } from "./answer";
import { readBuffers, type Buffers } from "./buffers";
import { gridAt, type SceneTerrain } from "./ground";
import { finalVerdict, interimVerdict, type Verdict } from "./verdict";

export interface Counts {
  /** Cells that the frontier has gained. */
  readonly entered: number;
  /** The longest that the frontier has been. */
  readonly deepest: number;
  readonly routeLength: number;
}

/** A moment read through a binding. */
export interface Scene extends Whereabouts {
  readonly kind: "maze";
  readonly rule: Rule;
  readonly rows: number;
  readonly cols: number;
  readonly grid: Int32Array;
  readonly wall: number;
  readonly open: number;
  /** Null where any other value is a mark, as in a lesson. */
  readonly terrain: SceneTerrain | null;
  readonly entry: Cell;
  readonly exits: readonly Cell[];
  /** The exits that the program was seen to look for. The user may have chosen others. */
  readonly seenExits: readonly Cell[];
  readonly tested: { readonly cell: Cell; readonly isAccepted: boolean | null } | null;
  /** The current cell's mark before this visit lowered it. */
  readonly lowered: number | null;
  readonly frontier: {
    readonly list: ListBinding | null;
    readonly firstSlot: number;
    readonly cells: Cells;
  };
  readonly answer: Answer & { readonly list: ListBinding | null };
  /** The answer, entry first. */
  readonly route: Cells;
  /** The end of a route that has come back to a cell that is still on it. */
  readonly cycle: Cells;
  readonly buffers: Buffers | null;
  readonly verdict: Verdict;
  readonly counts: Counts;
  /** Where the routes were read: this step or, once the search has ended, its end. */
  readonly resultStep: number;
  readonly hasEnded: boolean;
  /** The step that made the answer point at the frontier's block: the latest so far, or else the first. */
  readonly joinStep: number | null;
}

export function sceneAt(search: Search, step: number): Scene {
  const { recording, bound } = search;
  const { binding } = bound;
  const episode = search.episodeAt(step);
  const { maze } = episode.terrain;
  const result = resultStep(search, step);
  const hasBegun = step >= search.opening;
  const answer = answerAt(search, result.step, result.hasEnded);
  const status = step === recording.length ? recording.ending?.status : undefined;
  const hasStopped = status === "fault" || status === "limit";
  const verdict = result.hasEnded
    ? finalVerdict(search, maze, answer, result.step)
    : interimVerdict(search, answer, hasStopped);
  const moves = finish(search.moves.upTo(step));
  const { current, leaving } = whereabouts(search, step);
  const before =
    current && !leaving && binding.rule === "rising-marks"
      ? markBeforeCall(search, step, current)
      : null;
  const tested = testedAt(search, step);

  const { grid, terrain } = gridAt(search, episode, step, result.hasEnded ? result.step : null);

  // A frontier that was the search's own variable will have gone with it.
  const isGone = result.hasEnded && bound.frontier !== null;
  const listStep = (isGone ? latest(search.moves, result.step)?.step : null) ?? result.step;
  const cells = frontierAt(search, listStep);
  const frontier = {
    list: binding.frontier,
    firstSlot: hasBegun ? recording.read(listStep, () => bound.frontier?.firstSlot ?? 0) : 0,
    cells,
  };
  const buffers = hasBegun ? recording.read(listStep, () => readBuffers(bound)) : null;
  const isLowered =
    current !== null && before !== null && before > (search.markAt(step, current) ?? before);
  return {
    kind: "maze",
    rule: binding.rule,
    rows: maze.rows,
    cols: maze.cols,
    grid,
    terrain,
    wall: binding.wall,
    open: binding.open,
    entry: maze.entry,
    exits: maze.exits,
    seenExits: episode.seen.cells,
    current,
    leaving,
    tested,
    lowered: isLowered ? before : null,
    frontier,
    answer: { ...answer, list: bound.answer?.binding ?? null },
    route: entryFirst(search, answer.cells),
    cycle: bound.isRecursive ? cycleIn(cells) : NO_CELLS,
    buffers,
    verdict,
    counts: {
      // Each move gains or loses one cell, and the frontier's length is the difference.
      entered: Math.ceil((moves.count + countOf(cells)) / 2),
      deepest: moves.greatest,
      routeLength: countOf(answer.cells),
    },
    resultStep: result.step,
    hasEnded: result.hasEnded,
    joinStep: (latest(search.joins, step) ?? finish(search.joins.nth(1)))?.step ?? null,
  };
}

function cycleIn(route: Cells): Cells {
  const last = route.length - 2;
  for (let i = last - 2; i >= 0; i -= 2) {
    if (route[i] === route[last] && route[i + 1] === route[last + 1]) return route.slice(i);
  }
  return NO_CELLS;
}

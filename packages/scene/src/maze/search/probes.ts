// What finds each kind of a search's events. `Search` says what they mean.
import { indexOf, isInside } from "@mazestep/core";
import { rangeOf, resumePoints } from "@mazestep/recorder";
import type { FunctionCode, Probe, Reader, StepPoint } from "@mazestep/recorder";
import type { Bound } from "../memory/bound";
import { isBlockedCall, moveProbeOf, oncePerStep, type MoveProbe } from "../moves/probes";
import { fillingPoints, type Episode } from "./episodes";

type Kind = "tries" | "saves" | "calls" | "ends" | "refills" | "joins";

export function resumesAfter({ recording }: Bound, code: FunctionCode | null): StepPoint[] {
  return code ? resumePoints(recording.program, code) : [];
}

/** `episode` is the first. */
export function probesOf(
  bound: Bound,
  episode: Episode,
): Record<Kind, Probe> & { moves: MoveProbe } {
  const { recording, reader, root, frontier, answer, binding } = bound;
  const { opening: from, first, terrain } = episode;
  const isBlocked = binding.isGuarded
    ? oncePerStep(reader, () => isBlockedCall(bound, terrain))
    : null;
  const [saves, ends] = [savesOf(bound, first.step), endsOf(bound)];
  const items = recording.read(first.step, () => bound.pointing?.answer.items.datum());
  // A call for a cell that is entered is a move.
  const unlessMove = ({ isEntering, depth }: Reader): number | null =>
    isEntering && !isBlocked?.() ? null : depth;
  return {
    moves: moveProbeOf(recording, bound, first, isBlocked),
    tries: {
      from,
      points: [
        ...resumesAfter(bound, bound.test),
        ...saves.points,
        ...(frontier ? ends : []),
        ...(isBlocked ? [root.code.entry] : []),
      ],
      writes: saves.writes,
      measure: isBlocked ? unlessMove : undefined,
    },
    saves: {
      from: first.step,
      ...saves,
      measure: () => (bound.isSearching ? (answer?.length ?? 0) : null),
    },
    calls: {
      from,
      points: [root.code.entry],
      maxDepth: root.depth,
      measure: ({ depth }) => (depth === root.depth && bound.isSearching ? 0 : null),
    },
    ends: { from, points: ends, measure: () => (bound.isSearching ? null : 0) },
    refills: {
      from,
      after: fillingPoints(bound, episode),
      measure: () => (bound.isSearching ? 0 : null),
    },
    joins: {
      from,
      writes: items ? [rangeOf(items)] : [],
      measure: () => (bound.isJoined ? 0 : null),
    },
  };
}

/** Where callers other than the search itself resume after it. */
function endsOf(bound: Bound): StepPoint[] {
  const { code } = bound.root;
  const own = new Set(code.instructions.map((each) => (each.kind === "call" ? each.resume : null)));
  return resumesAfter(bound, code).filter((point) => !own.has(point));
}

/** The returns from the function that saves the route or, without one, the writes to its counters. */
function savesOf(bound: Bound, step: number): Required<Pick<Probe, "points" | "writes">> {
  const { recording, answer, binding } = bound;
  const save = bound.function(binding.answer.kind === "list" ? binding.answer.save : undefined);
  const points = resumesAfter(bound, save);
  const writes = points.length === 0 ? recording.read(step, () => answer?.counters()) : [];
  return { points, writes: writes ?? [] };
}

/** The moves that come to an exit of this episode's maze. */
export function arrivalProbe(bound: Bound, moves: MoveProbe, episode: Episode): Probe {
  const { call, opening } = episode;
  const { maze } = episode.terrain;
  if (maze.exits.length === 0) return {};
  const isExit = new Uint8Array(maze.rows * maze.cols);
  for (const exit of maze.exits) isExit[indexOf(maze, exit)] = 1;
  return {
    ...moves,
    within: moves,
    measure: (reader) => {
      const length = moves.measure();
      const cell = length && (bound.isHeap || moves.hasGained()) ? bound.newestCell() : null;
      if (!cell || !isInside(maze, cell) || !isExit[indexOf(maze, cell)]) return null;
      const isOfEpisode = reader.step >= opening && bound.outermostCall() <= call;
      return isOfEpisode ? length : null;
    },
  };
}

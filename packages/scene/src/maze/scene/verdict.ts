import { isExit, isWall, sameCell, shortestRoute, type Cell, type Maze } from "@mazestep/core";
import { finish, latest } from "@mazestep/recorder";
import type { Binding } from "../model/binding";
import { countOf, touches, unpack } from "../model/cells";
import type { Search } from "../search/search";
import { entryFirst, type Answer } from "./answer";
import type { Dropped } from "./dropped";

/** Why a route that shares the frontier's block came out right all the same. */
export type Luck = "nothing-pushed" | "saved-again" | "pushes-missed" | "rerouted";

export type Verdict = { readonly tone: "neutral" | "right" | "wrong" } & (
  | {
      readonly kind:
        | "searching"
        | "ended"
        | "not-reached"
        | "unreachable"
        | "nothing-saved"
        | "damaged"
        | "dangling"
        | "stopped"
        | "no-route"
        | "carving";
    }
  | { readonly kind: "carved" | "exit-walled" }
  | { readonly kind: "best-so-far" | "found" | "diagonal"; readonly length: number }
  /** `shortest` is null while the search runs, and where its moves cross corners. */
  | { readonly kind: "walked"; readonly length: number; readonly shortest: number | null }
  | ({ readonly kind: "dropped" } & Dropped)
  | { readonly kind: "stops-short"; readonly cell: Cell }
  | { readonly kind: "shortest"; readonly length: number; readonly luck: Luck | null }
  | { readonly kind: "longer"; readonly length: number; readonly shortest: number }
  | { readonly kind: "missed"; readonly shortest: number }
  | { readonly kind: "wrong-start" | "wrong-end" | "through-wall"; readonly cell: Cell }
  | { readonly kind: "jumps"; readonly from: Cell; readonly to: Cell }
);

/** Until the search ends, nothing is said of whether a route is the shortest. */
export function interimVerdict({ bound }: Search, answer: Answer, hasStopped: boolean): Verdict {
  const length = countOf(answer.cells);
  const { answer: kept, rule } = bound.binding;
  if (hasStopped) return { tone: "wrong", kind: "stopped" };
  if (answer.saved || answer.isDangling) return { tone: "wrong", kind: "damaged" };
  if (rule === "carve") return { tone: "neutral", kind: "carving" };
  if (kept.kind === "list" && (kept.save !== undefined || rule === "rising-marks")) {
    return length > 0
      ? { tone: "neutral", kind: "best-so-far", length }
      : { tone: "neutral", kind: "nothing-saved" };
  }
  if (kept.kind === "reached" && length > 0)
    return { tone: "neutral", kind: "walked", length, shortest: null };
  return kept.kind === "first-exit" && length > 0
    ? { tone: "neutral", kind: "found", length }
    : { tone: "neutral", kind: "searching" };
}

export function finalVerdict(search: Search, maze: Maze, answer: Answer, endStep: number): Verdict {
  const { binding } = search.bound;
  if (binding.rule === "carve") {
    const isOpen = maze.exits.every((exit) => search.markAt(endStep, exit) !== binding.wall);
    return isOpen ? { tone: "right", kind: "carved" } : { tone: "neutral", kind: "exit-walled" };
  }
  if (answer.isDangling) return { tone: "wrong", kind: "dangling" };

  if (maze.exits.length === 0) return { tone: "neutral", kind: "ended" };
  if (answer.dropped) return { tone: "neutral", kind: "dropped", ...answer.dropped };

  const route = unpack(entryFirst(search, answer.cells));
  const { length } = route;
  // The shortest route that we know of keeps to the four sides.
  const shortest = binding.hasDiagonals ? null : shortestLength(maze);
  if (length === 0) return withoutRoute(binding, answer, shortest);
  const flaw = flawIn(binding, maze, route);
  if (flaw) return flaw;
  if (binding.answer.kind === "reached")
    return { tone: "neutral", kind: "walked", length, shortest };
  if (shortest === null) return { tone: "neutral", kind: "diagonal", length };
  if (length > shortest) {
    // A program that keeps a list may be meant to keep the shortest: we cannot tell.
    const isEnough = binding.answer.kind !== "list";
    const tone = binding.isShortest ? "wrong" : isEnough ? "right" : "neutral";
    return { tone, kind: "longer", length, shortest };
  }
  return {
    tone: answer.isOwn ? "right" : "neutral",
    kind: "shortest",
    length,
    luck: answer.isJoined ? luckOf(search, answer, endStep) : null,
  };
}

function withoutRoute({ answer }: Binding, { isOwn }: Answer, shortest: number | null): Verdict {
  if (shortest === 0)
    return isOwn ? { tone: "right", kind: "no-route" } : { tone: "neutral", kind: "unreachable" };
  if (shortest !== null && isOwn && answer.kind !== "none")
    return { tone: "wrong", kind: "missed", shortest };
  return { tone: "neutral", kind: answer.kind === "list" ? "nothing-saved" : "not-reached" };
}

function flawIn(binding: Binding, maze: Maze, route: readonly Cell[]): Verdict | null {
  const { hasDiagonals, entry, answer } = binding;
  const [first, last] = [route[0], route[route.length - 1]];
  // A right program may keep the two ends apart from its list, unless its binding names them.
  const toneBeside = (cell: Cell, ends: readonly Cell[]): Verdict["tone"] =>
    entry === undefined && ends.some((end) => touches(end, cell, hasDiagonals))
      ? "neutral"
      : "wrong";
  const overshoots = route.some((cell) => isExit(maze, cell));
  const ends: Verdict[] = [];
  if (!sameCell(first, maze.entry))
    ends.push({ tone: toneBeside(first, [maze.entry]), kind: "wrong-start", cell: first });
  if (!isExit(maze, last)) {
    const tone = overshoots ? "wrong" : toneBeside(last, maze.exits);
    ends.push(
      answer.kind === "reached" && !overshoots
        ? { tone: "neutral", kind: "stops-short", cell: last }
        : { tone, kind: "wrong-end", cell: last },
    );
  }
  return (
    ends.find(({ tone }) => tone === "wrong") ??
    gapIn(maze, route, hasDiagonals) ??
    ends.at(0) ??
    null
  );
}

function gapIn(maze: Maze, route: readonly Cell[], hasDiagonals?: boolean): Verdict | null {
  const tone = "wrong";
  for (let i = 1; i < route.length; i++) {
    const [from, to] = [route[i - 1], route[i]];
    if (!touches(from, to, hasDiagonals)) return { tone, kind: "jumps", from, to };
    if (isWall(maze, to)) return { tone, kind: "through-wall", cell: to };
  }
  return null;
}

function luckOf(search: Search, answer: Answer, endStep: number): Luck {
  if (answer.saved) return "rerouted";
  const save = latest(search.saves, endStep);
  if (!save) return "nothing-pushed";
  const movesSince =
    finish(search.moves.upTo(endStep)).count - finish(search.moves.upTo(save.step)).count;
  // Unwinding takes one pop per cell lost; any more moves than that were pushes.
  const lengthAt = (step: number): number => latest(search.moves, step)?.value ?? 0;
  if (movesSince > lengthAt(save.step) - lengthAt(endStep)) return "pushes-missed";
  const wasOverwritten = search.recording.findings.some(
    ({ kind, step }) => kind === "shared-buffer" && step < save.step,
  );
  return wasOverwritten ? "saved-again" : "nothing-pushed";
}

const shortestLengths = new WeakMap<Maze, number>();

function shortestLength(maze: Maze): number {
  const length = shortestLengths.get(maze) ?? shortestRoute(maze).length;
  shortestLengths.set(maze, length);
  return length;
}

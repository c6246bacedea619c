import { isExit, isWall, sameCell, shortestRoute, type Cell, type Maze } from "@mazestep/core";
import { finish } from "@mazestep/recorder";
import { countOf, unpack } from "../cells";
import { latest, type Search } from "../search/search";
import { entryFirst, type Answer } from "./answer";

/** Why a route that shares the frontier's block came out right all the same. */
export type Luck = "nothing-pushed" | "saved-again" | "pushes-missed" | "rerouted";

export type Verdict = { readonly tone: "neutral" | "right" | "wrong" } & (
  | {
      readonly kind:
        | "searching"
        | "ended"
        | "not-reached"
        | "nothing-saved"
        | "damaged"
        | "dangling"
        | "stopped"
        | "no-route"
        | "carving";
    }
  | { readonly kind: "carved" | "exit-walled" }
  | { readonly kind: "best-so-far" | "found"; readonly length: number }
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
  return (kept.kind === "first-exit" || kept.kind === "reached") && length > 0
    ? { tone: "neutral", kind: "found", length }
    : { tone: "neutral", kind: "searching" };
}

export function finalVerdict(search: Search, maze: Maze, answer: Answer, endStep: number): Verdict {
  const { bound, recording } = search;
  const { binding } = bound;
  if (binding.rule === "carve") {
    recording.at(endStep);
    const isOpen = maze.exits.every((exit) => bound.markAt(exit) !== binding.wall);
    return isOpen ? { tone: "right", kind: "carved" } : { tone: "neutral", kind: "exit-walled" };
  }
  if (answer.isDangling) return { tone: "wrong", kind: "dangling" };

  const route = unpack(entryFirst(search, answer.cells));
  const { length } = route;
  if (maze.exits.length === 0) return { tone: "neutral", kind: "ended" };
  const shortest = shortestLength(maze);
  // Where we traced the route ourselves, we may have missed the program's way of finding it.
  const isTraced = binding.answer.kind === "reached";
  if (length === 0) {
    if (shortest === 0 && !binding.hasDiagonals) return { tone: "right", kind: "no-route" };
    if (isTraced || binding.hasDiagonals || binding.answer.kind === "none")
      return { tone: "neutral", kind: "not-reached" };
    return { tone: "wrong", kind: "missed", shortest };
  }
  const flaw = flawIn(maze, route, binding.hasDiagonals);
  const overshoots = flaw?.kind === "wrong-end" && route.some((cell) => isExit(maze, cell));
  if (flaw) return isTraced && !overshoots ? { tone: "right", kind: "found", length } : flaw;
  // The shortest route that we know of keeps to the four sides.
  if (binding.hasDiagonals) return { tone: "right", kind: "found", length };
  if (length > shortest)
    return {
      tone: binding.isShortest && !isTraced ? "wrong" : "right",
      kind: "longer",
      length,
      shortest,
    };
  return {
    tone: "right",
    kind: "shortest",
    length,
    luck: answer.isJoined ? luckOf(search, answer, endStep) : null,
  };
}

function flawIn(maze: Maze, route: readonly Cell[], hasDiagonals: boolean = false): Verdict | null {
  const tone = "wrong";
  const last = route[route.length - 1];
  if (!sameCell(route[0], maze.entry)) return { tone, kind: "wrong-start", cell: route[0] };
  if (!isExit(maze, last)) return { tone, kind: "wrong-end", cell: last };
  for (let i = 1; i < route.length; i++) {
    const [from, to] = [route[i - 1], route[i]];
    const gaps = [Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])];
    if ((hasDiagonals ? Math.max(...gaps) : gaps[0] + gaps[1]) !== 1)
      return { tone, kind: "jumps", from, to };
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

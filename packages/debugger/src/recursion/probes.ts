import type { Probe, Program, Reader, StepPoint } from "@mazestep/recorder";
import { isInLoopHeader, stepsReaching } from "./code";
import { dataWrites } from "./data";
import { recursionOf } from "./functions";
import { guardsOf } from "./guards";

/** What finds the moves and the tries of any program. Null for what it cannot have. */
export interface BeatProbes {
  readonly recursion: Record<"moves" | "tries" | "calls", Probe> | null;
  readonly writes: Probe | null;
}

/** The steps that decide a call, or that take a helper's answer in a recursive function. */
function decidingPoints(program: Program): StepPoint[] {
  const recursion = recursionOf(program);
  const answers = [...recursion.recursive].flatMap((code) =>
    code.instructions.flatMap((each) =>
      each.kind === "call" &&
      recursion.helpers.has(each.callee) &&
      !isInLoopHeader(code, each.resume)
        ? each.resume
        : [],
    ),
  );
  const guards = [...recursion.leading].flatMap((code) => [...guardsOf(code, recursion).points]);
  return [...guards, ...answers];
}

/**
 * A probe for the steps that begin at these points, valued by depth. A step that goes on into a
 * helper has yet to decide or write anything, and is left out.
 */
function stepsAt(program: Program, all: readonly StepPoint[]): Probe {
  const { helpers, mayEnterHelper } = recursionOf(program);
  const callers = helpers.size > 0 ? program.functions.filter(({ isHidden }) => !isHidden) : [];
  // Waiting for a step to be done costs more than the step does, so only these are waited for.
  const doubted = new Set(callers.flatMap((code) => stepsReaching(code, mayEnterHelper)));
  const points = all.filter((point) => !doubted.has(point));
  const after = all.filter((point) => doubted.has(point));
  if (after.length === 0) return { points };
  const entries = new Set([...helpers].map(({ entry }) => entry));
  const measure = (reader: Reader, begun: StepPoint | null): number | null => {
    const next = begun ? null : reader.next;
    return next && entries.has(next) ? null : reader.depth;
  };
  return { points, after, measure };
}

export function beatProbes(program: Program): BeatProbes {
  const recursive = [...recursionOf(program).recursive];
  const written = dataWrites(program);
  const entries = recursive.map(({ entry }) => entry);
  const recursion = (): BeatProbes["recursion"] => ({
    moves: { points: entries, returns: recursive, baseDepth: 1 },
    tries: stepsAt(program, [...new Set([...decidingPoints(program), ...written])]),
    calls: { points: entries },
  });
  return {
    recursion: recursive.length > 0 ? recursion() : null,
    writes: written.length > 0 ? stepsAt(program, written) : null,
  };
}

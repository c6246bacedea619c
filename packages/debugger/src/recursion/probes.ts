import type { Probe, Program, Reader, StepPoint } from "@mazestep/recorder";
import { isInLoopHeader } from "./code";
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

export function beatProbes(program: Program): BeatProbes {
  const { recursive, helpers } = recursionOf(program);
  const written = dataWrites(program);
  const helperEntries = new Set([...helpers].map(({ entry }) => entry));
  // A step that goes on into a helper has yet to decide or write anything.
  const measure = ({ next, depth }: Reader): number | null =>
    next && helperEntries.has(next) ? null : depth;
  const entries = [...recursive].map(({ entry }) => entry);
  const recursion = {
    moves: {
      points: entries,
      returns: [...recursive],
      measure: ({ depth }: Reader, entry: StepPoint | null) => depth - (entry ? 1 : 2),
    },
    tries: { after: [...new Set([...decidingPoints(program), ...written])], measure },
    calls: { points: entries },
  };
  return {
    recursion: recursive.size > 0 ? recursion : null,
    writes: written.length > 0 ? { after: written, measure } : null,
  };
}

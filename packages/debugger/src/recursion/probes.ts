import type { Probe, Program, Reader, StepPoint } from "@mazestep/recorder";
import { isInLoopHeader, placedInstructions, type Instruction } from "./code";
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

/** The steps of the functions that may call a helper, themselves or through a pointer or the library. */
function pointsNearHelpers(program: Program): Set<StepPoint> {
  const { helpers } = recursionOf(program);
  const mayHelp = (each: Instruction): boolean =>
    each.kind === "call-through" ||
    (each.kind === "call" && (each.callee.isHidden || helpers.has(each.callee)));
  const callers = program.functions.filter(
    (code) => helpers.size > 0 && code.instructions.some(mayHelp),
  );
  return new Set(
    callers.flatMap((code) => [...placedInstructions(code)].map(({ point }) => point)),
  );
}

export function beatProbes(program: Program): BeatProbes {
  const { recursive, helpers } = recursionOf(program);
  const written = dataWrites(program);
  const helperEntries = new Set([...helpers].map(({ entry }) => entry));
  // A step that goes on into a helper has yet to decide or write anything.
  const measure = (reader: Reader, begun: StepPoint | null): number | null => {
    const next = begun ? null : reader.next;
    return next && helperEntries.has(next) ? null : reader.depth;
  };
  // Waiting for a step to be done leaves the generated code, which costs more than the step does.
  const nearHelpers = pointsNearHelpers(program);
  const stepsAt = (all: readonly StepPoint[]): Probe => ({
    points: all.filter((point) => !nearHelpers.has(point)),
    after: all.filter((point) => nearHelpers.has(point)),
    measure,
  });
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
    writes: written.length > 0 ? stepsAt(written) : null,
  };
}

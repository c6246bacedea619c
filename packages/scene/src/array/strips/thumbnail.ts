import type { Reader } from "@mazestep/recorder";
import type { Thumbnail, ThumbnailShape } from "../../contract/figure";
import type { Activation } from "../../shapes/variables";
import type { Study } from "../../study/facts";
import { shownOf } from "../habits/extent";
import { elementsIn, textOf, type Habits } from "../habits/habits";
import { innermostRecursive } from "../habits/recursion";
import { argumentsIn, bracketOf, progressOf } from "./progress";
import { indexesIn } from "./window";

const MAX_SHAPES = 12;

/** The sequence or, where calls divide it between them, the part of the innermost call. */
export function stripThumbnail(
  study: Study,
  reader: Reader,
  habits: Habits,
  calls: readonly Activation[],
): Thumbnail | null {
  const { variable, extent, range, filling, counting, isBacktracked } = habits;
  const elements = elementsIn(reader, variable, calls);
  const code = innermostRecursive(study, calls)?.frame.code;
  // Of two recursions, one may have nothing to do with it.
  if (!elements || (code && habits.workers.size > 0 && !habits.workers.has(code))) return null;
  const count = shownOf(reader, elements, extent);
  const frame = calls.find((call) => call.frame.code === range?.code)?.frame;
  const bracket =
    range && frame && bracketOf(range, frame, argumentsIn(reader)(frame), elements, count);
  const lookOf = progressOf(study, reader, habits, elements, calls, bracket ?? undefined);
  const isPart = bracket && !isBacktracked && range.start !== null && range.end !== null;
  const [first, end] = isPart
    ? [Math.max(0, bracket.from), Math.min(count, bracket.to)]
    : [0, count];
  const shapes = indexesIn({ first, count: Math.min(end - first, MAX_SHAPES) }).map(
    (index, x): ThumbnailShape => {
      if (x === MAX_SHAPES - 1 && index < end - 1) return { x, y: 0, look: "empty", text: "…" };
      const look = lookOf(index);
      const isStale = look === "idle" && (filling !== null || counting !== null);
      return { x, y: 0, look, text: isStale ? "" : textOf(reader, elements.at(index)) };
    },
  );
  return { width: Math.max(1, shapes.length), height: 1, shapes };
}

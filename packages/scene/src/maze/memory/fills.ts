import type { Program, StepPoint } from "@mazestep/recorder";
import { remembered } from "@mazestep/recorder";
import { loadsIn, stretchesOf, type Place, type StepCode } from "../../shapes/code";

/**
 * The steps that fill a slot after its counter has moved, as the last two of
 * `top++; stack[top].x = x; stack[top].y = y;`. Such a push is a move only once it is whole.
 */
export const fillsOf = remembered(findFills);

function findFills(program: Program): ReadonlySet<StepPoint> {
  const fills = new Set<StepPoint>();
  let counters: string[] = [];
  let between: StepPoint[] = [];
  for (const stretch of stretchesOf(program)) {
    const stored = storesOf(stretch);
    between.push(stretch.point);
    if (stored.some((place) => textsIn(place).some((text) => counters.includes(text)))) {
      for (const point of between.splice(0)) fills.add(point);
    }
    const moved = stretch.instructions.flatMap((each) =>
      each.kind === "store" && isCounting(each.place, stretch) ? [textOf(each.place)] : [],
    );
    if (moved.length > 0) [counters, between] = [moved, []];
    // Only straight code is sure to get from the counter to the slot.
    if (!stretch.instructions.every(({ kind }) => ["store", "hold", "discard"].includes(kind)))
      counters = [];
  }
  return fills;
}

const textOf = ({ mention }: Place): string => mention.text.replace(/[\s()]/g, "");

const textsIn = (node: unknown): string[] => [...loadsIn(node)].map(({ place }) => textOf(place));

const storesOf = ({ instructions }: StepCode): Place[] =>
  instructions.flatMap((each) => (each.kind === "store" ? [each.place] : []));

/** Whether the place is updated from its own value, as in `top++`. Array elements do not count. */
function isCounting(place: Place, { instructions }: StepCode): boolean {
  const isTemporary = place.root.kind === "variable" && place.root.variable.name === null;
  return (
    !isTemporary && place.subscripts.length === 0 && textsIn(instructions).includes(textOf(place))
  );
}

import { contains, remembered, summarise } from "@mazestep/recorder";
import type { Frame, FunctionCode, Local, Reader, StepPoint } from "@mazestep/recorder";

/** The counter of the loop that a call stands in: the choice that it is trying. */
export interface Choice {
  readonly name: string;
  readonly value: string;
}

/** The variable that the innermost loop around a point declares or sets in its header. */
const counterAt = remembered((point: StepPoint, { instructions }: FunctionCode): Local | null => {
  const loop = instructions
    .flatMap((each) => (each.kind === "loop" && contains(each.extent, point.at) ? each : []))
    .at(-1);
  if (!loop) return null;
  const inScope = point.scope.variables();
  let isInHeader = false;
  for (const each of instructions) {
    if (each.kind === "step") isInHeader = contains(loop.at, each.point.at);
    if (each.kind !== "store" || each.place.root.kind !== "variable") continue;
    const { variable } = each.place.root;
    if (variable.storage !== "local" || !variable.name || !inScope.includes(variable)) continue;
    const isCounter = isInHeader || contains(loop.at, variable.at);
    if (isCounter && variable.type.kind === "integer") return variable;
  }
  return null;
});

/** Null unless the call stands in a loop that has a counter. */
export function choiceAt(reader: Reader, frame: Frame, point: StepPoint | null): Choice | null {
  const counter = point && counterAt(point, frame.code);
  if (!counter?.name) return null;
  const datum = reader.local(frame, counter);
  return reader.isInitialised(datum)
    ? { name: counter.name, value: summarise(reader, datum) }
    : null;
}

import type { Reader } from "@mazestep/recorder";
import { activationsOf, type Activation, type Variable } from "../shapes/variables";
import type { Study } from "./facts";

/** The calls in progress, with those that own these variables, which a deep recursion must not hide. */
export function callsWith(
  study: Study,
  reader: Reader,
  variables: readonly Variable[],
  point: Activation["point"] = null,
): Activation[] {
  return activationsOf(
    reader,
    point,
    variables.flatMap((each) => study.uses.get(each)?.home ?? []),
  );
}

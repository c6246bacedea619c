// Loops that print or read for ever would take seconds to come to the limit of steps.
import type { Runner } from "@mazestep/recorder";
import type { Case, Comparison } from "./case";
import { couldBecome } from "./compare";

/** Bytes beyond the expected output, after which an output that can no longer match is cut off. */
const SPARE_OUTPUT = 100_000;

/** A careless loop may fill an array of a million from a shorter input. Each `scanf` reads twice. */
const MAX_IDLE_READS = 2_500_000;

/** Tells whether one case's run is still worth its steps. It goes by that run alone. */
export function runawayGuard(
  runner: Runner,
  { expected }: Case,
  comparison?: Comparison,
): (output: Uint8Array) => boolean {
  let nextLook = expected.length + SPARE_OUTPUT;
  return (output) => {
    if (runner.idleReads > MAX_IDLE_READS) return false;
    if (output.length < nextLook) return true;
    nextLook = 2 * output.length;
    return couldBecome(runner.program.codec.decode(output), expected, comparison);
  };
}

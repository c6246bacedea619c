import { loadCpp } from "@mazestep/compiler";
import fc from "fast-check";
import { expect, test } from "vitest";
import { record } from "./time/recording";
import { damagedPrograms } from "./testing/damage";

/** For a long round: FUZZ_RUNS=50000 FUZZ_SEED=2, with --testTimeout 0. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const seed = Number(process.env.FUZZ_SEED ?? 1);

await loadCpp();

// A C++ program takes six times as long to compile.
test.each([
  ["pass", RUNS],
  ["cpp", Math.ceil(RUNS / 3)],
])("a damaged program from %s runs or gets an error, and never throws", (folder, numRuns) => {
  fc.assert(
    fc.property(damagedPrograms(folder), ({ files, input }) => {
      const { recording, findings } = record(files, { input, maxSteps: 2000 });
      expect(recording === null).toBe(findings.some(({ severity }) => severity === "error"));
      while (recording && !recording.ending) recording.advance();
    }),
    { seed, numRuns, endOnFailure: true },
  );
});

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { INTERVAL } from "./time/checkpoints";
import { record, type RunSettings } from "./time/recording";
import { finish } from "./time/work";
import { recordC } from "./testing/run";
import { stateOf } from "./testing/state";

const FILES = [
  { name: "busy.c", text: readFileSync(new URL("../programs/busy.c", import.meta.url), "utf8") },
  { name: "numbers.txt", text: "3 1 4\r\n1 5 9 2 6" },
];
const SETTINGS = { input: "7 8\n9\n".repeat(30), isInputClosed: true, seed: 42 };

const whole = recordC(FILES, SETTINGS);

const edges = [1, INTERVAL, INTERVAL + 1, 4 * INTERVAL - 1, whole.length - 1, whole.length];
const sampled = fc.sample(fc.integer({ min: 2, max: whole.length }), { seed: 1, numRuns: 8 });
const steps = [...edges, ...sampled.flatMap((step) => [step, step - 1])];

/** A run that is stopped at each step, and so has never gone back to reach it. */
const straight = new Map(
  steps.map((step) => [step, recordC(FILES, { ...SETTINGS, maxSteps: step }).read(step, stateOf)]),
);

const visits = fc.array(fc.record({ step: fc.constantFrom(...steps), isObserved: fc.boolean() }), {
  minLength: 5,
});

describe("any order of seeks gives the same as running straight there", () => {
  test("the program is long, and has findings that a replay could repeat", () => {
    expect(whole.ending).toEqual({ status: "exited", exitCode: 0 });
    expect(whole.length).toBeGreaterThan(6 * INTERVAL);
    expect(whole.findings.map(({ kind }) => kind)).toEqual(["out-of-bounds", "leak"]);
  });

  test.each<[string, RunSettings]>([
    ["with every checkpoint", {}],
    ["with checkpoints thinned", { historyBytes: 1 }],
  ])("%s, even while it is being recorded", (_, settings) => {
    const property = fc.property(visits, (list) => {
      const { recording } = record(FILES, { ...SETTINGS, ...settings });
      if (!recording) throw new Error("It does not compile");
      for (const { step, isObserved } of list) {
        while (recording.length < step) recording.advance();
        if (isObserved) expect(recording.moment(step).step).toBe(step);
        expect(recording.read(step, stateOf)).toEqual(straight.get(step));
      }
      while (!recording.ending) recording.advance();
      expect(recording.length).toBe(whole.length);
      expect(recording.findings).toEqual(whole.findings);
      expect(recording.output.terminal()).toEqual(whole.output.terminal());
    });
    fc.assert(property, { seed: 2, numRuns: 5, endOnFailure: true });
  });

  test("a step says the same of itself however it was reached", () => {
    const told = (step: number) => {
      const { point, reads, writes, printed, libraryCalls } = whole.moment(step);
      return { at: point.at, reads, writes, printed, libraryCalls };
    };
    const ascending = [...steps].sort((a, b) => a - b);
    const forwards = ascending.map(told);
    expect(ascending.reverse().map(told).reverse()).toEqual(forwards);
  });

  test("probes change nothing", () => {
    const { recording } = record(FILES, SETTINGS);
    if (!recording) throw new Error("It does not compile");
    const { functions, statics } = recording.program;
    const shown = functions.filter(({ isHidden }) => !isHidden);
    recording.follow({
      points: shown.map(({ entry }) => entry),
      returns: shown,
      writes: recording.read(0, (reader) =>
        statics.map((each) => ({ address: reader.global(each).address, size: 8 })),
      ),
    });
    while (!recording.ending) recording.advance();
    for (const step of steps) expect(recording.read(step, stateOf)).toEqual(straight.get(step));
  });
});

test("tracks that catch up together find what each finds alone", () => {
  const shown = whole.program.functions.filter(({ isHidden }) => !isHidden);
  const probes = [
    { points: shown.map(({ entry }) => entry), from: INTERVAL + 5, to: 3 * INTERVAL + 9 },
    { returns: shown, from: 2 * INTERVAL - 7 },
  ];
  const together = probes.map((probe) => whole.track(probe));
  finish(whole.catchUp(together));
  expect(together[1].lacks(2)).toBe(false);
  const alone = probes.map((probe) => finish(whole.track(probe).talliesUpTo()));
  expect(together.map((track) => finish(track.talliesUpTo()))).toEqual(alone);
  expect(alone.map((tallies) => tallies[2].count)).not.toContain(0);
});

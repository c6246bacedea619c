import { Machine } from "@mazestep/machine";
import { describe, expect, test, vi } from "vitest";
import { recordC } from "./testing/run";
import { stateOf } from "./testing/state";
import { INTERVAL } from "./time/checkpoints";
import { record, type Recording } from "./time/recording";

const SOURCE = `
  int total;
  int main(void) {
    for (int i = 0; i < 30000; i++)
      total += i;
  }`;

/** Two intervals are recorded, and the run goes on. */
function begun() {
  const { recording } = record([{ name: "main.c", text: SOURCE }]);
  if (!recording) throw new Error("It does not compile");
  recording.advance();
  recording.advance();
  return recording;
}

const STOP = { step: 300, part: 0 };

const OTHER_USES: [string, (recording: Recording) => unknown][] = [
  ["a read of an earlier step", (recording) => recording.read(7, stateOf)],
  ["a read of a later step", (recording) => recording.read(INTERVAL + 9, stateOf)],
  ["a read of a stop", (recording) => recording.read({ step: 302, part: 0 }, stateOf)],
  ["asking what a step did", (recording) => recording.moment(40)],
  ["asking for a stop", (recording) => recording.hasStop({ step: 20, part: 0 })],
  ["a replay", (recording) => recording.replay(1, { points: recording.points.all })],
  ["a search for a write", (recording) => recording.lastWrite([{ address: 4096, size: 4 }], 90)],
  ["more recording", (recording) => recording.advance()],
  [
    "a read that throws",
    (recording) =>
      expect(() =>
        recording.read(7, ({ step }) => {
          throw new Error(`At ${step}`);
        }),
      ).toThrow("At 7"),
  ],
];

describe.each([
  ["a step", 300],
  ["a stop", STOP],
])("a reader of %s", (_, instant) => {
  const alone = begun().read(instant, stateOf);

  test.each(OTHER_USES)("is not moved by %s", (_, use) => {
    const recording = begun();
    recording.read(instant, (reader) => {
      for (const each of [reader, reader.live]) {
        expect(stateOf(each)).toEqual(alone);
        use(recording);
        expect(stateOf(each)).toEqual(alone);
      }
    });
  });
});

test("inside another read, a reader keeps its own step and the live reader takes the inner one", () => {
  const recording = begun();
  const steps = recording.read(10, (outer) =>
    recording.read(20, (inner) => [outer, inner, outer.live, outer].map(({ step }) => step)),
  );
  expect(steps).toEqual([10, 20, 20, 10]);
});

test("after its read, a reader keeps its step and the live reader refuses", () => {
  const recording = begun();
  const [reader] = recording.read(10, (each) => [each, each.live.step] as const);
  expect(() => reader.live.step).toThrow("needs a read or a probe");
  recording.advance();
  expect(reader.step).toBe(10);
});

test("a probe's reader shows each step that it fires in, even inside a read", () => {
  const recording = begun();
  const probe = { points: recording.points.all, from: 5, to: 8 };
  const { steps, values } = recording.read(300, () =>
    recording.replay(0, { ...probe, measure: (reader) => reader.step }),
  );
  expect(steps).toEqual([5, 6, 7, 8]);
  expect(values).toEqual(steps);
});

test("a probe cannot read another step", () => {
  const recording = begun();
  const { all } = recording.points;
  const measure = () => recording.read(3, ({ depth }) => depth);
  expect(() => recording.replay(0, { points: all, from: 50, measure })).toThrow("A probe can read");
});

test("the machine does not run for a read that looks at nothing, nor to go back after one", () => {
  const recording = begun();
  const run = vi.spyOn(Machine.prototype, "run");
  recording.read(300, () => recording.read(200, ({ step }) => step));
  // The seek may pause on its way, to leave a checkpoint.
  const stops = run.mock.calls.map(([stop]) => stop);
  expect(stops.filter((stop) => stop >= 200)).toEqual([200]);
  run.mockRestore();
});

test("a step that has not been recorded is refused at once", () => {
  const recording = begun();
  for (const step of [-1, recording.length + 1])
    expect(() => recording.read(step, () => null)).toThrow(RangeError);
});

test("the bytes of a written file stay as they were read", () => {
  const recording = recordC(`#include <stdio.h>
    int main(void) { FILE *file = fopen("out.txt", "w"); fputs("abc", file); fclose(file); }`);
  const [file] = recording.read(recording.length, (reader) => reader.writtenFiles);
  recording.read(1, stateOf);
  expect(new TextDecoder().decode(file.bytes)).toBe("abc");
});

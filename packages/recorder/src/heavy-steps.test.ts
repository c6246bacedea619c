import { expect, test, vi } from "vitest";
import { finish, Runner } from "./index";
import { recordC } from "./testing/run";
import { stateOf } from "./testing/state";
import { WORK_PER_SLICE } from "./time/checkpoints";
import { Recording } from "./time/recording";

/** The second interval has a long sort, and then many large copies. */
const HEAVY = [
  {
    name: "main.cpp",
    text: `
      #include <algorithm>
      #include <cstdio>
      #include <cstdlib>
      #include <cstring>
      int cells[150000], copy[150000], rounds;
      void note() { rounds++; }
      int main() {
        for (int i = 0; i < 9000; i++) cells[i] = i;
        note();
        std::random_shuffle(cells, cells + 150000);
        cells[0] = -1, std::sort(cells, cells + 150000), printf("%d\\n", cells[100]);
        for (int i = 0; i < 200; i++) memcpy(copy, cells, sizeof copy), note();
      }`,
  },
];

function probesOf(recording: Recording) {
  const { functions, statics } = recording.program;
  const [cells] = statics.filter(({ name }) => name === "cells");
  const address = recording.read(0, ({ state }) => state.layout.pointerTo(cells).address);
  const [note] = functions.filter(({ name }) => name === "note");
  return [{ points: [note.entry] }, { writes: [{ address, size: 4 }], onlyChanges: true }];
}

const endOf = (recording: Recording) => ({
  ending: recording.ending,
  findings: recording.findings,
  output: recording.output.bytes,
  depths: recording.depths,
  state: recording.read(recording.length, stateOf),
});

const whole = recordC(HEAVY);
const eventsOfWhole = probesOf(whole).map((probe) => whole.replay(1, probe).steps);
const sorting = Math.max(...eventsOfWhole[1]);

test("heavy steps are recorded in slices, between which the run can be read and replayed", () => {
  const recording = new Recording(whole.program, [], {});
  const probes = probesOf(recording);
  const tracks = probes.map((probe) => recording.follow(probe));
  recording.advance();
  let slices = 0;
  for (; !recording.ending; slices++) {
    recording.advanceBriefly();
    if (slices % 2 === 0) recording.replay(0, probes[0]);
    if (slices % 3 === 0) recording.moment(5);
  }
  expect(slices).toBeGreaterThan(whole.work / WORK_PER_SLICE / 2.5);
  expect(endOf(recording)).toEqual(endOf(whole));
  expect(tracks.map((track) => track.eventsIn(1).steps)).toEqual(eventsOfWhole);
  expect(eventsOfWhole[0]).toHaveLength(201);
});

test("two replays can take turns", () => {
  const jobs = probesOf(whole).map((probe) => whole.replaying(1, probe));
  const found: number[][] = [];
  while (!found[0] || !found[1]) {
    jobs.forEach((job, i) => {
      const { value } = job.next();
      if (value) found[i] = value.steps;
    });
  }
  expect(found).toEqual(eventsOfWhole);
});

test("a far seek goes in slices, between which other steps can be read", () => {
  const recording = recordC(HEAVY);
  const goal = recording.length - 150;
  let slices = 0;
  for (const job = recording.approaching(goal); !job.next().done; slices++) recording.moment(5);
  expect(slices).toBeGreaterThan(1);
  expect(recording.read(goal, stateOf)).toEqual(whole.read(goal, stateOf));
});

test("a long step is traced in slices, between which other steps and stops can be read", () => {
  const text = `#include <algorithm>
    int cells[3000];
    int main() {
      std::random_shuffle(cells, cells + 3000), std::sort(cells, cells + 3000), cells[0] = 7;
      return cells[0];
    }`;
  const recording = recordC([{ name: "main.cpp", text }]);
  const [step, stop] = [recording.length - 1, { step: recording.length - 1, part: 0 }];
  const readings = () => [step, stop].map((instant) => recording.read(instant, stateOf));
  const [expected, deeds] = [readings(), finish(recording.tracing(step))];

  const job = recording.tracing(step);
  let [slice, slices] = [job.next(), 1];
  for (; !slice.done; slice = job.next()) if (slices++ < 3) expect(readings()).toEqual(expected);
  expect(slices).toBeGreaterThan(3);
  expect(slice.value.map(({ stores }) => stores.length)).toEqual(
    deeds.map(({ stores }) => stores.length),
  );
  expect(readings().reverse()).toEqual(expected.reverse());
});

test("the moment of a long step has some of its writes, and ends where the step does", () => {
  const { step, writes, printed } = whole.moment(sorting);
  expect({ step, printed }).toEqual({ step: sorting, printed: { start: 0, end: 2 } });
  expect(writes.length).toBeGreaterThan(0);
});

test("a run with no history pauses in a long step too", () => {
  const runner = new Runner(whole.program, []);
  const steps = [];
  const job = runner.run({ input: "", maxSteps: 10_000_000 });
  while (!job.next().done) steps.push(runner.steps);
  expect(steps.filter((step) => step === sorting).length).toBeGreaterThan(1);
  expect(runner.output).toEqual(whole.output.bytes);
});

test("the events of a heavy interval are kept, however late in the run it comes", () => {
  const text = `#include <string.h>
    int cells[1000000];
    void note(void) {}
    int main(void) {
      for (int i = 0; i < 300000; i++) note();
      for (int i = 0; i < 100; i++) memset(cells, i, sizeof cells), note();
    }`;
  const { program } = recordC(text, { maxSteps: 1 });
  const recording = new Recording(program, [], {});
  const track = recording.follow({ points: [program.functions[0].entry] });
  while (!recording.ending) recording.advance();
  const last = recording.depths.length - 1;
  const { steps } = recording.replay(last, track.probe);
  const replaying = vi.spyOn(recording, "replaying");
  expect(track.eventsIn(last).steps).toEqual(steps);
  expect(replaying).not.toHaveBeenCalled();
  expect([last > 64, steps.length > 100]).toEqual([true, true]);
});

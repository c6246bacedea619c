import { expect, test } from "vitest";
import { INTERVAL } from "./time/checkpoints";
import type { Probe } from "./time/probe";
import { loadCpp } from "./index";
import { record, type Recording } from "./time/recording";
import { resumePoints } from "./time/stepping";
import { finish } from "./time/work";

await loadCpp();

const SOURCE = `struct Quiet { ~Quiet() {} };
int fib(int n) {
  Quiet quiet;
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}
int main() { return fib(30) == 0; }`;

/** A track lists the events of its first 64 intervals, and only tallies those of later ones. */
const INTERVALS = 68;

function begun(): Recording {
  const files = [{ name: "main.cpp", text: SOURCE }];
  const { recording } = record(files, { maxSteps: INTERVALS * INTERVAL });
  if (!recording) throw new Error("It does not compile");
  return recording;
}

const entryOfFib = ({ program }: Recording) =>
  program.functions.flatMap(({ name, entry }) => (name === "fib" ? entry : []));

test("a long run's tallies are those of its listed events", () => {
  const recording = begun();
  const own = recording.program.functions.filter(({ isHidden }) => !isHidden);
  const fib = own.filter(({ name }) => name === "fib");
  const entries = (codes: typeof own) => codes.map(({ entry }) => entry);
  const resumes = resumePoints(recording.program);
  const probes: Probe[] = [
    { points: entries(fib), returns: fib, baseDepth: 1 },
    { points: [...resumes, ...resumes] },
    { points: entries(fib), to: 66 * INTERVAL + 9 },
    // In these, one step can come to several of the points.
    { points: entries(own), returns: own },
    { points: resumes, returns: fib },
    { points: recording.points.all },
  ];
  const tracks = probes.map((probe) => recording.follow(probe));
  while (!recording.ending) recording.advance();
  for (const track of tracks) {
    const listed = [64, 65, 66, 67].map((each) => recording.replay(each, track.probe).tally);
    expect(listed[0].count).toBeGreaterThan(0);
    expect(finish(track.talliesUpTo()).slice(64)).toEqual(listed);
  }
});

test("tracks that catch up meet the intervals in order, though more is recorded meanwhile", () => {
  const recording = begun();
  const steps: number[] = [];
  const points = entryOfFib(recording);
  const track = recording.track({ points, measure: ({ step }) => steps.push(step) });
  for (let i = 0; i < 2; i++) recording.advance();
  const job = recording.catchUp([track]);
  job.next();
  recording.advance();
  finish(job);
  recording.advance();
  expect(steps.at(-1)).toBeGreaterThan(3 * INTERVAL);
  expect(steps).toEqual([...new Set(steps)].sort((a, b) => a - b));
});

test("`maxDepth` and `within` find what a measure of their own does, beside any other probe", () => {
  const recording = begun();
  const points = entryOfFib(recording);
  const even: Probe = { points, measure: ({ depth }) => (depth % 2 === 0 ? depth : null) };
  const fourth: Probe = { points, measure: ({ depth }) => (depth % 4 === 0 ? depth : null) };
  const shallow: Probe = { points, measure: ({ depth }) => (depth <= 20 ? depth : null) };
  recording.follow(even);
  const inner = recording.follow({ ...fourth, within: even });
  const bounded = recording.follow({ points, maxDepth: 20 });
  recording.advance();
  expect(inner.eventsIn(0)).toEqual(recording.replay(0, fourth));
  expect(bounded.eventsIn(0)).toEqual(recording.replay(0, shallow));
  expect(recording.replay(0, bounded.probe)).toEqual(recording.replay(0, shallow));
  const counts = [shallow, { points }].map((probe) => recording.replay(0, probe).tally.count);
  expect(counts[0]).toBeGreaterThan(0);
  expect(counts[0]).toBeLessThan(counts[1]);
});

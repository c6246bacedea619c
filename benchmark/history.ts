import { finish, rangeOf, type Recording } from "@mazestep/recorder";
import type { Project } from "@mazestep/scene";
import { cpuTime, liveMegabytes, peakMegabytes, percentile, startWaiting } from "./measure";
import { compiled, recordToEnd, room, single } from "./programs";
import SWEEP from "./programs/sweep.c?raw";
import type { Row } from "./row";

const STEPS = 100_000_000;
const SAMPLES = 200;

/** Multiples of the golden ratio spread evenly over 0 to 1, and no two in a row are close. */
const scattered = (index: number): number => ((index + 1) * 0.6180339887) % 1;

function slowest5Percent(count: number, job: (index: number) => void): number {
  const times = Array.from({ length: count }, (_, index) => {
    const waited = startWaiting();
    job(index);
    return waited();
  });
  return percentile(0.95, times);
}

/** Asks who last wrote some word of the program's first global, as a click on a value does. */
function lastWrite(recording: Recording, step: number, share: number): void {
  const [array] = recording.program.statics.filter(({ name }) => name !== null);
  const { address, size } = recording.read(step, (reader) => rangeOf(reader.global(array)));
  const word = { address: address + 4 * Math.floor((share * size) / 4), size: 4 };
  finish(recording.track({ writes: [word] }).find(step, -1));
}

function* historyOf(
  name: string,
  project: Project,
  targets: { seek: number; peak?: number },
): Generator<Row> {
  const recording = compiled({ ...project, maxSteps: STEPS });
  const before = liveMegabytes();
  const time = cpuTime(() => recordToEnd(recording));
  if (recording.length !== STEPS) throw new Error(`${name} ended early`);
  yield { what: `recording 100 million steps of ${name}`, figure: time, unit: "ms" };
  yield { what: "history", figure: liveMegabytes() - before, unit: "MB", atMost: 64 };

  const stepAt = (index: number): number => Math.ceil(scattered(index) * STEPS);
  const seek = slowest5Percent(SAMPLES, (index) => recording.moment(stepAt(index)));
  yield { what: "seek, 95th percentile", figure: seek, unit: "ms", atMost: targets.seek };

  const write = slowest5Percent(SAMPLES, (index) =>
    lastWrite(recording, stepAt(index), scattered(7 * index)),
  );
  const what = "seek and last write, 95th percentile";
  yield { what, figure: write, unit: "ms", atMost: targets.seek };

  recording.moment(stepAt(0));
  const back = slowest5Percent(25 * SAMPLES, (index) => recording.moment(stepAt(0) - index - 1));
  yield { what: "repeated steps back, 95th percentile", figure: back, unit: "ms", atMost: 10 };
  yield {
    what: "the whole process at its peak",
    figure: peakMegabytes(),
    unit: "MB",
    atMost: targets.peak,
  };
}

export const roomHistory = (): Iterable<Row> =>
  historyOf("room.c", room(13), { seek: 10, peak: 300 });
export const sweepHistory = (): Iterable<Row> => historyOf("sweep.c", single(SWEEP), { seek: 500 });

import type { Recording } from "@mazestep/recorder";
import type { Project } from "@mazestep/scene";
import { Workbench } from "@mazestep/workbench";
import { cpuClock, cpuTime, liveMegabytes, median, medianWaits, percentile } from "./measure";
import { compiled, openRoom, recordToEnd, room, shortestRouteIn, single } from "./programs";
import type { Row } from "./row";

/** "About ten times", and "the same": timings on a shared machine vary by this much. */
const SLACK = 1.3;

const PRESSES = 500;

function costOf(project: Project): { time: number; memory: number } {
  const time = median(3, () => cpuTime(() => recordToEnd(compiled(project))));
  const before = liveMegabytes();
  const kept: Recording[] = [recordToEnd(compiled(project))];
  const memory = liveMegabytes() - before;
  kept.pop();
  return { time, memory };
}

function* tenfold(what: string, sized: (size: number) => Project, size: number): Generator<Row> {
  const [large, small] = [10 * size, size].map((each) => costOf(sized(each)));
  const common = { unit: "×", atMost: 10 * SLACK };
  yield { what: `${size.toLocaleString("en")} ${what}`, figure: small.time, unit: "ms" };
  yield { what: "ten times as many: time", figure: large.time / small.time, ...common };
  yield { what: "ten times as many: memory", figure: large.memory / small.memory, ...common };
}

/** Functions of ten lines each, all of which run. */
function longProgram(lines: number): Project {
  const numbers = Array.from({ length: lines / 10 }, (_, index) => index);
  const functions = numbers.map(
    (n) => `int table${n}[8];
int function${n}(int *total, int limit) {
  int count = 0;
  for (int i = 0; i < limit; i++) {
    table${n}[i] = i * ${n} % 7;
    if (table${n}[i] > 2) count++;
  }
  return *total += count;
}`,
  );
  const calls = numbers.map((n) => `  function${n}(&total, 8);`);
  return single([...functions, "int main(void) { int total = 0;", ...calls, "}"].join("\n"));
}

/** As `run --json` does it, with the search for a maze and for pictures. */
async function reportOn(project: Project): Promise<number> {
  const times: number[] = [];
  while (times.length < 3) {
    const start = cpuClock();
    await new Workbench(() => Promise.resolve()).report(project, true);
    times.push(cpuClock() - start);
  }
  return percentile(0.5, times);
}

/** One press of Step, with its whole view, early in the search. */
async function pressIn(side: number): Promise<() => Promise<unknown>> {
  const workbench = new Workbench(() => Promise.resolve());
  let view = workbench.open([{ ...shortestRouteIn(openRoom(side)), maxSteps: 200_000 }]);
  while (view.kind === "runs" && view.isWorking) view = await workbench.work();
  return () => workbench.go({ kind: "step", direction: 1 });
}

/** Once V8 has settled, since a larger maze gives it another schedule. */
function recordedStepIn(side: number): number {
  const recording = compiled(shortestRouteIn(openRoom(side)));
  const recordOn = (): void => {
    const goal = recording.length + 20_000_000;
    while (recording.length < goal && !recording.ending) recording.advance();
    if (recording.ending) throw new Error("The search ended early");
  };
  recordOn();
  return median(7, () => cpuTime(recordOn));
}

export async function* scaling(): AsyncGenerator<Row> {
  yield* tenfold("steps", (maxSteps) => ({ ...room(13), maxSteps }), 10_000_000);
  yield* tenfold("lines, compiled and run", longProgram, 2000);
  const [long, short] = [await reportOn(longProgram(10_000)), await reportOn(longProgram(1000))];
  yield { what: "1,000 lines, as `run --json` does them", figure: short, unit: "ms" };
  yield { what: "ten times as many: time", figure: long / short, unit: "×", atMost: 12 };

  const common = { unit: "×", atMost: SLACK };
  const recorded = recordedStepIn(100) / recordedStepIn(32);
  yield { what: "recording a step, 100×100 against 32×32", figure: recorded, ...common };
  await medianWaits(PRESSES, [await pressIn(32)]);
  const [large, small] = await medianWaits(PRESSES, [await pressIn(100), await pressIn(32)]);
  yield { what: "a press of Step in a 32×32 maze", figure: small, unit: "ms" };
  yield { what: "the same, 100×100 against 32×32", figure: large / small, ...common };
}

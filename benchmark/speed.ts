import type { Project } from "@mazestep/scene";
import { Workbench } from "@mazestep/workbench";
import { cpuClock, cpuTime, median, percentile } from "./measure";
import { GCC, JSCPP, PICOC, VALGRIND, type Peer, type Timed } from "./peers";
import { compiled, openRoom, recordToEnd, room, shortestRouteIn } from "./programs";
import type { Row } from "./row";

const ROUNDS = 3;

/** Compiling and generating code are counted, afresh in each round. */
export function ours(project: Project): Timed {
  let stdout = "";
  const run = (): void => {
    stdout = new TextDecoder().decode(recordToEnd(compiled(project)).output.bytes);
  };
  return { milliseconds: median(ROUNDS, () => cpuTime(run)), stdout };
}

/** A time counts only if the peer printed what we did. */
export function theirs(
  peer: Peer,
  project: Project,
  expected: string,
  rounds: number = ROUNDS,
): number {
  return median(rounds, () => {
    const { milliseconds, stdout } = peer.run(project);
    if (stdout.trim() !== expected.trim())
      throw new Error(`${peer.name} printed ${stdout}, and we printed ${expected}`);
    return milliseconds;
  });
}

/** Returns the peer's time, unless it is missing. */
export function* beside(
  peer: Peer,
  project: Project,
  own: Timed,
  atMost?: number,
): Generator<Row, number | undefined, undefined> {
  if (peer.missing) return yield { what: peer.name, figure: peer.missing };
  const milliseconds = theirs(peer, project, own.stdout);
  yield { what: peer.name, figure: milliseconds, unit: "ms" };
  const figure = own.milliseconds / milliseconds;
  yield { what: `our time against ${peer.name}`, figure, unit: "×", atMost };
  return milliseconds;
}

const callsIn = (stdout: string): number => Number(/calls=(\d+)/.exec(stdout)?.[1]);

/** These are too slow for a large room, so they get a small one, less the time of the smallest. */
function* besideInterpreter(
  peer: Peer,
  side: number,
  own: Timed,
  atLeast?: number,
): Generator<Row> {
  if (peer.missing) return yield { what: peer.name, figure: peer.missing };
  const [large, small] = [room(side), room(2)].map((project) => {
    const { stdout } = ours(project);
    return { milliseconds: theirs(peer, project, stdout), calls: callsIn(stdout) };
  });
  const perCall = (large.milliseconds - small.milliseconds) / (large.calls - small.calls);
  yield { what: `${peer.name}, per call at N=${side}`, figure: perCall * 1000, unit: "µs" };
  const figure = perCall / (own.milliseconds / callsIn(own.stdout));
  yield { what: `our speed against ${peer.name}`, figure, unit: "×", atLeast };
}

export function* roomSpeed(): Generator<Row> {
  const project = room(12);
  const own = ours(project);
  yield { what: "room.c, N=12", figure: own.milliseconds, unit: "ms" };
  yield { what: "per call", figure: (own.milliseconds * 1e6) / callsIn(own.stdout), unit: "ns" };
  yield* beside(GCC, project, own, 25);
  yield* beside(VALGRIND, project, own, 1);
  yield* besideInterpreter(JSCPP, 6, own, 1000);
  yield* besideInterpreter(PICOC, 8, own);
}

async function onWorkbench(job: (workbench: Workbench) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < ROUNDS) {
    const start = cpuClock();
    await job(new Workbench(() => Promise.resolve()));
    times.push(cpuClock() - start);
  }
  return percentile(0.5, times);
}

export async function* lessonSpeed(): AsyncGenerator<Row> {
  const project = shortestRouteIn(openRoom(11));
  const own = ours(project);
  yield { what: "shortest-route in an 11×11 room", figure: own.milliseconds, unit: "ms" };
  const native = yield* beside(GCC, project, own, 50);
  yield* beside(VALGRIND, project, own);

  const reported = await onWorkbench((workbench) => workbench.report(project));
  yield { what: "as `mazestep lesson` runs it, counting moves", figure: reported, unit: "ms" };
  if (native) yield { what: "against gcc -O0", figure: reported / native, unit: "×" };

  const opened = await onWorkbench(async (workbench) => {
    let view = workbench.open([project]);
    while (view.kind === "runs" && view.isWorking) view = await workbench.work();
  });
  yield { what: "as the page records it, with every try and exit", figure: opened, unit: "ms" };
  if (native) yield { what: "against gcc -O0", figure: opened / native, unit: "×", atMost: 25 };
}

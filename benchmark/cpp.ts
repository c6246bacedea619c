import { cpuTime, median, percentile, startWaiting } from "./measure";
import { GCC } from "./peers";
import { compiled, single } from "./programs";
import COURSEWORK from "./programs/coursework.cpp?raw";
import type { Row } from "./row";
import { beside, ours } from "./speed";

function coursework(side: number): ReturnType<typeof single> {
  return single(COURSEWORK.replace(/SIDE = \d+/, `SIDE = ${side}`), "main.cpp");
}

export function* cpp(): Generator<Row> {
  const project = coursework(21);
  const toFirstStep = (): void => {
    const recording = compiled(project);
    recording.advance();
    recording.moment(1);
  };
  const lines = COURSEWORK.trimEnd().split("\n").length;
  const what = `${lines} lines with bits/stdc++.h, to the first step`;
  yield { what, figure: cpuTime(toFirstStep), unit: "ms" };
  const waits: number[] = [];
  const afterEdit = median(15, () => {
    const waited = startWaiting();
    const milliseconds = cpuTime(toFirstStep);
    waits.push(waited());
    return milliseconds;
  });
  yield { what: "the same after an edit", figure: afterEdit, unit: "ms" };
  yield {
    what: "of which the user waits",
    figure: percentile(0.5, waits),
    unit: "ms",
    atMost: 300,
  };
  const compiling = median(15, () => cpuTime(() => compiled(project)));
  yield { what: "compiling alone", figure: compiling, unit: "ms", atMost: 200 };

  const large = coursework(401);
  const own = ours(large);
  yield { what: "its whole run in a 401×401 maze", figure: own.milliseconds, unit: "ms" };
  yield* beside(GCC, large, own);
}

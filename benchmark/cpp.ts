import { cpuTime, median } from "./measure";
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
  const toFirstStep = (): number =>
    cpuTime(() => {
      const recording = compiled(project);
      recording.advance();
      recording.moment(1);
    });
  const lines = COURSEWORK.trimEnd().split("\n").length;
  const what = `${lines} lines with bits/stdc++.h, to the first step`;
  yield { what, figure: toFirstStep(), unit: "ms" };
  yield { what: "the same after an edit", figure: median(15, toFirstStep), unit: "ms" };
  const compiling = median(15, () => cpuTime(() => compiled(project)));
  yield { what: "of which compiling", figure: compiling, unit: "ms", atMost: 200 };

  const large = coursework(401);
  const own = ours(large);
  yield { what: "its whole run in a 401×401 maze", figure: own.milliseconds, unit: "ms" };
  yield* beside(GCC, large, own);
}

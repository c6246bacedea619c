import { cpuTime, median } from "./measure";
import { GCC, VALGRIND } from "./peers";
import { compiled, single } from "./programs";
import type { Row } from "./row";
import { ours, theirs } from "./speed";

const PROGRAMS = import.meta.glob<string>("./programs/homework/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const LANGUAGES = [
  { language: "C", ending: ".c", atMost: 8 },
  { language: "C++", ending: ".cpp", atMost: 12 },
];

const geometricMean = (ratios: readonly number[]): number =>
  ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);

/** Compiling is left out, as it is for gcc. Generating JavaScript and V8's optimising are counted. */
export function* homework(): Generator<Row> {
  if (GCC.missing) return yield { what: GCC.name, figure: GCC.missing };
  const all: number[] = [];
  for (const { language, ending, atMost } of LANGUAGES) {
    const ratios: number[] = [];
    for (const [path, text] of Object.entries(PROGRAMS)) {
      if (!path.endsWith(ending)) continue;
      const project = single(text, `main${ending}`);
      const { milliseconds, stdout } = ours(project);
      const own = milliseconds - median(3, () => cpuTime(() => compiled(project)));
      const ratio = own / theirs(GCC, project, stdout);
      ratios.push(ratio);
      yield { what: path.slice(path.lastIndexOf("/") + 1), figure: own, unit: "ms" };
      yield { what: `  against ${GCC.name}`, figure: ratio, unit: "×" };
      const figure = VALGRIND.missing ?? own / theirs(VALGRIND, project, stdout, 1);
      yield { what: `  against ${VALGRIND.name}`, figure, unit: "×" };
    }
    const what = `${language} against ${GCC.name}, geometric mean`;
    yield { what, figure: geometricMean(ratios), unit: "×", atMost };
    all.push(...ratios);
  }
  yield { what: "the worst of them", figure: Math.max(...all), unit: "×", atMost: 25 };
}

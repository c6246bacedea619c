import { loadCpp, type SourceFile } from "@mazestep/compiler";
import { finish } from "@mazestep/recorder";
import { checkCases, findHint, type Exam, type HintSearch } from "@mazestep/repair";
import { rightExam, slipsOf } from "@mazestep/repair/testing";
import { cpuTime, percentile, startWaiting } from "./measure";
import MARKS_C from "./programs/marks.c?raw";
import MARKS_CPP from "./programs/marks.cpp?raw";
import type { Row } from "./row";

interface Searched {
  readonly search: HintSearch;
  readonly seconds: number;
  /** How long each slice kept the worker from a key press. */
  readonly slices: readonly number[];
}

function searched(exam: Exam): Searched {
  const work = findHint(exam, finish(checkCases(exam)));
  const slices: number[] = [];
  let search!: HintSearch;
  const milliseconds = cpuTime(() => {
    for (;;) {
      const waited = startWaiting();
      const slice = work.next();
      slices.push(waited());
      if (slice.done) return void (search = slice.value);
    }
  });
  return { search, seconds: milliseconds / 1000, slices };
}

function* rowsFor(source: SourceFile): Generator<Row> {
  const slips = slipsOf(source);
  const runs = slips.map(({ exam }) => searched(exam));
  const named = runs.filter(
    ({ search }, index) =>
      search.outcome === "found" && search.hint.mistake.kind === slips[index].kind,
  );
  const times = runs.map(({ seconds }) => seconds);
  yield { what: `${source.name}: of ${slips.length} slips, the hint names`, figure: named.length };
  yield {
    what: "half of the hints come within",
    figure: percentile(0.5, times),
    unit: "s",
    atMost: 3,
  };
  yield { what: "the slowest", figure: Math.max(...times), unit: "s", atMost: 20 };

  // No small change makes a program print this as well.
  const right = rightExam(source);
  const cases = right.cases.map((one, index) => ({
    ...one,
    expected: `${one.expected}${7919 * (index + 1) ** 3}`,
  }));
  const { search, seconds, slices } = searched({ ...right, cases });
  yield { what: "a search that finds nothing ends after", figure: seconds, unit: "s", atMost: 20 };
  yield { what: "changes that it tried", figure: "tried" in search ? search.tried : 0 };
  yield { what: "its longest slice", figure: Math.max(...slices), unit: "ms" };
}

export async function* hints(): AsyncGenerator<Row> {
  await loadCpp();
  yield* rowsFor({ name: "marks.c", text: MARKS_C });
  yield* rowsFor({ name: "marks.cpp", text: MARKS_CPP });
}

import { HISTORY_PAGE } from "@mazestep/debugger";
import { OPENING } from "@mazestep/debugger";
import { INTERVAL } from "@mazestep/recorder";
import { recordC } from "@mazestep/recorder/testing";
import { expect, test } from "vitest";
import { debugging, present } from "./testing/debugging";
import fc from "fast-check";

const SOURCE = `
int counts[8];
int fib(int n) {
  counts[n % 8]++;
  if (n < 2) return n;
  int left = fib(n - 1);
  return left + fib(n - 2);
}
int main(void) {
  int sum = 0;
  for (int round = 0; round < 15; round++) {
    sum += fib(round) % 3;
  }
  return 0;
}`;

const program = await debugging(SOURCE);

/** Every step, by running straight through: what each operation is judged by. */
const scan = (() => {
  const recording = recordC(SOURCE);
  const counts = present(recording.program.statics.find(({ name }) => name === "counts"));
  return Array.from({ length: recording.length }, (_, index) => {
    const { point } = recording.moment(index + 1);
    return recording.read(index + 1, (reader) => {
      const top = present(reader.top);
      const n =
        top.code.name === "fib" ? reader.number(reader.local(top, top.code.parameters[0])) : null;
      const three = reader.number({
        type: top.code.result,
        address: reader.global(counts).address + 12,
      });
      return { step: index + 1, line: point.at.line, kind: point.kind, depth: top.depth, n, three };
    });
  });
})();
type Scanned = (typeof scan)[number];

/** The nearest step that fits, or else that end of the run. */
function nearest(from: number, direction: number, fits: (each: Scanned) => boolean) {
  for (let step = from + direction; step >= 1 && step <= scan.length; step += direction)
    if (fits(scan[step - 1])) return step;
  return direction > 0 ? scan.length : 1;
}

/** The same for a stop, by how many steps are done there. */
function justBefore(from: number, direction: number, fits: (each: Scanned) => boolean) {
  return nearest(
    direction > 0 ? from - 1 : from,
    direction,
    ({ step }) => step < scan.length && fits(scan[step]),
  );
}

const starts = fc.oneof(
  fc.integer({ min: 1, max: scan.length }),
  fc.integer({ min: INTERVAL - 8, max: INTERVAL + 8 }),
  fc.constantFrom(1, scan.length),
);

function everywhere(check: (from: number, direction: 1 | -1) => Promise<void>) {
  const property = fc.asyncProperty(starts, fc.constantFrom(1, -1), async (from, direction) => {
    await program.seek(from);
    await check(from, direction);
  });
  return fc.assert(property, { seed: 5, numRuns: 80 });
}

test("the program spans more than one checkpoint", () => {
  expect(scan.length).toBeGreaterThan(INTERVAL + 8);
});

test("Step goes to the neighbouring step", () =>
  everywhere(async (from, direction) => {
    expect((await program.go({ kind: "step", direction })).step).toBe(
      nearest(from, direction, () => true),
    );
  }));

test("out goes to just before the nearest step of the caller", () =>
  everywhere(async (from, direction) => {
    const isInCaller = ({ depth }: Scanned) => depth < scan[from - 1].depth;
    const { step } = await program.go({ kind: "out", direction });
    expect(step).toBe(justBefore(from, direction, isInCaller));
  }));

const isOn = (code: string) => (each: Scanned) =>
  each.line === program.lineOf(code) && each.kind !== "resume";
const hundredth = scan.filter(isOn("counts[n")).filter(({ n }) => n === 2)[99];
const three = { root: "counts", depth: 0, path: [3], at: OPENING };
const changesThree = (each: Scanned) => each.three !== (scan[each.step - 2]?.three ?? 0);

test.each([
  ["a line", program.breakpointAt("int left"), isOn("int left")],
  [
    "a loop's test",
    program.breakpointAt("for ("),
    (each: Scanned) => isOn("for (")(each) && each.kind === "test",
  ],
  [
    "a condition",
    program.breakpointAt("counts[n", "n == 9"),
    (each: Scanned) => isOn("counts[n")(each) && each.n === 9,
  ],
  [
    "a hit count",
    program.breakpointAt("counts[n", "n == 2", 100),
    (each: Scanned) => each === hundredth,
  ],
])("continue goes to just before %s", (_, breakpoint, fits) =>
  everywhere(async (from, direction) => {
    const stops = { breakpoints: [breakpoint], guarded: [] };
    const { step } = await program.go({ kind: "continue", direction, stops });
    expect(step).toBe(justBefore(from, direction, fits));
  }),
);

test("continue goes to just after a change of an element, or to a nearer line", () =>
  everywhere(async (from, direction) => {
    const stops = { breakpoints: [program.breakpointAt("sum +=")], guarded: [three] };
    const { step } = await program.go({ kind: "continue", direction, stops });
    const both = [
      nearest(from, direction, changesThree),
      justBefore(from, direction, isOn("sum +=")),
    ];
    expect(step).toBe(direction > 0 ? Math.min(...both) : Math.max(...both));
  }));

async function historyOf(...question: Parameters<typeof program.inspector.history>) {
  const history = await program.inspector.history(...question);
  if (history === null || history === "missing") throw new Error("No history");
  return history;
}

test("an element's history is its writes nearest to any step, with their values", () =>
  fc.assert(
    fc.asyncProperty(starts, async (anchor) => {
      const writes = scan
        .filter(changesThree)
        .map(({ step, three }) => [step, String(three)] as const);
      const earlier = writes.filter(([step]) => step <= anchor);
      const later = writes.slice(earlier.length);
      const { entries, hasEarlier, hasLater } = await historyOf(three, anchor);
      expect(
        entries.filter(({ kind }) => kind === "write").map(({ step, value }) => [step, value]),
      ).toEqual([...earlier.slice(-HISTORY_PAGE), ...later.slice(0, HISTORY_PAGE)]);
      expect([hasEarlier, hasLater]).toEqual([
        earlier.length > HISTORY_PAGE,
        later.length > HISTORY_PAGE,
      ]);
    }),
    { seed: 6, numRuns: 15 },
  ));

test("a local's history leaves out the other calls that used its memory", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...scan.filter(isOn("return left"))),
      async ({ step, depth }) => {
        const { position } = await program.seek(step);
        const { entries } = await historyOf({ root: "left", depth, path: [], at: position }, null);
        const entered = nearest(step, -1, (each) => each.depth < depth) + 1;
        expect(entries[0]).toMatchObject({ kind: "call", step: entered });
        expect(entries.at(-1)?.step).toBe(step - 1);
        expect(entries.slice(1).map((each) => scan[each.step - 1].depth)).toEqual(
          entries.slice(1).map(() => depth),
        );
      },
    ),
    { seed: 7, numRuns: 30 },
  ));

test("a history goes on in the block that realloc moved the value from", async () => {
  const { runTo, inspector } = await debugging(`#include <stdlib.h>
    int main(void) {
      int *p = malloc(8);
      p[1] = 7;
      p = realloc(p, 64);
      free(p);
    }`);
  const { position } = await runTo("p = realloc");
  const moved = await inspector.history({ root: "p", depth: 1, path: [1], at: position }, null);
  expect(moved).toMatchObject({
    entries: [{ kind: "allocation", value: "7" }],
    pointers: [{ root: "p", path: [] }],
  });
  const before = moved !== "missing" && moved?.movedFrom;
  expect(before && (await inspector.history(before, null))).toMatchObject({
    entries: [
      { kind: "allocation", value: "?" },
      { kind: "write", at: { line: 4 }, value: "7" },
    ],
  });
});

test("a long search can be cancelled, and the position stays", async () => {
  let onPause = () => {};
  const { workbench, stopAt, seek } = await debugging(
    "int main(void) {\nint i = 0;\nwhile (i < 3000000)\ni++;\n}",
    async () => onPause(),
  );
  await seek(3);
  onPause = () => workbench.cancel();
  expect((await stopAt("i++", "i < 0")).step).toBe(3);
});

test("a condition with a mistake is named, and a line with no code stands for the next", () => {
  const { inspector, breakpointAt, lineOf } = program;
  expect(
    inspector.standings([breakpointAt("int left", "m > 1"), breakpointAt("int counts")]),
  ).toMatchObject([
    { hasCode: true, mistake: { severity: "error" } },
    { hasCode: false, mistake: null },
  ]);
  expect(inspector.lineWithCode({ file: "main.c", line: 1 })).toBe(lineOf("int fib"));
});

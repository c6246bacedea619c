import { formatCell } from "@mazestep/core";
import { finish } from "@mazestep/recorder";
import { describe, expect, it } from "vitest";
import type { Binding } from "./model/binding";
import { unpack } from "./model/cells";
import { sceneAt } from "./scene/scene";
import { ran, sourceOf, sourcesIn, type Ran } from "./testing/running";

function seen({ search, recording }: Ran, step = recording.length) {
  if (!search) throw new Error("No maze was found");
  const { rows, cols, entry, exits, route, verdict } = sceneAt(search, step);
  return {
    maze: `${rows}x${cols} ${[entry, ...exits].map(formatCell).join("")}`,
    route: unpack(route).map(formatCell).join(""),
    verdict,
  };
}

const printedBy = (run: Ran) => new TextDecoder().decode(run.recording.output.bytes);
const cellsIn = (text: string) => text.replace(/(\d)(\d) ?/g, "($1,$2)");
const walked = (length: number, shortest = length) => ({
  tone: "neutral",
  kind: "walked",
  length,
  shortest,
});
const neutral = (kind: string) => ({ tone: "neutral", kind });
const wrong = (kind: string) => ({ tone: "wrong", kind });

/** The size, entry and exits; the route at the end of the run; and the verdict. */
const HOMEWORK: Record<string, [maze: string, route: string, verdict: object]> = {
  "base-case-or-for-and.c": ["5x5 00 44", "", neutral("not-reached")],
  "best-aliases-path.c": ["4x4 00 33", "00 10 20 21 31 23 13", wrong("wrong-end")],
  "bfs-reads-distance-afterwards.cpp": ["4x4 00 33", "00 10 20 30 31 32 33", walked(7)],
  "bfs-two-exits.cpp": ["4x4 00 13 30", "00 10 20 30", walked(4)],
  "buggy-search-pushes-far-exit.c": ["7x6 11 54", "11 12 22 23 24 54", wrong("jumps")],
  "copy-loop-one-short.c": ["5x5 00 44", "00 01 02 03 04 14 24 34 00", wrong("wrong-end")],
  "entry-never-pushed.c": ["5x5 10 34", "10 11 12 22 32 33 34", walked(7)],
  "exit-from-sizes.cpp": ["4x5 00 34", "00 01 11 12 13 23 24 34", walked(8)],
  "exit-refused-as-a-wall.c": ["4x5 00 34", "", neutral("not-reached")],
  "half-of-the-stack-printed.cpp": [
    "8x8 11 66",
    "11 12 13 23 33 34 35 36 46 56 66",
    neutral("shortest"),
  ],
  "holds-untried-cells.cpp": ["4x4 00 33", "00 01 02 03 13 23 33", walked(7)],
  "maze-rows-and-columns-swapped.c": ["5x8 00 47", "", neutral("not-reached")],
  "numbered-cells-in-nodes.c": ["8x9 17 53", "17 27 37 47 57 56 55 65 64 63 53", walked(11)],
  "one-wall.c": ["3x3 00 22", "00 01 02 12 22", walked(5)],
  "parents-traced-afterwards.cpp": ["5x5 00 44", "00 01 02 12 13 14 24 34 44", walked(9)],
  "path-keeps-dead-ends.cpp": [
    "7x8 11 56",
    "11 21 31 32 42 52 51 12 13 14 24 25 35 45 46 56",
    wrong("jumps"),
  ],
  "recursion-falls-off-end-result-unused.c": [
    "5x7 00 46",
    "",
    { ...neutral("dropped"), hasValue: false },
  ],
  "recursion-falls-off-end.c": ["4x5 00 34", "", neutral("unreachable")],
  "recursion-takes-only-depth.c": ["5x5 11 33", "11 12 13 23 33", walked(5)],
  "search-drops-recursive-result.c": ["5x6 00 45", "", { ...neutral("dropped"), hasValue: true }],
  "search-has-no-exit.c": ["5x7 03", "", neutral("ended")],
  "second-maze-is-smaller.c": ["3x3 00 22", "00 01 11 21 22", walked(5)],
  "several-mazes-in-main.c": ["5x6 00 45", "", neutral("not-reached")],
  "shortest-route-never-unmarks.c": [
    "5x5 00 44",
    "00 01 02 03 04 14 24 23 22 21 20 30 40 41 42 43 44",
    walked(17, 9),
  ],
  "stack-printed-by-a-loop.c": ["5x6 11 32", "11 21 31 32", { tone: "right", kind: "shortest" }],
  "stack-turned-round.c": [
    "7x8 00 67",
    "00 10 20 30 40 41 42 52 53 54 44 45 46 56 66 67",
    walked(16),
  ],
  "trail-of-pointers-flagged-dead.cpp": ["5x5 11 33", "11 12 13 23 33", walked(5)],
};

it("expects something of all the homework", () => {
  expect(Object.keys(HOMEWORK).sort()).toEqual(sourcesIn("homework/").sort());
});

it.each(Object.entries(HOMEWORK))("%s shows what it holds or walked", (name, expected) => {
  const [maze, route, verdict] = expected;
  expect(seen(ran(`homework/${name}`))).toMatchObject({
    maze: maze.slice(0, 4) + cellsIn(maze.slice(4)),
    route: cellsIn(route),
    verdict,
  });
});

describe("a program that reads several mazes", () => {
  const name = "homework/second-maze-is-smaller.c";
  const small = "3  0 0 1  1 0 1  1 0 0\n";
  const large = "5  0 1 0 0 0  0 0 0 1 0  1 1 1 1 0  0 0 0 0 0  0 1 1 1 0\n";
  const shut = "4  0 0 0 1  0 1 0 1  0 0 0 1  1 1 1 0\n";

  it("has each with its own size, exit and route", () => {
    const run = ran(name, sourceOf(name), { input: `${small}${large}${shut}0\n` });
    const ends = [1, 2, 3].map((n) => (run.search ? finish(run.search.ends.nth(n))?.step : 0));
    expect(printedBy(run)).toBe("YES\nYES\nNO\n");
    expect(ends.map((step) => seen(run, step))).toMatchObject([
      { maze: "3x3 (0,0)(2,2)", verdict: walked(5) },
      { maze: "5x5 (0,0)(4,4)", route: cellsIn("00 10 11 12 02 03 04 14 24 34 44") },
      { maze: "4x4 (0,0)(3,3)", route: "", verdict: neutral("unreachable") },
    ]);
  });

  it("has each on its own within one call too", () => {
    const run = ran("homework/several-mazes-in-main.c");
    const [firstResult] = run.recording.output.lineSteps;
    expect(seen(run, firstResult)).toMatchObject({
      maze: "5x5 (0,0)(4,4)",
      verdict: { length: 9 },
    });
  });
});

it("takes a stack for the route, though it is turned round to be printed", () => {
  expect(ran("homework/stack-turned-round.c").binding?.rule).toBe("explicit-stack");
});

describe("a tick", () => {
  const name = "homework/stack-printed-by-a-loop.c";
  const changed = (from: string, to: string) => seen(ran(name, sourceOf(name).replace(from, to)));

  it("is not given to a list that the program does not print whole", () => {
    expect(changed("k = 0; k < keptCount", "k = 1; k < keptCount").verdict.tone).toBe("neutral");
  });

  it("is not given to a list that is not a shortest route", () => {
    expect(changed("if (top < keptCount)", "if (keptCount == 99)").verdict).toEqual({
      tone: "neutral",
      kind: "longer",
      length: 8,
      shortest: 4,
    });
  });

  it("is not given to a route that crosses corners", () => {
    const { verdict } = changed("1, 0, -1}, dc[] = {1, 0, -1,", "1, 1, -1}, dc[] = {1, 0, 1,");
    expect(verdict).toMatchObject({ tone: "neutral", kind: "diagonal" });
  });
});

describe("a corrected binding", () => {
  const name = "homework/recursion-takes-only-depth.c";
  const proposed = ran(name).binding as Binding;
  const moved = sourceOf(name).replace(".c == 3", ".c == 1");
  const mazeWith = (text: string, change: Partial<Binding>) =>
    seen(ran(name, text, { binding: { ...proposed, ...change } })).maze;

  it("follows the exit when that moves", () => {
    expect(mazeWith(moved, {})).toBe("5x5 (1,1)(3,1)");
  });

  it("keeps an exit that the user chose, until the program's own moves", () => {
    const chosen: Partial<Binding> = { exits: [[1, 3]], replacedExits: [[3, 3]] };
    expect(mazeWith(sourceOf(name), chosen)).toBe("5x5 (1,1)(1,3)");
    expect(mazeWith(moved, chosen)).toBe("5x5 (1,1)(3,1)");
  });
});

describe("a position that format 1 stored", () => {
  it("counts steps, in a maze program that had no picture", () => {
    expect(ran("homework/one-wall.c").run.stepAt({ move: 0, tries: 0, steps: 99 })).toBe(100);
  });

  it("counts calls, in a table that was drawn as a maze", () => {
    const run = ran("course/lcs-table.c");
    const step = run.run.stepAt({ move: 3, tries: 0, steps: 0 });
    expect([run.search, run.recording.read(step, ({ depth }) => depth)]).toEqual([null, 4]);
    expect(run.recording.moment(step).point.kind).toBe("enter");
  });
});

import { formatCell, formatMaze, generateMaze, sameCell } from "@mazestep/core";
import { callsAt } from "@mazestep/debugger";
import { finish } from "@mazestep/recorder";
import { describe, expect, it } from "vitest";
import { Depiction } from "../pictures/depiction";
import { labelCalls } from "./labels/calls";
import { unpack } from "./model/cells";
import { bindingSchema } from "./model/schema";
import { sceneAt, type Scene } from "./scene/scene";
import { tilesOf } from "./scene/tiles";
import { storyAt } from "./story/tries";
import { EXPECTED, inputOf } from "./testing/expected";
import { ran, recorded, sourceOf, sourcesIn, summaryOf, type Ran } from "./testing/running";
import * as v from "valibot";

function searchOf({ search }: Ran) {
  if (!search) throw new Error("No maze was found");
  return search;
}

const printedBy = (run: Ran) => new TextDecoder().decode(run.recording.output.bytes);

function wallsOf(scene: Scene) {
  const tiles = tilesOf(scene);
  return Array.from({ length: scene.rows }, (_, row) =>
    Array.from({ length: scene.cols }, (_, col) =>
      tiles.tileAt(row, col).kind === "wall" ? "#" : ".",
    ).join(""),
  );
}

function* tries(run: Ran) {
  let step: number | null = searchOf(run).opening;
  for (; step !== null; step = finish(run.run.neighbour(step, "try", 1))) {
    const scene = sceneAt(searchOf(run), step);
    yield { scene, story: storyAt(searchOf(run), step, scene) };
  }
}

it("expects something of every program", () => {
  expect(Object.keys(EXPECTED).sort()).toEqual(sourcesIn("./").sort());
});

describe.each(Object.entries(EXPECTED))("%s", (name, { maze, binding }) => {
  let known: Ran | undefined;
  const run = () => (known ??= ran(name));
  const walls = () => maze.walls ?? printedBy(run()).match(/^[#.]+$/gm);

  it("is bound with no help, in a form that can be stored", () => {
    expect(run().binding).toMatchObject(binding);
    expect(run().binding?.visited).toBe(binding.visited);
    expect(v.parse(bindingSchema, JSON.parse(JSON.stringify(run().binding)))).toEqual(
      run().binding,
    );
  });

  it("ends with the route that the program prints", () => {
    const { route, verdict } = summaryOf(run()) ?? { route: [] };
    const { origin = 0 } = run().binding ?? {};
    const shift = ([row, col]: readonly number[]) => [row + origin, col + origin];
    expect([route[0], route.at(-1)]).toEqual([maze.entry, maze.exit].map(shift));
    expect(verdict).toMatchObject({ length: route.length });
    // Only a list of the program's own can be ticked.
    const isTraced = run().binding?.answer.kind === "reached";
    expect(isTraced ? ["neutral"] : ["neutral", "right"]).toContain(verdict?.tone);
    const printed = printedBy(run());
    if (printed.endsWith(" cells")) expect(printed).toBe(`${route.length} cells`);
    else expect(route.map(formatCell).sort()).toEqual(printed.match(/\(\d+,\d+\)/g)?.sort());
  });

  it("draws the same walls at every try, and tests the current cell's neighbours", () => {
    const { origin = 0 } = run().binding ?? {};
    const outcomes = new Set<boolean>();
    for (const { scene, story } of tries(run())) {
      const drawn = wallsOf(scene);
      expect(drawn.slice(origin).map((row) => row.slice(origin))).toEqual(walls());
      for (const [row, col] of unpack(scene.frontier.cells)) expect(drawn[row][col]).toBe(".");
      if (story?.kind !== "tested" || !story.from) continue;
      outcomes.add(story.isAccepted);
      const { cell, from } = story;
      if (story.isAccepted) expect(drawn[cell[0]][cell[1]]).toBe(".");
      if (!sameCell(cell, from))
        expect(Math.max(Math.abs(cell[0] - from[0]), Math.abs(cell[1] - from[1]))).toBe(1);
    }
    expect(outcomes).toContain(false);
  });
});

const SEEDS = [1, 2, 8];
const READERS = ["contest-queue.c", "rows-on-the-heap.c", "variable-length.c", "maze-class.cpp"];

it.each(READERS)("finds whichever maze %s is given", (name) => {
  for (const seed of SEEDS) {
    const [rows, cols] = [7 + 2 * (seed % 3), 7 + 2 * (seed % 4)];
    const lines = formatMaze(generateMaze({ rows, cols, seed, loops: seed % 3 }))
      .trim()
      .split("\n");
    const walls = lines.slice(1, -1).map((line) => line.slice(1, -1).replace(/[SE]/g, "."));
    const exit = `Position(${rows - 3}, ${cols - 3})`;
    const run = ran(name, sourceOf(name).replace("Position(4, 5)", exit), {
      input: inputOf(walls),
    });
    const origin = run.binding?.origin ?? 0;
    const scene = run.search && sceneAt(run.search, run.recording.length);
    const drawn =
      scene &&
      wallsOf(scene)
        .slice(origin)
        .map((row) => row.slice(origin));
    expect.soft({ seed, drawn, exits: scene?.exits, kind: scene?.verdict.kind }).toEqual({
      seed,
      drawn: walls,
      exits: [[rows - 3 + origin, cols - 3 + origin]],
      kind: "walked",
    });
  }
});

it.each([
  ...sourcesIn("none/").map((name) => `none/${name}`),
  ...["knapsack-best-aliases-take.c", "hanoi.c", "lcs-table.c"].map((name) => `course/${name}`),
])("finds no maze in %s", (name) => {
  const run = ran(name);
  expect([run.recording.ending?.status, run.binding, run.search]).toEqual(["exited", null, null]);
});

it("goes by no name: rows called col are still rows", () => {
  const swapped = sourceOf("rising-marks.c").replace(/\b(row|col)\b/g, (name) =>
    name === "row" ? "col" : "row",
  );
  expect(ran("main.c", swapped).binding).toMatchObject({ row: "col", col: "row" });
});

it("shows a call by its cell, even one that is a reference, and a character mark as such", () => {
  const run = ran("vector-of-strings.cpp");
  const third = finish(searchOf(run).moves.nth(3))?.step ?? 0;
  const [, caller] = labelCalls(
    searchOf(run),
    third,
    callsAt(
      run.recording,
      third,
      run.recording.read(third, ({ depth }) => depth),
      { first: 0, count: 2 },
    ),
  );
  expect(caller.arguments.filter(({ isPointer }) => !isPointer)).toMatchObject([
    { value: "(2,1)" },
  ]);
  expect(caller.label?.mark).toBe("*");
});

it("shows a student's own alias bug", () => {
  const aliased = sourceOf("rising-marks.c")
    .replace(/free\(kept.spots\);[^]*?kept.count =/, "kept.spots = trail->spots; kept.count =")
    .replace("free(kept.spots);", "");
  const run = ran("main.c", aliased);
  const { answer, buffers } = sceneAt(searchOf(run), run.recording.length);
  expect([answer.list?.variable, answer.isJoined]).toEqual(["kept", true]);
  expect(buffers?.blocks).toHaveLength(1);
});

it("keeps the cell that a stack pushed beyond the exit", () => {
  const test = "if (x == 4 && y == 5) break;";
  const late = sourceOf("linked-stack.c")
    .replace(test, "")
    .replace("else top = pop(top);", `$& ${test}`);
  const run = ran("main.c", late);
  const { route = [], verdict } = summaryOf(run) ?? {};
  expect(route.map(formatCell).reverse().join("")).toBe(printedBy(run));
  expect(verdict).toEqual({ tone: "wrong", kind: "wrong-end", cell: [3, 5] });
});

it("says that there is no route where the exit is shut in", () => {
  const shut = ["..#...", "#.#.#.", "....#.", ".##.##", "..#.#."];
  const scene = summaryOf(ran("main.c", sourceOf("contest-queue.c"), { input: inputOf(shut) }));
  expect(scene?.verdict).toEqual({ tone: "neutral", kind: "unreachable" });
});

it("draws each search of a run on its own maze", () => {
  const twice = sourceOf("guarded-recursion.c").replace(
    "    visit(1, 1);",
    `for (int round = 0; round < 2; round++) {
       for (int i = 0; i < 63; i++) a[i / 9][i % 9] = a[i / 9][i % 9] == 1;
       a[4][5] = round;
       visit(1, 1);
     }`,
  );
  const run = ran("main.c", twice);
  const search = searchOf(run);
  const ends = [finish(search.ends.nth(1))?.step ?? 0, run.recording.length];
  const scenes = ends.map((step) => sceneAt(search, step));
  expect(scenes.map((scene) => wallsOf(scene)[4])).toEqual(["#.###.#.#", "#.#####.#"]);
  expect(scenes.map(({ counts }) => counts.routeLength)).toEqual([11, 15]);
});

it("keeps a proposal while input is added, and drops it when the input changes", () => {
  const before = ran("rows-on-the-heap.c");
  const { project } = before.depiction;
  const after = (input: string) =>
    recorded(Depiction.open({ ...project, input }, { before: before.depiction }));
  expect(after(`${project.input}more`).binding).toBe(before.binding);
  const other = after(inputOf(["..#..", "#.#..", "#....", "###.."]));
  expect(sceneAt(searchOf(other), other.recording.length).exits).toEqual([[3, 4]]);
});

it("finds a search that begins long after the run does", () => {
  const late = sourceOf("guarded-recursion.c").replace(
    "    visit(1, 1);",
    "for (int i = 0; i < 500000; i++) a[0][0] = 1; visit(1, 1);",
  );
  expect(searchOf(ran("main.c", late)).opening).toBeGreaterThan(1_000_000);
});

it("offers each search of a program, and a walk through a table too", () => {
  const offered = (name: string) =>
    finish(ran(name).depiction.proposals("all")).map(({ binding, isLikely }) => [
      binding.data.search,
      isLikely,
    ]);
  expect(offered("dug-then-solved.c")[0]).toEqual(["solve", true]);
  expect(offered("course/lcs-table.c")).toEqual([["printLcs", false]]);
  expect(offered("none/factorial.c")).toEqual([]);
});

import {
  generateMaze,
  isExit,
  isWall,
  paint,
  parseOwnMaze,
  shortestRoute,
  type Cell,
  type Maze,
} from "@mazestep/core";
import { runC, runWithGcc } from "@mazestep/recorder/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lessonProject, LESSONS, loadLessons, MAZES, translateComments } from "./index";
import expected from "./mazes/expected.json";
import { lessonNamed, projectOf, reportOf } from "./testing/run";

const STRICT = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"];
/** gcc sees through a missing base case. */
const FOR_A_BUG = [...STRICT, "-Wno-infinite-recursion"];
const ENDLESS = ["no-mark", "no-base"];

/** The fault that a variant is meant to end with on a maze. Every other run must exit. */
function faultOf(variant: string, maze = "") {
  if (ENDLESS.includes(variant)) return "stack-overflow";
  const readsFreedBlock: Record<string, string[] | undefined> = {
    alias: ["long-detour"],
    "alias-free": ["shorter-later", "long-detour", "room"],
  };
  return readsFreedBlock[variant]?.includes(maze) ? "use-after-free" : null;
}

const reports = new Map<string, ReturnType<typeof reportOf>>();

/** Several tests look at each run, which is made once. */
function reportOn(...names: Parameters<typeof projectOf>) {
  const report = reports.get(String(names)) ?? reportOf(projectOf(...names));
  reports.set(String(names), report);
  return report;
}

describe.each(await loadLessons())("$id", (lesson) => {
  const mazes = lesson.input && "maze" in lesson.input ? MAZES.map(({ id }) => id) : [undefined];

  // A recursion that never ends overflows the stack alike in every maze.
  const mazesFor = (variant: string) => (ENDLESS.includes(variant) ? mazes.slice(0, 1) : mazes);

  test.each(
    lesson.variants.flatMap(({ id, isBug }) =>
      mazesFor(id).map((maze) => [id, maze, isBug] as const),
    ),
  )(
    "%s on %s compiles without a warning and ends with its fault or prints what gcc's build prints",
    async (variant, maze, isBug) => {
      const project = projectOf(lesson.id, variant, maze);
      // Following a search through an endless recursion is slow, and is done once, below.
      const report = ENDLESS.includes(variant)
        ? runC(project.files)
        : await reportOn(lesson.id, variant, maze);
      if (!isBug)
        expect(report).toMatchObject({
          status: "exited",
          findings: [],
          ...(lesson.binding && { scene: { verdict: { tone: "right" } } }),
        });
      const native = runWithGcc(project.files, isBug ? FOR_A_BUG : STRICT);
      const fault = faultOf(variant, maze);
      if (fault) expect([report.status, report.findings.at(-1)?.kind]).toEqual(["fault", fault]);
      else expect({ exitCode: report.exitCode, stdout: report.stdout }).toEqual(native);
    },
  );

  test("has every comment in Chinese, and translates it back", () => {
    for (const { text } of lesson.variants.flatMap(({ id }) => projectOf(lesson.id, id).files)) {
      const chinese = translateComments(lesson, text, "zh");
      expect(chinese.match(/\/\/ [ -~]+$/gm)).toBeNull();
      expect(translateComments(lesson, chinese, "en")).toBe(text);
    }
  });
});

describe.each(Object.entries(expected))("on %s", (maze, { anyRoute, shortestRoute: rising }) => {
  test("any-route leaves the expected marks", async () => {
    expect((await reportOn("any-route", "mark", maze)).scene).toMatchObject(anyRoute);
  });

  test.each(["copy", "alias", "alias-free"] as const)(
    "%s leaves the expected memory",
    async (variant) => {
      const { status, findings, scene } = await reportOn("shortest-route", variant, maze);
      const { calls, maxDepth, marks, [variant]: outcome } = rising;
      expect(scene).toMatchObject({ calls, maxDepth, marks });
      if ("fault" in outcome)
        expect([status, findings.at(-1)?.kind]).toEqual(["fault", outcome.fault]);
      else expect([status, scene?.route]).toEqual(["exited", outcome.route]);
    },
  );
});

test("on loop, the alias shares a buffer and has no fault", async () => {
  const { status, findings } = await reportOn("shortest-route", "alias", "loop");
  expect(status).toBe("exited");
  expect(findings).toMatchObject([
    { kind: "shared-buffer", holders: ["path.items", "shortPath.items"] },
  ]);
});

test("with no mark, the stack overflows", async () => {
  const { findings } = await reportOf(projectOf("any-route", "no-mark"));
  expect(findings.map(({ kind }) => kind)).toEqual(["stack-overflow"]);
});

test("the open room takes thousands of calls by rising marks, and a visit a cell by breadth", async () => {
  expect((await reportOn("shortest-route", "copy", "room")).scene?.calls).toBe(7020);
  expect((await reportOn("breadth-first", "standard", "room")).scene?.calls).toBe(43);
});

const side = fc.integer({ min: 5, max: 13 });
const seed = fc.nat();

/** Walls dropped at random cut the route in about half of these. */
const mazes = fc
  .tuple(
    fc.record({ rows: side, cols: side, seed, loops: fc.nat(6) }),
    fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { maxLength: 8 }),
  )
  .map(([recipe, walls]) => paint(generateMaze(recipe), walls, true));

function expectRoute(maze: Maze, route: Cell[]) {
  expect(route[0]).toEqual(maze.entry);
  expect(isExit(maze, route[route.length - 1])).toBe(true);
  route.slice(1).forEach((cell, i) => {
    expect(isWall(maze, cell)).toBe(false);
    expect(Math.abs(cell[0] - route[i][0]) + Math.abs(cell[1] - route[i][1])).toBe(1);
  });
}

test.each(LESSONS.filter(({ input }) => input && "maze" in input))(
  "$id finds a route in a random maze whenever there is one",
  async (lesson) => {
    const solvable = new Set<boolean>();
    await fc.assert(
      fc.asyncProperty(mazes, async (maze) => {
        const route = (await reportOf(lessonProject(lesson, lesson.variants[0].id, maze))).scene
          ?.route;
        const { length } = shortestRoute(maze);
        solvable.add(length > 0);
        if (length === 0 || lesson.binding?.isShortest) expect(route).toHaveLength(length);
        if (length > 0) expectRoute(maze, route ?? []);
      }),
      { seed: 3, numRuns: 30 },
    );
    expect(solvable.size).toBe(2);
  },
);

test("random-maze carves a tree with its border standing, the same for the same seed", async () => {
  await fc.assert(
    fc.asyncProperty(fc.record({ rows: side, cols: side, seed }), async (plot) => {
      const project = lessonProject(lessonNamed("random-maze"), "standard", plot);
      const { stdout } = await reportOf(project);
      const maze = parseOwnMaze(stdout);
      const open = [...maze.walls.keys()]
        .filter((i) => !maze.walls[i])
        .map((i): Cell => [Math.floor(i / maze.cols), i % maze.cols]);
      const edges = open
        .flatMap(([row, col]): Cell[] => [
          [row + 1, col],
          [row, col + 1],
        ])
        .filter((cell) => !isWall(maze, cell));
      expect(edges).toHaveLength(open.length - 1);
      expect(
        open.filter(([row, col]) => row % (maze.rows - 1) === 0 || col % (maze.cols - 1) === 0),
      ).toEqual([]);
      expectRoute(maze, shortestRoute(maze));
      expect((await reportOf(project)).stdout).toBe(stdout);
    }),
    { seed: 4, numRuns: 15 },
  );
});

import { parseOwnMaze } from "@mazestep/core";
import { arrowOf, unpack } from "@mazestep/scene/maze";
import type { RunView } from "@mazestep/workbench";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lessonProject, LESSONS } from "./index";
import { edited, lessonNamed, opened, projectOf, reportOf } from "./testing/run";

const copy = projectOf("shortest-route", "copy");
const alias = projectOf("shortest-route", "alias");

const attemptsOf = ({ calls }: RunView, row = 0) =>
  (calls[row].label?.attempts ?? [])
    .map(({ heading, progress }) => `${arrowOf(heading)}${progress}`)
    .join(" ");

test("a lesson opens at the first call, and one try marks the entry", async () => {
  const { view, step } = await opened(copy);
  expect(view.runs[0].calls.map(({ name }) => name)).toEqual(["GetShortPath", "main"]);
  expect(view.runs[0].scene?.grid[6 * 7 + 1]).toBe(1);
  expect((await step()).runs[0].scene?.grid[6 * 7 + 1]).toBe(2);
});

test("loop has 56 moves, and move 47 pushes (4,5) in a tie", async () => {
  const { view, toMove } = await opened(copy);
  expect(view.timelines[0].length).toBe(56);
  expect(
    view.timelines[0].landmarks.filter(({ kind }) => kind === "exit").map(({ at }) => at),
  ).toEqual([33]);
  expect((await toMove(47)).runs[0].story).toMatchObject({
    kind: "gain",
    cell: [4, 5],
    mark: 10,
    previousMark: 10,
  });
});

test("a lowered mark remembers what it was", async () => {
  const { toMove } = await opened(copy);
  expect((await toMove(41)).runs[0].scene).toMatchObject({ current: [5, 2], lowered: 16 });
});

test("each frame shows its directions in the order that the code tries them", async () => {
  const up = "  if (CanEnter(cur, up)) GetShortPath(up, path);\n";
  const { toMove } = await opened(
    edited(edited(copy, up, ""), "\n  StackPop(path);", `${up}StackPop(path);`),
  );
  const [run] = (await toMove(3)).runs;
  expect(run.scene?.current).toEqual([5, 2]);
  expect(attemptsOf(run, 1)).toBe("↓tried ←tried →active ↑waiting");
  expect(attemptsOf(run)).toBe("↓waiting ←waiting →waiting ↑waiting");
});

describe.each(LESSONS)("$id", ({ id, binding }) => {
  const project = projectOf(id, undefined, binding.rule === "carve" ? undefined : "loop");

  test("by try stays in the search function, and goes back through the same pictures", async () => {
    const { view, step } = await opened(project);
    const views = [view];
    while (views[views.length - 1].canGoOn) views.push(await step());
    for (const { runs } of views)
      if (!runs[0].scene?.hasEnded) expect(runs[0].calls[0].name).toBe(binding.search);
    for (const earlier of views.slice(0, -1).reverse())
      expect((await step(-1)).runs).toEqual(earlier.runs);
  });

  test("any order of seeks shows what stepping straight there shows", async () => {
    const [straight, jumping] = [await opened(project), await opened(project)];
    const steps = fc.sample(fc.integer({ min: 1, max: straight.view.runs[0].steps }), {
      seed: 5,
      numRuns: 60,
    });
    const pictures = new Map<number, RunView>();
    for (const step of [...steps].sort((a, b) => a - b))
      pictures.set(step, (await straight.go({ kind: "seek", run: 0, step })).runs[0]);
    for (const step of steps) {
      const [run] = (await jumping.go({ kind: "seek", run: 0, step })).runs;
      expect(run.step).toBe(step);
      expect(run).toEqual(pictures.get(step));
    }
  });
});

test("switching variant keeps the move, though the steps differ", async () => {
  const { toMove, open } = await opened(copy);
  const before = await toMove(47);
  const after = open(alias);
  expect(after.cursor).toBe(47);
  expect(after.runs[0].step).toBeLessThan(before.runs[0].step);
});

describe("side by side", () => {
  test("the first difference is the first overwrite", async () => {
    const { view, toMove } = await opened(copy, alias);
    expect(view.difference).toBe(41);
    expect((await toMove(40)).runs.map(({ scene }) => scene?.verdict.kind)).toEqual([
      "best-so-far",
      "best-so-far",
    ]);
    const { runs } = await toMove(41);
    expect(runs.map(({ scene }) => scene?.verdict.kind)).toEqual(["best-so-far", "damaged"]);
    expect(runs.map(({ scene }) => scene?.buffers?.blocks.length)).toEqual([2, 1]);
    expect(runs[1].story).toMatchObject({ harm: { slot: "shortPath.items[2]", was: [4, 1] } });
  });

  test("runs that never differ have no first difference", async () => {
    const { view } = await opened(
      ...["copy", "alias"].map((variant) => projectOf("shortest-route", variant, "article")),
    );
    expect(view.difference).toBeNull();
  });

  test.each([1, -1] as const)(
    "stepping by line in direction %i skips no step of either run",
    async (direction) => {
      const { workbench, go, step } = await opened(
        ...["copy", "alias"].map((variant) => projectOf("shortest-route", variant, "article")),
      );
      workbench.setUnit("line");
      let view = await go(direction > 0 ? { kind: "start" } : { kind: "end" });
      while (direction > 0 ? view.canGoOn : view.canGoBack) {
        const next = await step(direction);
        const strides = next.runs.map((run, i) => (run.step - view.runs[i].step) * direction);
        expect([
          [0, 1],
          [1, 0],
          [1, 1],
        ]).toContainEqual(strides.map(Math.abs));
        view = next;
      }
    },
  );

  test("the shorter run holds its last scene", async () => {
    const { toMove } = await opened(
      projectOf("shortest-route", "copy", "room"),
      projectOf("breadth-first", undefined, "room"),
    );
    const [rising, breadth] = (await toMove(5000)).runs;
    expect(rising.scene?.hasEnded).toBe(false);
    expect(breadth.scene?.verdict).toMatchObject({ kind: "shortest", length: 13 });
  });
});

test.each([
  ["loop", "alias", { kind: "wrong-end", cell: [4, 5] }],
  ["jump", "alias", { kind: "jumps", from: [6, 5], to: [2, 6] }],
  ["article", "alias", { kind: "shortest", luck: "nothing-pushed" }],
  ["shorter-later", "alias", { kind: "shortest", luck: "saved-again" }],
  ["room", "alias", { kind: "shortest", luck: "rerouted" }],
  ["shorter-later", "alias-free", { kind: "dangling" }],
  ["long-detour", "alias", { kind: "dangling" }],
  ["no-route", "alias", { kind: "no-route" }],
  ["loop", "copy", { kind: "shortest", luck: null }],
])("on %s the verdict on %s is %j", async (maze, variant, verdict) => {
  expect((await reportOf(projectOf("shortest-route", variant, maze))).scene?.verdict).toMatchObject(
    verdict,
  );
});

test("the last step still shows the route, after main has freed it", async () => {
  const { go } = await opened(copy);
  const { scene } = (await go({ kind: "end" })).runs[0];
  expect(scene && unpack(scene.route)).toHaveLength(9);
});

test("a program that lacks a name of its binding still steps, and says which", async () => {
  const renamed = {
    ...copy,
    files: copy.files.map(({ name, text }) => ({
      name,
      text: text.replaceAll("shortPath", "best"),
    })),
  };
  const { view, step } = await opened(renamed);
  expect(view.runs[0]).toMatchObject({ scene: null, missing: "shortPath" });
  expect((await step()).runs[0].step).toBe(2);
});

test("a call that only backtracks to the exit has not found it", async () => {
  const corridor = lessonProject(lessonNamed("shortest-route"), "copy", parseOwnMaze("S.E.."));
  const { workbench } = await opened(corridor);
  const tree = await workbench.pictures.callTree(false);
  const finders = tree?.nodes.filter(({ label }) => label?.cell && label.foundExit !== null);
  expect(finders?.map(({ label }) => String(label?.cell))).toEqual(["0,0", "0,1", "0,2"]);
});

import type { Anchor } from "@mazestep/teaching";
import { describe, expect, test } from "vitest";
import { loadLessons } from "./index";
import { edited, opened, projectOf } from "./testing/run";

const benches = new Map<string, ReturnType<typeof opened>>();

async function viewAt(project: ReturnType<typeof projectOf>, at: Anchor) {
  const key = JSON.stringify(project);
  const bench = benches.get(key) ?? opened(project);
  benches.set(key, bench);
  const { workbench, go } = await bench;
  const script = { at, unit: "try", asksFirst: false, steps: 0, predictions: 0 } as const;
  const slides = await workbench.teacher.slides(script);
  if (!Array.isArray(slides)) return null;
  return (await go({ kind: "return", position: slides[0].position })).runs[0];
}

describe.each(await loadLessons())("the tour of $id", (lesson) => {
  test("has every stop on the lesson's own input, in the order of each run", async () => {
    const reached = new Map<string | undefined, number>();
    expect(lesson.tour.length).toBeGreaterThan(3);
    for (const { at, variant } of lesson.tour) {
      const view = await viewAt(projectOf(lesson.id, variant), at);
      expect(view?.step, JSON.stringify(at)).toBeGreaterThanOrEqual(reached.get(variant) ?? 1);
      reached.set(variant, view?.step ?? 0);
    }
  });
});

describe.each(["loop", "jump"])("on %s", (maze) => {
  test.each([
    ["copy", "opening", { kind: "opening" }],
    ["copy", "growth", { kind: "gain", length: 3 }],
    ["copy", "loss", { kind: "loss", sequel: expect.stringContaining("resumes") }],
    [
      "copy",
      "refusal",
      { kind: "tested", isAccepted: false, mark: expect.toSatisfy((m) => m > 1) },
    ],
    ["copy", "exit", { kind: "gain", arrival: "exit-first" }],
    ["copy", "save", { kind: "saved" }],
    ["alias", "join", { kind: "joined" }],
    ["alias", "overwrite", { kind: "gain", harm: { kind: "overwrote" } }],
    ["alias", "wrong-result", { kind: "search-ended" }],
  ] as const)("%s has its %s", async (variant, occurrence, story) => {
    const view = await viewAt(projectOf("shortest-route", variant, maze), occurrence);
    expect(view?.story).toMatchObject(story);
  });
});

test.each([
  ["copy", "loop", "join"],
  ["copy", "no-route", "exit"],
  ["alias", "article", "overwrite"],
  ["alias", "article", "wrong-result"],
  ["copy", "loop", "fault"],
] as const)("%s on %s has no %s", async (variant, maze, occurrence) => {
  expect(await viewAt(projectOf("shortest-route", variant, maze), occurrence)).toBeNull();
});

test("a stop follows an edit", async () => {
  const project = projectOf("shortest-route");
  const neverUp = edited(
    project,
    "if (CanEnter(cur, up))",
    "if (cur.row > 3 && CanEnter(cur, up))",
  );
  expect((await viewAt(project, "loss"))?.story).toMatchObject({ cell: [1, 4] });
  expect((await viewAt(neverUp, "loss"))?.story).toMatchObject({ cell: [5, 2] });
});

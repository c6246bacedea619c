import type { Project } from "@mazestep/scene";
import { expect, test } from "vitest";
import { edited, opened, projectOf } from "./testing/run";

const lesson = projectOf("shortest-route", "copy");
const ENTRY = 6 * 7 + 1;

async function stoppedAt(project: Project, code: string) {
  const { text } = project.files[0];
  const line = text.slice(0, text.indexOf(code)).split("\n").length;
  const breakpoints = [{ file: project.files[0].name, line, condition: "", hit: null }];
  const { go, step } = await opened(project);
  const { runs } = await go({
    kind: "continue",
    direction: 1,
    stops: { breakpoints, guarded: [] },
  });
  return { run: runs[0], step };
}

test("at a stop the maze is not yet marked, and a step by try tells what it did", async () => {
  const { run, step } = await stoppedAt(lesson, "maze[cur.row][cur.col] =");
  expect([run.story.kind, run.calls[0].name]).toEqual(["stopped", "GetShortPath"]);
  expect(run.scene?.grid[ENTRY]).toBe(1);
  expect((await step()).runs[0].story).toMatchObject({ kind: "gain", cell: [6, 1] });
});

test("at a stop inside a statement, the maze has the mark that its first line made", async () => {
  const joined = edited(lesson, "= NextMark(path);", "= NextMark(path),");
  const { run } = await stoppedAt(joined, "StackPush(path, cur)");
  expect([run.story.kind, run.scene?.grid[ENTRY]]).toEqual(["stopped", 2]);
});

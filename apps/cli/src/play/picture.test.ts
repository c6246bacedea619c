import { stripVTControlCharacters } from "node:util";
import { lessonProject } from "@mazestep/lessons";
import { afterEach, expect, test, vi } from "vitest";
import { chooseLesson } from "../options/lesson";
import { createWorkbench } from "../run/workbench";
import { drawMaze } from "./picture";

afterEach(() => vi.unstubAllEnvs());

async function lastScene(maze: string) {
  const { lesson, variant, input } = await chooseLesson("explicit-stack", {
    maze,
    encoding: "utf-8",
  });
  const workbench = createWorkbench();
  workbench.open([lessonProject(lesson, variant, input)]);
  await workbench.work();
  const view = await workbench.go({ kind: "end" });
  if (view.kind !== "runs" || !view.runs[0].scene) throw new Error("No scene");
  return view.runs[0].scene;
}

test("it draws arrows along the route, crosses on abandoned cells, and stars", async () => {
  expect(
    drawMaze(await lastScene("jump"), 20, 80)
      .slice(2)
      .map(stripVTControlCharacters),
  ).toEqual([
    "██→ → → → → ★ ",
    "██↑ ██████████",
    "██↑ × × × × ██",
    "██↑ ██████× ██",
    "██☆ ██████× ██",
  ]);
});

test("NO_COLOR leaves no colour", async () => {
  const scene = await lastScene("jump");
  const hasColour = () => /\[[\d;]+m/.test(drawMaze(scene, 20, 80).join(""));
  vi.stubEnv("NO_COLOR", "");
  expect(hasColour()).toBe(true);
  vi.stubEnv("NO_COLOR", "1");
  expect(hasColour()).toBe(false);
});

test("a maze larger than the terminal is cut to the part that matters", async () => {
  const lines = drawMaze(await lastScene("generated"), 10, 21).map(stripVTControlCharacters);
  expect(lines.map((line) => line.length)).toEqual(Array(10).fill(20));
  expect(lines.join("")).toContain("★");
});

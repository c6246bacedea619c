// Each row of the fixture is a step, and the position that release 80db8ef stored for it.
import { readFileSync } from "node:fs";
import { finish } from "@mazestep/recorder";
import { expect, test } from "vitest";
import { Depiction, type Project } from "./depiction";

await Depiction.loadProposing();

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const STORED: Record<string, { input: string; positions: number[][] }> = JSON.parse(
  read("./former-positions.json"),
);

function runOf(name: string, settings: Partial<Project> = {}) {
  const files = [{ name: "main.c", text: read(`../../programs/${name}`) }];
  const opened = Depiction.open({ files, input: STORED[name].input, maxSteps: 30000, ...settings });
  if (!(opened instanceof Depiction)) throw new Error("It does not compile");
  finish(opened.run.recordToEnd());
  return opened.run;
}

test.each(Object.keys(STORED))("a position of format 1 in %s opens at its step", (name) => {
  const run = runOf(name);
  const { positions } = STORED[name];
  expect(positions.map(([, move, tries, steps]) => run.stepAt({ move, tries, steps }))).toEqual(
    positions.map(([step]) => step),
  );
});

test("a position stays at its step when the maze is put away", () => {
  const name = "guarded-recursion.c";
  const [drawn, undrawn] = [runOf(name), runOf(name, { binding: null })];
  expect([drawn.beats?.counts, undrawn.beats?.counts]).toEqual(["moves", "calls"]);
  for (const [step, move, tries, steps] of STORED[name].positions) {
    expect(undrawn.stepAt({ move, tries, steps })).toBe(step);
    expect(undrawn.stepAt(drawn.positionOf(step))).toBe(step);
    expect(drawn.stepAt(undrawn.positionOf(step))).toBe(step);
  }
});

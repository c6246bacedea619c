// Drafts as release 0.1.0 stored them, opened in the stores. The fixture never changes.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { copiesIn } from "../programs/names";
import { openStores, reloaded, textOf } from "../../testing/stores";

const fixture = new URL(
  "../../../../project/src/stored/fixtures/1-drafts-mazes-and-copies.json",
  import.meta.url,
);
const opened = () => openStores({ stored: JSON.parse(readFileSync(fixture, "utf8")) });

test("the one own maze opens as the first in the list, and keeps its maze.h beside newer ones", () => {
  const before = opened();
  before.editor.stroke([0, 0], true);
  const stores = reloaded(before);
  expect(stores.drawn.list.map(({ name }) => name)).toEqual(["my maze", "my maze 2"]);
  expect(textOf(stores, "maze.h")).toContain("// typed on loop");
  stores.project.choose({ maze: "own" });
  expect(stores.mazeInput.maze).toMatchObject({ rows: 5, cols: 7, exits: [[3, 5]] });
  expect(textOf(stores, "maze.h")).toContain("// typed on my maze");
});

test("copies open with their own mazes and edits, under numbers that stay", () => {
  const stores = opened();
  const seen = copiesIn(stores.work.all, "en").map(({ key, name }) => {
    stores.programs.open(key);
    return [name, stores.mazeInput.maze?.walls[0], textOf(stores).includes("// second copy")];
  });
  expect(seen).toEqual([
    ["Any route (shared)", 1, true],
    ["Any route (shared) 2", 0, false],
  ]);
});

test("a program opens with its files, settings and marks", () => {
  const { programs, marks, lineup } = opened();
  programs.open("program-13cxduf");
  expect(lineup.ownProject).toEqual({
    files: [
      { name: "main.c", text: "int main(void) {\n  return 0;\n}\n" },
      { name: "in.txt", text: "迷宫\n" },
    ],
    input: "5 4",
    isInputClosed: true,
    language: "c++",
    seed: 7,
  });
  expect(marks.current.breakpoints).toMatchObject([{ file: "main.c", line: 2 }]);
});

test("opening them writes nothing", () => {
  const { stored } = reloaded(opened());
  expect({ ...stored }).toEqual(JSON.parse(readFileSync(fixture, "utf8")));
});

test("a change is stored beside the release's draft, and an erased program does not come back", () => {
  const key = "program-13cxduf";
  const before = opened();
  before.programs.open(key);
  before.marks.change({ watches: ["1 + 1"] });
  const changed = reloaded(before);
  expect(changed.work.all.marks[key].watches).toEqual(["1 + 1"]);
  expect(changed.stored[`mazestep.draft.1.${key}`]).toContain('"watches":[]');
  changed.programs.erase(key);
  expect(reloaded(changed).work.all.programs).toEqual({});
});

import { generateMaze, isWall } from "@mazestep/core";
import { describe, expect, test } from "vitest";
import { nextTick } from "vue";
import { openSnapshot } from "../opening/receive";
import { snapshotNow } from "../sharing/snapshot";
import { openStores, reloaded, textOf, type, type Stores } from "../../testing/stores";

const mazeOf = (seed: number) => generateMaze({ rows: 7, cols: 7, seed, loops: 0 });
const namesIn = ({ drawn }: Stores) => drawn.list.map(({ name }) => name);

test("an undo never brings another project's maze into this one", () => {
  const stores = openStores();
  const { project, drawn, editor, undo, mazeInput } = stores;
  drawn.add(mazeOf(1));
  const link = snapshotNow();
  drawn.add(mazeOf(2));
  editor.stroke([0, 0], true);
  const mine = project.choice;

  openSnapshot(link, "borrow");
  const copy = project.choice;
  editor.stroke([0, 2], true);
  const painted = mazeInput.maze;
  project.choice = mine;
  undo.undo();
  expect(mazeInput.maze).toEqual(mazeOf(2));
  project.choice = copy;
  expect(mazeInput.maze).toEqual(painted);
  undo.undo();
  expect([mazeInput.maze, undo.toUndo]).toEqual([mazeOf(1), null]);
});

test("a drawing on a built-in maze, or a new maze, joins the list and replaces none", () => {
  const stores = openStores();
  stores.editor.stroke([0, 0], true);
  const first = stores.mazeInput.maze;
  stores.project.choose({ maze: "loop" });
  stores.editor.stroke([0, 1], true);
  stores.project.chooseLesson("random-maze");
  stores.drawn.add(mazeOf(1));
  stores.drawn.add(mazeOf(2), "lab 3");
  stores.drawn.add(mazeOf(1));

  const later = reloaded(stores);
  expect(namesIn(later)).toEqual(["my maze", "my maze 2", "my maze 3", "lab 3"]);
  expect(later.drawn.list[0].maze).toEqual(first);
});

test("a stroke is one step, even if it begins on a cell that cannot be painted", () => {
  const { editor, undo, drawn, mazeInput } = openStores();
  drawn.add({ ...mazeOf(1), walls: new Uint8Array(49) });
  editor.stroke([0, 6], true);
  const before = mazeInput.maze;
  editor.stroke(before?.entry ?? [0, 0], true);
  for (const col of [1, 2, 3]) editor.stroke([3, col], false);
  undo.undo();
  expect(mazeInput.maze).toBe(before);
});

test("a maze is renamed and removed, and comes back with its maze.h", () => {
  const stores = openStores();
  const { drawn, undo, mazeInput } = stores;
  drawn.add(mazeOf(1));
  type(stores, "// mine", "maze.h");
  drawn.rename(drawn.list[0].id, "spiral");
  drawn.remove(drawn.list[0].id);
  expect([namesIn(stores), mazeInput.name]).toEqual([[], "loop"]);
  undo.undo();
  expect(namesIn(stores)).toEqual(["spiral"]);
  expect(textOf(stores, "maze.h")).toContain("// mine");
});

test("an undo in one lesson leaves the maze that was drawn in another", () => {
  const stores = openStores();
  stores.drawn.add(mazeOf(1), "first");
  stores.project.chooseLesson("any-route");
  stores.drawn.add(mazeOf(2), "second");
  stores.project.chooseLesson("shortest-route");
  stores.undo.undo();
  expect(namesIn(stores)).toEqual(["second"]);
});

describe("maze.h", () => {
  function editing(from: string | RegExp, to: string) {
    const stores = openStores();
    stores.sources.edit("maze.h", textOf(stores, "maze.h").replace(from, to));
    return stores;
  }

  test("gives the maze its changed cells, and keeps all that was typed through a stroke", () => {
    const stores = editing(/\{0, 0,(.*)/, "{OPEN, 0,$1 // my row");
    const { editor, mazeInput } = stores;
    expect(mazeInput.maze?.walls.slice(0, 3)).toEqual(Uint8Array.of(0, 1, 1));
    editor.stroke([0, 2], true);
    expect(textOf(stores, "maze.h")).toMatch(/\{OPEN, 0, 1,.* \/\/ my row/);
    expect(mazeInput.maze?.walls.slice(0, 3)).toEqual(Uint8Array.of(0, 1, 0));
  });

  test("keeps what was typed through a new size, entry and exit", () => {
    const stores = editing("int Inside", "// maze[ROWS][COLS] = {};\nint mine;\nint Inside");
    const { editor, mazeInput } = stores;
    editor.setSize(9, 10);
    editor.tool = "entry";
    editor.stroke([8, 8], true);
    editor.tool = "exits";
    editor.stroke([8, 9], true);
    expect(textOf(stores, "maze.h")).toMatch(
      /ROWS 9\n.*COLS 10[^]*= \{8, 8\};[^]*\{8, 9\}\};[^]*int mine/,
    );
    expect(mazeInput.maze).toMatchObject({ rows: 9, cols: 10, entry: [8, 8] });
  });

  test("that cannot be drawn on stays with its maze, and the drawing is a new one", async () => {
    const stores = openStores();
    const { project, drawn, editor, sources, notices, mazeInput } = stores;
    drawn.add(mazeOf(1));
    sources.edit("maze.h", textOf(stores, "maze.h").replace("ROWS 7", "ROWS (3 + 4)"));
    editor.stroke([0, 0], true);
    await nextTick();
    expect(mazeInput.maze && isWall(mazeInput.maze, [0, 0])).toBe(false);
    expect(notices.shown.get("undo")?.key).toBe("maze-editor.headerKept");
    project.choose({ maze: drawn.list[0].id });
    expect(textOf(stores, "maze.h")).toContain("ROWS (3 + 4)");
  });
});

test("a smaller maze says that it dropped an exit, and offers it back", async () => {
  const { drawn, editor, notices, mazeInput } = openStores();
  const exits = [
    [1, 3],
    [5, 5],
  ] as const;
  drawn.add({ ...mazeOf(1), walls: new Uint8Array(49), exits });
  editor.setSize(4, 7);
  await nextTick();
  const notice = notices.shown.get("undo");
  expect(notice?.key).toBe("maze-editor.exitDropped");
  notice?.actions?.[0].run();
  expect(mazeInput.maze?.exits).toEqual(exits);
});

import { generateMaze } from "@mazestep/core";
import { expect, test, vi } from "vitest";
import { openStores, reloaded, textOf, type, type Stores } from "../../testing/stores";
import { keepHistories, readHistories, writeHistories } from "./reloading";
import { useDialogText } from "./unsent";

function reloadedWithHistories(stores: Stores) {
  const text = writeHistories(stores.undo.histories);
  const later = reloaded(stores);
  later.undo.histories = readHistories(text);
  return later;
}

test("a reload keeps what can be undone and redone, step for step", () => {
  const stores = openStores();
  const states = [stores.lineup.ownProject];
  for (const change of [
    () => type(stores, "// mine"),
    () => stores.editor.stroke([0, 0], true),
    () => type(stores, "// on my maze", "maze.h"),
    () => stores.sources.reset(),
    () => stores.settings.sendInput("1\n"),
  ])
    states.push((change(), stores.lineup.ownProject));
  stores.undo.undo();

  const { undo, project, lineup } = reloadedWithHistories(stores);
  undo.redo();
  project.choose({ maze: stores.mazeInput.name });
  for (const state of states.reverse()) {
    expect(lineup.ownProject).toEqual(state);
    undo.undo();
  }
  expect(undo.toUndo).toBeNull();
});

test("steps too large to store leave another project's history whole", () => {
  const stores = openStores();
  stores.drawn.add(generateMaze({ rows: 1024, cols: 1024, seed: 1, loops: 0 }));
  stores.editor.stroke([0, 0], true);
  stores.programs.create("mine", [{ name: "main.c", text: "// kept" }]);
  const { key } = stores.project;
  stores.sources.edit("main.c", "x");
  expect(writeHistories(stores.undo.histories).length).toBeLessThan(2_000_000);

  const later = reloadedWithHistories(stores);
  later.programs.open(key);
  later.undo.undo();
  expect(textOf(later)).toBe("// kept");
});

test("a damaged history is left out", () => {
  const stores = openStores();
  stores.settings.change({ seed: 7 });
  const text = writeHistories(stores.undo.histories);
  expect(Object.keys(readHistories(text))).toEqual(["shortest-route"]);
  expect(readHistories(text.replace(":7", ":-7"))).toEqual({});
  expect(readHistories(text.slice(0, -1))).toEqual({});
});

test("a reset can be undone in a new tab", () => {
  const inNewTab = (stores: Stores) => {
    vi.stubGlobal("sessionStorage", { getItem: () => null, setItem() {}, removeItem() {} });
    keepHistories();
    return stores;
  };
  const stores = inNewTab(openStores());
  type(stores, "// mine");
  stores.sources.reset();
  const later = inNewTab(reloaded(stores));
  later.undo.undo();
  expect(textOf(later)).toContain("// mine");
});

test("a dialog's text that was typed over is kept, through a reload too", () => {
  const stores = openStores();
  const { text } = useDialogText("program");
  text.value = "int main(void) { return 0; }";
  text.value = "x";
  text.value = "xy";
  reloaded(stores);
  expect(useDialogText("program").overwritten.value).toBe("int main(void) { return 0; }");
});

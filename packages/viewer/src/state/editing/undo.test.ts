import { describe, expect, test } from "vitest";
import { nextTick } from "vue";
import { openStores, reloaded, textOf, type, type Stores } from "../../testing/stores";
import { useDialogText, useUnsent } from "./unsent";

const MAIN = "int main(void) {\n  return 0;\n}\n";

function withProgram(text = MAIN, isRunning = false) {
  const stores = openStores({ isRunning });
  stores.programs.create("mine", [{ name: "main.c", text }]);
  return stores;
}

/** The text after each undo, to the beginning. */
function undoneTexts(stores: Stores) {
  const texts = [];
  while (stores.undo.toUndo) texts.push((stores.undo.undo(), textOf(stores)));
  return texts;
}

describe("typing", () => {
  test("is undone a line at a time, and deleting is a step of its own", () => {
    const stores = withProgram("");
    type(stores, "int a;\nint b;");
    stores.sources.edit("main.c", "int a;\nint b");
    stores.sources.edit("main.c", "int a;\nint ");
    expect(undoneTexts(stores)).toEqual(["int a;\nint b;", "int a;", ""]);
  });

  test("over a selection never swallows what was typed just before", () => {
    const stores = withProgram("");
    type(stores, "abc");
    stores.sources.edit("main.c", "x");
    type(stores, "yz");
    expect(undoneTexts(stores)).toEqual(["abc", ""]);
  });

  test("through an input method is one step for a word", () => {
    const stores = withProgram("// ");
    ["m", "mi gong", "迷宫"].forEach((text, n) =>
      stores.sources.edit("main.c", `// ${text}`, n > 0),
    );
    expect(undoneTexts(stores)).toEqual(["// "]);
  });

  test("can be undone after a look at another program", () => {
    const stores = withProgram();
    const { key } = stores.project;
    stores.sources.edit("main.c", "x");
    stores.programs.create("other", [{ name: "main.c", text: "" }]);
    expect(stores.undo.toUndo).toBeNull();
    stores.programs.open(key);
    expect(undoneTexts(stores)).toEqual([MAIN]);
  });

  test("in one variant is undone there, in sight", () => {
    const stores = openStores();
    stores.project.choose({ variant: "alias" });
    const before = textOf(stores);
    type(stores, "// mine");
    stores.project.choose({ variant: "copy" });
    expect(undoneTexts(stores)).toEqual([before]);
    expect(stores.sources.hasEdits).toBe(false);
  });
});

test("what was undone can still be reached after a new change", () => {
  const stores = withProgram("");
  type(stores, "one\ntwo");
  stores.undo.undo();
  stores.undo.undo();
  type(stores, "x");
  expect(undoneTexts(stores)).toEqual(["", "one\ntwo", "one", ""]);
});

test("Reset is undone even after other changes", () => {
  const stores = openStores();
  type(stores, "// mine");
  stores.sources.reset();
  stores.marks.toggleBreakpoint({ file: "main.c", line: 9 });
  stores.undo.undo();
  stores.undo.undo();
  expect(textOf(stores)).toContain("// mine");
});

test("breakpoints move and come back within the step that moved their lines", () => {
  const stores = withProgram();
  const lines = () => stores.marks.current.breakpoints.map(({ line }) => line);
  stores.marks.toggleBreakpoint({ file: "main.c", line: 2 });
  stores.sources.edit("main.c", `\n\n${MAIN}`);
  expect(lines()).toEqual([4]);
  stores.undo.undo();
  expect([textOf(stores), lines()]).toEqual([MAIN, [2]]);
  stores.undo.redo();
  expect(lines()).toEqual([4]);
});

test("an undo takes back another tab's change first, and a redo restores it", () => {
  const stores = withProgram("");
  const { project, work, undo } = stores;
  type(stores, "here");
  const programs = { name: "mine", files: [{ name: "main.c", text: "here and there" }] };
  project.put(project.key, { ...work.draftAt(project.key), programs });
  expect(undoneTexts(stores)).toEqual(["here", ""]);
  undo.redo();
  undo.redo();
  expect(textOf(stores)).toBe("here and there");
});

describe("input", () => {
  test("that was cleared comes back from the notice", async () => {
    const { settings, notices, project } = withProgram();
    settings.sendInput("5 4\n");
    settings.closeInput(true);
    settings.clearInput();
    await nextTick();
    notices.shown.get("undo")?.actions?.[0].run();
    expect(project.settings).toEqual({ input: "5 4\n", isInputClosed: true });
  });

  test("is stored while its dialog is still open", () => {
    const stores = openStores();
    stores.settings.typeInput("5 4");
    expect(reloaded(stores).project.settings.input).toBe("5 4");
  });

  test.each([
    ["a line with no Enter", 'scanf("%d%d", &n, &n);', "5 4", "5 4\n1 0\n"],
    ["a line", 'scanf("%d%d", &n, &n);', "5 4\n", "5 4\n1 0\n"],
    ["a key", "getch();", "y", "y1 0\n"],
  ])("goes on after %s", async (_, first, typed, whole) => {
    const source = `#include <stdio.h>\n#include <conio.h>\nint main() { int n; ${first} scanf("%d", &n); }`;
    const { settings, playback, project, driver } = withProgram(source, true);
    settings.typeInput(typed);
    await driver.go({ kind: "end" });
    const story = playback.run?.story;
    const ending = story?.kind === "ended" ? story.ending : null;
    expect(ending?.status).toBe("waiting");
    settings.sendInput("1 0\n", ending?.status === "waiting" && ending.lacksEnter);
    expect(project.settings.input).toBe(whole);
  });
});

test("half-typed text outlives its field and a reload, and stays with its project", () => {
  const stores = withProgram();
  const { key } = stores.project;
  useUnsent("input").value = "12 3";
  useDialogText("program").text.value = MAIN;
  const { programs } = reloaded(stores);
  expect([useUnsent("input").value, useDialogText("program").text.value]).toEqual(["", MAIN]);
  programs.open(key);
  expect(useUnsent("input").value).toBe("12 3");
});

test("a breakpoint keeps its line when a program is left on Bug and opened on Correct", () => {
  const stores = openStores();
  const { programs, project, files, sources, marks } = stores;
  const text = "int main() {\n  int a = 1;\n  return a;\n}\n";
  const lines = (of = marks) => of.current.breakpoints.map(({ line }) => line);
  programs.create("a", [{ name: "main.c", text }]);
  const { key } = project;
  files.addBug();
  sources.edit("main.c", text.replace("{", "{\n  int b;\n  b++;"));
  for (const line of [3, 5]) marks.toggleBreakpoint({ file: "main.c", line });

  project.close();
  programs.open(key);
  expect([textOf(stores), lines()]).toEqual([text, [2, 3]]);
  const again = reloaded(stores);
  again.programs.open(key);
  again.project.choose({ variant: "bug" });
  expect(lines(again.marks)).toEqual([3, 5]);
});

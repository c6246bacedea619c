import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, type Classroom } from "./classroom";
import { dropFiles, openProgram, pasteOnPage } from "./programs";

const printing = (text: string) => `#include <stdio.h>\nint main() { puts("${text}"); }`;

const PROGRAMS = new URL("../../../packages/scene/programs/", import.meta.url);

const openSample = (classroom: Classroom, name: string) =>
  openProgram(classroom, {
    [name.replace("/", "-")]: readFileSync(new URL(name, PROGRAMS), "utf8"),
  });

const MAIN = "int main(void) { return 0; }";

test("every way to open a program", async ({ classroom, page }) => {
  await classroom.open();

  await test.step("a program is new, pasted or an example", async () => {
    await classroom.choose("Shortest route", "New program");
    await expect(classroom.editor).toContainText("int main(void)");
    await expect(page.getByRole("tab", { name: "Memory", selected: true })).toBeVisible();

    await classroom.choose("My program", /^Factorial$/);
    await expect(classroom.editor).toContainText("int Factorial");
    await classroom.button("End").click();
    await expect(classroom.output).toHaveText("5! = 120");

    await pasteOnPage(page, '#include <iostream>\nint main() { std::cout << "pasted"; }');
    await expect(classroom.button("My program 2")).toBeVisible();
    await classroom.button("Run it as C++").click();
    await classroom.button("End").click();
    await expect(classroom.output).toHaveText("pasted");
  });

  await test.step("a folder opens with its data file, and without what an IDE left in it", async () => {
    const folder = test.info().outputPath("lab 3");
    for (const [name, text] of Object.entries({
      "main.c": `#include <stdio.h>
int main() { char word[9]; fscanf(fopen("data/in.txt", "r"), "%8s", word); puts(word); }`,
      "data/in.txt": "found\r\n",
      "main.exe": "MZ",
      "cmake-build-debug/probe.c": printing("probe"),
    })) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    await classroom.follow("lesson=shortest-route");
    await classroom.choose("Shortest route", "Open or paste a program");
    const chooser = page.waitForEvent("filechooser");
    await classroom.button("Choose a folder…").click();
    await (await chooser).setFiles(folder);
    await expect(classroom.button("lab 3")).toBeVisible();
    await classroom.button("End").click();
    await expect(classroom.output).toHaveText("found");
  });

  await test.step("a file that is not UTF-8 says so, and opens in the encoding that is clicked", async () => {
    await classroom.follow("lesson=shortest-route");
    await dropFiles(page, { "gbk.c": Buffer.from(printing("\xc3\xd4\xb9\xac"), "latin1") });
    await expect(page.getByText("Not UTF-8 text: gbk.c")).toBeVisible();
    await classroom.button("GBK").click();
    await classroom.button("End").click();
    await expect(classroom.output).toHaveText("迷宫");
  });

  await test.step("dropped files open as a program, and one more replaces its namesake", async () => {
    await openProgram(classroom, {
      "twice.h": "int twice(int n) { return 2 * n; }\r\n",
      "main.c": '#include <stdio.h>\n#include "twice.h"\nint main() { printf("%d!", twice(21)); }',
    });
    await classroom.button("End").click();
    await expect(classroom.output).toHaveText("42!");
    await dropFiles(page, { "twice.h": "int twice(int n) { return n; }" });
    await expect(classroom.output).toHaveText("21!");
    await classroom.button("Undo").click();
    await expect(classroom.output).toHaveText("42!");
  });

  await test.step("a double click removes one file, and the dialog undoes by key and by pointer", async () => {
    await openProgram(classroom, { "main.c": MAIN, "a.h": "", "b.h": "", "c.h": "" });
    await classroom.button("Files and settings").click();
    const removable = page.getByRole("button", { name: /^Remove \w/ });
    await classroom.button("Remove a.h").dblclick();
    await expect(removable).toHaveCount(3);
    await classroom.button("Remove b.h").click();
    await page.keyboard.press("Control+z");
    await expect(removable).toHaveCount(3);
    await classroom.button("Undo").click();
    await expect(removable).toHaveCount(4);
  });
});

test("a student's own maze program", async ({ classroom, page }) => {
  await classroom.open();

  await test.step("a student's maze and both its stacks appear with no set-up", async () => {
    await openSample(classroom, "rising-marks.c");
    await expect(classroom.story).toContainText("explore is called for the entry (0,0)");
    await classroom.button("Step").click();
    await expect(classroom.route("walked")).toHaveText(["(0,0)"]);
    await classroom.button("End").click();
    await expect(classroom.route("kept")).toHaveCount(10);
    await expect(classroom.mark(4, 5)).toHaveText("11");
    await expect(page.locator(".verdict")).toContainText("✓");
  });

  await test.step("a correction shows at once, outlasts a reload, and can be taken back", async () => {
    await classroom.button("Read from…").click();
    const dialog = page.getByRole("dialog");
    const exit = dialog.getByRole("group", { name: "Exit" });
    await expect(exit).toContainText("any of 5 cells");
    await classroom.button("Choose one").click();
    await exit.getByLabel("row").fill("2");
    await page.keyboard.press("Enter");
    await expect(dialog).toContainText("Your choices are kept");
    await expect(exit.getByLabel("row")).toHaveValue("2");

    await page.reload();
    await classroom.button("Read from…").click();
    await expect(exit.getByLabel("row")).toHaveValue("2");
    await classroom.button("Work it out again").click();
    await expect(exit).toContainText("any of 5 cells");
    await classroom.button("Close").click();
  });

  await test.step("a program with no maze leads with its memory, and its walk can be drawn", async () => {
    await openSample(classroom, "course/lcs-table.c");
    await expect(page.getByRole("tab", { name: "Memory" })).toHaveAttribute(
      "aria-selected",
      "true",
    );
    await classroom.button("Input…").click();
    const input = readFileSync(new URL("course/lcs-table.in", PROGRAMS), "utf8");
    await page.getByRole("textbox", { name: "Input" }).fill(input);
    await page.keyboard.press("Escape");
    await classroom.button("End").click();
    await expect(classroom.story).toContainText("The program has ended");
    await classroom.choose("Draw as", "Maze: set it up");
    await classroom.button("Set up…").click();
    await expect(page.getByRole("dialog")).toContainText("a function walks through a grid");
    await classroom.expectAccessible();
    await page.getByLabel("Search", { exact: true }).selectOption({ index: 0 });
    await expect(page.getByLabel("Wall", { exact: true })).toBeVisible();
    await classroom.button("Close").click();
    await expect(page.getByRole("img", { name: /^Maze of \d+ rows/ })).toBeVisible();
  });
});

test("the editor's keys", async ({ classroom, page }) => {
  await classroom.open();

  await test.step("Tab passes through the editor and changes nothing, but indents for one who is typing", async () => {
    const { keyboard } = page;
    const focused = page.locator(".monaco-editor :focus");
    const firstLine = page.locator(".view-line").first();
    const text = async () => (await firstLine.textContent())?.replaceAll("\u00a0", " ");
    await openProgram(classroom, { "main.c": "int n;\nint main(void) { return n; }" });
    await expect.poll(text).toBe("int n;");

    for (let i = 0; i < 60 && !(await focused.count()); i++) await keyboard.press("Tab");
    await expect(focused).toHaveCount(1);
    for (const [key, count] of [
      ["Tab", 0],
      ["Shift+Tab", 1],
      ["Shift+Tab", 0],
      ["Tab", 1],
    ] as const) {
      await keyboard.press(key);
      await expect(focused).toHaveCount(count);
    }
    expect(await text()).toBe("int n;");

    await keyboard.press("Control+Home");
    await keyboard.type("long");
    await keyboard.press("Tab");
    await expect.poll(text).toMatch(/^long +int n;$/);
    const typed = await text();
    await keyboard.press("Shift+Tab");
    await expect(focused).toHaveCount(0);

    // Coming back by Tab is passing through again.
    await keyboard.press("Tab");
    await expect(focused).toHaveCount(1);
    await keyboard.press("Tab");
    await expect(focused).toHaveCount(0);
    expect(await text()).toBe(typed);

    await firstLine.click();
    await keyboard.press("Home");
    await keyboard.press("Tab");
    await expect.poll(text).toMatch(/^ +long +int n;$/);
  });

  await test.step("the editor's keys undo through changes of layout, language and program, and a reload", async () => {
    await openProgram(classroom, { "one.c": MAIN });
    await classroom.editor.click();
    await page.keyboard.press("Control+a");
    await page.keyboard.type("xy");
    await classroom.choose(/^one$/, /^Factorial$/);
    await classroom.choose("Factorial", /^one$/);
    await classroom.button("中文").click();
    await page.setViewportSize({ width: 800, height: 768 });
    // The small layout makes its own editor.
    await page.getByRole("group", { name: "显示哪个窗格" }).waitFor();
    await expect(classroom.editor).toHaveText("xy");
    await classroom.editor.click();
    await page.keyboard.press("Control+z");
    await expect(classroom.editor).toContainText("return");
    await page.keyboard.press("Control+Shift+z");
    await page.keyboard.type("z");
    await expect(classroom.editor).toHaveText("xyz");
    await page.reload();
    await page.getByRole("button", { name: /^撤销：/ }).click();
    await expect(classroom.editor).toHaveText("xy");
  });
});

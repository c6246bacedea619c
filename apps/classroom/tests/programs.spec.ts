import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "./classroom";
import { dropFiles, openProgram, outputOf, pasteOnPage } from "./programs";
import { editorOf } from "./sharing";

const printing = (text: string) => `#include <stdio.h>\nint main() { puts("${text}"); }`;

test("dropped files open as a program, and one more replaces its namesake", async ({
  classroom,
  page,
}) => {
  await openProgram(classroom, {
    "twice.h": "int twice(int n) { return 2 * n; }\r\n",
    "main.c": '#include <stdio.h>\n#include "twice.h"\nint main() { printf("%d!", twice(21)); }',
  });
  await classroom.button("End").click();
  await expect(outputOf(page)).toHaveText("42!");
  await dropFiles(page, { "twice.h": "int twice(int n) { return n; }" });
  await expect(outputOf(page)).toHaveText("21!");
  await classroom.button("Undo").click();
  await expect(outputOf(page)).toHaveText("42!");
});

test("a folder opens with its data file, and without what an IDE left in it", async ({
  classroom,
  page,
}, testInfo) => {
  const folder = testInfo.outputPath("lab 3");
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
  await classroom.open();
  await classroom.choose("Shortest route", "Open or paste a program");
  const chooser = page.waitForEvent("filechooser");
  await classroom.button("Choose a folder…").click();
  await (await chooser).setFiles(folder);
  await expect(classroom.button("lab 3")).toBeVisible();
  await classroom.button("End").click();
  await expect(outputOf(page)).toHaveText("found");
});

test("a file that is not UTF-8 says so, and opens in the encoding that is clicked", async ({
  classroom,
  page,
}) => {
  await classroom.open();
  await dropFiles(page, { "gbk.c": Buffer.from(printing("\xc3\xd4\xb9\xac"), "latin1") });
  await expect(page.getByText("Not UTF-8 text: gbk.c")).toBeVisible();
  await classroom.button("GBK").click();
  await classroom.button("End").click();
  await expect(outputOf(page)).toHaveText("迷宫");
});

test("a program is new, pasted or an example", async ({ classroom, page }) => {
  await classroom.open();
  await classroom.choose("Shortest route", "New program");
  await expect(editorOf(page)).toContainText("int main(void)");
  await expect(page.getByRole("tab", { name: "Memory", selected: true })).toBeVisible();

  await classroom.choose("My program", "Factorial");
  await expect(editorOf(page)).toContainText("int Factorial");
  await classroom.button("End").click();
  await expect(outputOf(page)).toHaveText("5! = 120");

  await pasteOnPage(page, '#include <iostream>\nint main() { std::cout << "pasted"; }');
  await expect(classroom.button("My program 2")).toBeVisible();
  await classroom.button("Run it as C++").click();
  await classroom.button("End").click();
  await expect(outputOf(page)).toHaveText("pasted");
});

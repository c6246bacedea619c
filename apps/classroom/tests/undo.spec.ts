import { expect, test } from "./classroom";
import { openProgram, outputOf } from "./programs";
import { editorOf } from "./sharing";

const MAIN = "int main(void) { return 0; }";

test("the editor's keys undo through changes of layout, language and program, and a reload", async ({
  classroom,
  page,
}) => {
  await openProgram(classroom, { "one.c": MAIN });
  await editorOf(page).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.type("xy");
  await classroom.choose(/^one$/, "Factorial");
  await classroom.choose("Factorial", /^one$/);
  await classroom.button("中文").click();
  await page.setViewportSize({ width: 800, height: 768 });
  await expect(editorOf(page)).toHaveText("xy");
  await editorOf(page).click();
  await page.keyboard.press("Control+z");
  await expect(editorOf(page)).toContainText("return");
  await page.keyboard.press("Control+Shift+z");
  await page.keyboard.type("z");
  await expect(editorOf(page)).toHaveText("xyz");
  await page.reload();
  await page.getByRole("button", { name: /^撤销：/ }).click();
  await expect(editorOf(page)).toHaveText("xy");
});

test("a double click removes one file, and the dialog undoes by key and by pointer", async ({
  classroom,
  page,
}) => {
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

test("half-typed text waits in its field, and a new line is not glued to the last", async ({
  classroom,
  page,
}) => {
  await classroom.open();
  await classroom.choose("Shortest route", "Open or paste a program");
  const pasted = page.getByRole("textbox", { name: "The program’s text" });
  await pasted.fill(`#include <stdio.h>
int main(void) { for (int n; scanf("%d", &n) == 1;) printf("[%d]\\n", n); }`);
  await page.mouse.click(5, 400);
  await classroom.choose("Shortest route", "Open or paste a program");
  await classroom.button("Run it").click();

  const field = page.getByRole("textbox", { name: "Input" });
  await classroom.button("Input…").click();
  await field.fill("5 4");
  await page.keyboard.press("Escape");
  await classroom.button("End").click();
  await field.fill("1 0");
  await classroom.button("Back").click();
  await classroom.button("End").click();
  await field.press("Enter");
  await expect(outputOf(page)).toContainText(/\[4\]\s*1 0\s*\[1\]/);
});

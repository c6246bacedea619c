import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { CLI, expect, test } from "./classroom";
import { downloadBy } from "./sharing";

const TEACHER = fileURLToPath(
  new URL("../../../packages/project/src/stored/fixtures/2-teacher.mazestep", import.meta.url),
);

const answer = (body: string) => `#include <stdio.h>
long factorial(int n) { ${body} }
int main(void) { int n; scanf("%d", &n); printf("%ld", factorial(n)); }
`;
const RIGHT = answer("return n < 2 ? 1 : n * factorial(n - 1);");
const WRONG = answer("return n < 2 ? 1 : n - factorial(n - 1);");
const CLASS = {
  "Ada_1_assignsubmission_file/main.c": RIGHT,
  "张三_2_assignsubmission_file/main.c": WRONG,
  "=Bo_3_assignsubmission_file/work.c": WRONG,
  "Cy_4_assignsubmission_file/answer.docx": "PK",
  "Di_5_assignsubmission_file/main.c": Buffer.from(`// \xd5\xc5\n${RIGHT}`, "latin1"),
};

/** A real drop, since a script cannot make a folder's. The top bar, unlike the editor, is not redrawn under it. */
async function dropFromDisk(page: Page, path: string, y = 20) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await session.send("Input.dispatchDragEvent", { type, x: 300, y, data });
}

test("a teacher marks a class, looks at a failure, and saves the table", async ({
  classroom,
  page,
}, info) => {
  const folder = info.outputPath("class");
  for (const [name, contents] of Object.entries(CLASS)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, contents);
  }
  mkdirSync(`${folder}/Ed_6_assignsubmission_file`);
  const dialog = page.getByRole("dialog");
  const cell = dialog.getByRole("button", { name: "张三, case 2: wrong" });
  await classroom.open();

  await test.step("without the teacher's copy, the page asks which program", async () => {
    await dropFromDisk(page, folder);
    await expect(dialog).toContainText("There are 4 programs here.");
    await page.keyboard.press("Escape");
  });

  await dropFromDisk(page, TEACHER, 300);
  await expect(classroom.button("Mark a class…")).toBeVisible();
  await dropFromDisk(page, folder);

  await test.step("everyone has a row, and those who fail alike share a hint", async () => {
    await expect(dialog).toContainText("1 of 6 students pass every case.");
    await expect(dialog.getByRole("rowgroup").nth(1)).toContainText(
      /2 students fail[^]*line 2[^]*n \* factorial/,
    );
    await expect(dialog.getByRole("row", { name: /^Cy/ })).toContainText("answer.docx");
    await expect(dialog.getByRole("row", { name: /^Ed/ })).toContainText("Nothing was handed in.");
    await expect(dialog.locator("th.case")).toHaveText(["1", "2 hidden"]);
    await expect(dialog).toContainText("– does not compile");
    await classroom.expectAccessible();
    await classroom.button("GBK").click();
    await expect(dialog).toContainText("2 of 6 students pass every case.");
  });

  await test.step("a cell opens the run beside the solution, and leads back", async () => {
    await cell.click();
    await expect(page.getByRole("button", { name: /^Solution/ })).toBeVisible();
    await expect(page.getByRole("region", { name: "张三" }).last()).toContainText("3628800");
    await classroom.button("← Back to the table").click();
    await expect(cell).toBeFocused();
  });

  await test.step("the command line gives the same table", async () => {
    const { bytes } = await downloadBy(classroom.button("Save as CSV"));
    const words = [CLI, "check", TEACHER, "--class", folder, "--csv", "--encoding", "gbk"];
    const { stdout } = spawnSync(process.execPath, words, { encoding: "utf8" });
    expect(stdout).toContain(`"'=Bo","3",0,2,"wrong","wrong",1,`);
    expect(String(bytes).replace(/"work\.c, line 2: [^"]*"/, '""')).toBe(stdout);
  });
});

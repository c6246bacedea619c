import { readFileSync } from "node:fs";
import { expect, test } from "./classroom";
import { openProgram, outputOf } from "./programs";
import { sharedFragment } from "./sharing";

test("a program waits for what is typed, which then belongs to the project", async ({
  classroom,
  page,
}) => {
  await openProgram(classroom, {
    "main.c": `#include <stdio.h>
#include <conio.h>
int main(void) {
  printf("key? ");
  printf("%d\\n", getch());
  int sum = 0;
  for (int n; scanf("%d", &n) == 1;) sum += n;
  printf("sum %d\\n", sum);
}`,
  });
  const field = page.getByRole("textbox", { name: "Input" });
  await classroom.button("Run to where it reads").click();
  await expect(field).toBeFocused();
  await page.keyboard.press("b");
  await expect(field).toHaveAttribute("placeholder", /Enter/);
  await expect(outputOf(page)).toHaveText("key? 98");
  await page.keyboard.type("40 2\n");
  await page.keyboard.press("Control+d");
  await expect(outputOf(page)).toContainText("sum 42");

  await classroom.open(await sharedFragment(page));
  await expect(outputOf(page)).toContainText("sum 42");
  await classroom.button("Input…").click();
  await field.fill("a1 2 3\n");
  await page.keyboard.press("Escape");
  await expect(outputOf(page)).toContainText("sum 6");
});

test("the console has colours, moves and wide characters, and rewinds", async ({
  classroom,
  page,
}) => {
  await openProgram(classroom, {
    "main.c": `#include <stdio.h>
#include <stdlib.h>
int main(void) {
  puts("before");
  system("cls");
  puts("墙■|\\n    !");
  printf("\\033[2;1H\\033[31mx");
}`,
  });
  const output = outputOf(page);
  await classroom.button("End").click();
  await expect(output.getByRole("button")).toHaveText(["墙■|", "x   !"]);
  await expect(output.getByText("x")).toHaveCSS("color", "rgb(255, 107, 96)");
  const rightOf = (text: string) =>
    output.getByText(text).evaluate((span) => span.getBoundingClientRect().right);
  expect(Math.abs((await rightOf("|")) - (await rightOf("!")))).toBeLessThan(1);

  await output.getByText("|").click();
  await expect(output.getByText("x")).toBeHidden();
  await classroom.button("Back").click();
  await classroom.button("Back").click();
  await expect(output.getByRole("button")).toHaveText(["before"]);
});

test("a run that reaches the limit of steps can keep going", async ({ classroom, page }) => {
  await openProgram(classroom, {
    "main.c":
      '#include <stdio.h>\nint main(void) {\nint i = 0;\nwhile (i < 110000000)\ni++;\nputs("done");\n}',
  });
  await classroom.button("End").click();
  await classroom.button("Keep going").click({ timeout: 60_000 });
  await expect(outputOf(page)).toContainText("done", { timeout: 60_000 });
  await expect(classroom.button("Keep going")).toBeHidden();
});

test("a file that the program writes shows beside Output, and is saved as it is then", async ({
  classroom,
  page,
}) => {
  await openProgram(classroom, {
    "main.c":
      '#include <stdio.h>\nint main(void) {\nfreopen("out.txt", "w", stdout);\nputs("<b>一");\nputs("two");\n}',
  });
  const tab = page.getByRole("tab", { name: "out.txt" });
  const file = page.getByRole("group", { name: "out.txt" });
  await classroom.button("End").click();
  await tab.click();
  await expect(file).toHaveText("<b>一two");
  await classroom.button("Start").click();
  await expect(tab).toBeHidden();
  await classroom.button("Step").click();
  await expect(file).toHaveText("");
  await classroom.button("Step").click();
  await expect(file).toHaveText("<b>一");

  const saving = page.waitForEvent("download");
  await classroom.button("Save").click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe("out.txt");
  expect(readFileSync(await saved.path(), "utf8")).toBe("<b>一\n");
});

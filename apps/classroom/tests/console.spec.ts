import { readFileSync } from "node:fs";
import { expect, test } from "./classroom";
import { openProgram } from "./programs";
import { sharedFragment } from "./sharing";

test("a program's input and output", async ({ classroom, page }) => {
  await classroom.open();

  await test.step("half-typed text waits in its field, and a new line is not glued to the last", async () => {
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
    await expect(classroom.output).toContainText(/\[4\]\s*1 0\s*\[1\]/);
  });

  await test.step("a program waits for what is typed, which then belongs to the project", async () => {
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
    await expect(classroom.output).toHaveText("key? 98");
    await page.keyboard.type("40 2\n");
    await page.keyboard.press("Control+d");
    await expect(classroom.output).toContainText("sum 42");

    await classroom.follow(await sharedFragment(page));
    await expect(classroom.output).toContainText("sum 42");
    await classroom.button("Input…").click();
    await field.fill("a1 2 3\n");
    await page.keyboard.press("Escape");
    await expect(classroom.output).toContainText("sum 6");
  });

  await test.step("the console has colours, moves and wide characters, and rewinds", async () => {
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
    const output = classroom.output;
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

  await test.step("a file that the program writes shows beside Output, and is saved as it is then", async () => {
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
});

import { expect, test } from "./classroom";
import { dropFiles, openProgram } from "./programs";

const SAVES_A_POINTER = `#include <stdio.h>
int value[3] = {1, -1, 2}, take[3], *best, bestSum;
void choose(int i, int sum) {
  if (i == 3) {
    if (sum > bestSum) {
      bestSum = sum;
      best = take;
    }
    return;
  }
  take[i] = 1;
  choose(i + 1, sum + value[i]);
  take[i] = 0;
  choose(i + 1, sum);
}
int main(void) {
  choose(0, 0);
  printf("%d: %d %d %d\\n", bestSum, best[0], best[1], best[2]);
}
`;

test("from a wrong answer to its cause and its fix", async ({ classroom, page }) => {
  await classroom.open();
  await openProgram(classroom, { "pack.c": SAVES_A_POINTER });
  const causes = page.getByRole("list", { name: "Causes" });
  const hint = page.getByRole("region", { name: "Hint" });

  await test.step("with no case the answer is not checked, but a printed word has causes", async () => {
    await classroom.button("End").click();
    await expect(page.getByText("The answer was not checked.")).toBeVisible();
    await classroom.output.getByTitle("Why 3?").click();
    await expect(causes).toContainText("bestSum = sum changed bestSum from 2 to 3");
    await classroom.button("Close").click();
  });

  await test.step("a typed case marks the first word that differs", async () => {
    await classroom.button("Cases…").click();
    await page.getByRole("textbox", { name: "Expected output" }).fill("3: 1 0 1");
    await page.keyboard.press("Escape");
    await expect(classroom.button("✗ the output is not what you expect")).toBeVisible();
    await page.getByRole("group", { name: "printed at the end" }).getByRole("button").click();
    await causes.getByRole("button", { name: /same memory as take\[0\]/ }).click();
    await expect(causes.locator("[aria-current]")).toContainText("line 7");
  });

  await test.step("a click in the code asks about a line, and one in the stack about a call", async () => {
    await classroom.button("What did this call of choose leave changed?").click();
    await expect(causes).toContainText("bestSum was 2, and is left as 3");
    await page.locator(".view-line", { hasText: "bestSum = sum" }).click();
    await classroom.button("Why did line 6 not run?").click();
    await expect(causes).toContainText("sum > bestSum was false");
  });

  await test.step("a hint comes in three steps", async () => {
    await classroom.button("Give me a hint").click();
    await expect(hint).toContainText("saved as a pointer", { timeout: 20_000 });
    await expect(hint).not.toContainText("line 7");
    await classroom.button("Show the line").click();
    await expect(hint).toContainText("line 7");
    await expect(classroom.button("Run both side by side")).toBeHidden();
    await classroom.button("Show the change").click();
    await classroom.expectAccessible();
  });

  await test.step("the program runs beside its fix, from where the two part", async () => {
    await classroom.button("Run both side by side").click();
    await expect(classroom.story).toContainText(
      /^Here their data differs.*My program: best\[2\] is/,
    );
    await expect(page.getByText("Aligned by their recursive calls")).toBeVisible();
    await classroom.expectAccessible();
    await classroom.button("Go to where the output differs").click();
    await expect(classroom.story).toContainText("prints 1. My program: prints 0.");
    await classroom.button("My program").first().click();
  });

  await test.step("the change can be made, and undone", async () => {
    await classroom.button("Make this change").click();
    await expect(classroom.button("✓ the case passes")).toBeVisible();
    await classroom.button("Undo").last().click();
    await expect(classroom.button("✗ the output is not what you expect")).toBeVisible();
  });

  await test.step("with dropped cases that no change can pass, Why? is offered", async () => {
    await dropFiles(page, { "2.in": "", "2.out": "3: 0 0 0\r\n" });
    await expect(classroom.button("✗ 1 of 2 cases fails")).toBeVisible();
    await classroom.button("Give me a hint").click();
    await classroom.button("Ask why the output is wrong").click({ timeout: 25_000 });
    await expect(causes).toContainText("printf printed best[0]");
  });
});

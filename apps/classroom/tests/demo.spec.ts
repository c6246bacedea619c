import { expect, test } from "./classroom";

test("it opens at the first call, and steps forwards and back", async ({ classroom, page }) => {
  await classroom.open();
  await expect(classroom.button("Copy")).toHaveAttribute("aria-pressed", "true");
  await expect(classroom.mark(6, 1)).toHaveText("1");
  await expect(page.locator(".monaco-editor .view-lines")).toContainText("GetShortPath");

  await page.keyboard.press("ArrowRight");
  await expect(classroom.mark(6, 1)).toHaveText("2");
  await classroom.button("Step").click();
  await classroom.button("Step").click();
  await expect(classroom.route("path")).toHaveText(["(6,1)", "(5,1)"]);

  await classroom.button("Back").click();
  await page.keyboard.press("ArrowLeft");
  await expect(classroom.route("path")).toHaveText(["(6,1)"]);
  await page.keyboard.press("End");
  await expect(classroom.route("shortPath").last()).toHaveText("(3,6)");
  await page.keyboard.press("Home");
  await expect(classroom.mark(6, 1)).toHaveText("1");
});

test("it plays, pauses and scrubs", async ({ classroom, page }) => {
  await classroom.open();
  await page.keyboard.press("Space");
  await expect(classroom.mark(5, 1)).toHaveText("3");
  await classroom.button("Pause").click();
  await expect(classroom.button("Play")).toBeVisible();
  await classroom.timeline.click();
  await expect(classroom.timeline).toHaveAttribute("aria-valuenow", /^2[89]$/);
});

test("switching to the alias keeps the move, and side by side shows the damage", async ({
  classroom,
  page,
}) => {
  await classroom.open("move=47");
  await expect(classroom.story).toContainText("tie");
  const saved = await classroom.route("shortPath").allTextContents();

  await classroom.button("Alias bug").click();
  await expect(classroom.route("shortPath")).not.toHaveText(saved);
  await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "47");

  await classroom.button("Side by side").click();
  await expect(page.getByText("saved route damaged").and(page.locator(":visible"))).toBeVisible();
  await expect(classroom.route("shortPath", 0)).toHaveText(saved);
  await classroom.button("Go to where they were joined").click();
  await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "33");
  await classroom.button("Go to the first difference").click();
  await expect(classroom.timeline).not.toHaveAttribute("aria-valuenow", "33");
});

test("an edit runs by itself, keeps the move, holds for every variant, and can be reset", async ({
  classroom,
}) => {
  await classroom.open("move=3");
  await expect(classroom.route("path").last()).toHaveText("(4,1)");
  const tryUp = "if (CanEnter(cur, up))";
  await classroom.replace(tryUp, `if (CanEnter(cur, right)) GetShortPath(right, path);\n${tryUp}`);
  await expect(classroom.route("path")).toHaveText(["(6,1)", "(5,1)", "(5,2)"]);
  await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "3");
  const edited = await classroom.route("path").allTextContents();

  await classroom.button("Alias bug").click();
  await expect(classroom.route("path")).toHaveText(edited);
  await classroom.button("Reset").click();
  await expect(classroom.route("path").last()).toHaveText("(4,1)");
});

test("a mistake is underlined and explained", async ({ classroom, page }) => {
  await classroom.open();
  await classroom.replace("StackPush(path, cur);", "StackPush(path, cur)");
  await expect(classroom.story).toContainText(";");
  await expect(page.locator(".squiggly-error")).toHaveCount(1);
});

for (const [what, before, after, message] of [
  ["an endless loop", "StackPop(path);", "while (1);", /200,000,000 steps/],
  ["endless recursion", "here < there", "there > 0", /overflow/],
] as const) {
  test(`${what} ends with a message and a history to step through`, async ({ classroom }) => {
    await classroom.open();
    await classroom.replace(before, after);
    await expect(classroom.timeline).not.toHaveAttribute("aria-valuemax", "56");
    await classroom.button("Step").click();
    await expect(classroom.mark(6, 1)).toHaveText("2");
    await classroom.button("End").click();
    await expect(classroom.story).toContainText(message, { timeout: 60_000 });
    await classroom.button("Back").click();
    await expect(classroom.story).not.toContainText(message);
  });
}

test("picking a call shows its line", async ({ classroom, page }) => {
  await classroom.open("move=3");
  await page.getByRole("button", { name: /^main/ }).click();
  await expect(page.locator(".picked-line")).toHaveCount(1);
  await expect(page.locator(".view-lines")).toContainText("GetShortPath(entry, &path)");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page and the comments are in Chinese, until it is switched", async ({
    classroom,
    page,
  }) => {
    await classroom.open();
    await expect(classroom.button("前进")).toBeVisible();
    await expect(page.locator(".view-lines")).toContainText("回溯");
    await classroom.button("English").click();
    await expect(classroom.button("Step")).toBeVisible();
  });
});

test("an old browser gets a message", async ({ page, url }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto(url);
  await expect(page.locator("#too-old")).toContainText("Chrome");
});

test("the maze steps before the editor arrives", async ({ classroom, page }) => {
  await page.route("**/CodeEditor-*", () => {});
  await page.goto(classroom.url, { waitUntil: "commit" });
  await expect(classroom.story).not.toBeEmpty();
  await page.keyboard.press("ArrowRight");
  await expect(classroom.mark(6, 1)).toHaveText("2");
  await expect(page.locator(".monaco-editor")).toHaveCount(0);
});

import type { Page } from "@playwright/test";
import { expect, test } from "./classroom";

const strip = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

test("teaching with the tour, Predict and Present", async ({ classroom, page }) => {
  await classroom.open();

  await test.step("a first visit offers the tour, which leads from the first call to the fix", async () => {
    await expect(page.getByRole("note")).toContainText("Learn");
    await classroom.choose("Learn", "Guided tour");
    await expect(strip(page, "Guided tour")).toContainText("1/10 The first call");
    await classroom.button("Next").click();
    await expect(strip(page, "Guided tour")).toContainText("2/10 One call for each cell");
    await expect(classroom.story).toContainText("(4,1) gets mark 4");
    await classroom.follow("tour=9");
    await expect(classroom.story).toContainText("ends at (4,5), not at an exit");
    await classroom.button("Next").click();
    await expect(classroom.button("Side by side")).toHaveAttribute("aria-pressed", "true");
    await classroom.button("Finish").click();
  });

  await test.step("a stop is found on another maze, or said not to happen there", async () => {
    await classroom.follow("tour=8&maze=jump");
    await expect(classroom.story).toContainText("also changed shortPath.items");
    await classroom.choose("Maze:", /^article/);
    await expect(strip(page, "Guided tour")).toContainText("does not happen with this maze");
    await classroom.button("Show it on loop").click();
    await expect(classroom.story).toContainText("Pushing (5,2)");
  });

  await test.step("side by side, Predict names its side and accepts what is true of the other", async () => {
    await classroom.follow("lesson=shortest-route&view=compare&move=40&predict=1");
    await expect(classroom.story).toContainText("On the right, in Alias bug: (5,2) is about to");
    await classroom.button("the same 9 cells").click();
    await expect(classroom.story).toContainText("is true of Copy on the left");
    await expect(classroom.story).not.toContainText("✗");
  });

  await test.step("Predict asks, explains, and hides what is to come", async () => {
    await classroom.follow("move=8");
    await expect(page.getByTitle("Exit reached").first()).toBeVisible();
    await classroom.button("Predict").click();
    await expect(classroom.story).toContainText("The call at (1,4) is about to return");
    await expect(classroom.timeline).toHaveAttribute("aria-valuetext", "move 9 / ?");
    await expect(page.getByTitle("Exit reached")).toHaveCount(0);
    await expect(page.getByText("nothing saved yet")).toBeHidden();

    await strip(page, "Predict").getByRole("button", { name: "(6,1)" }).click();
    await expect(classroom.story).toContainText("✗ Not (6,1), but (1,3).");

    await classroom.button("Back").click();
    await expect(classroom.story).toContainText("Where do we return to?");
    await classroom.mark(1, 3).click();
    await expect(classroom.story).toContainText("✓ Yes, (1,3).");

    await classroom.button("Play").click();
    await classroom.button("Reveal").click();
    await expect(classroom.story).toContainText("The answer:");
  });

  await test.step("Present fills the screen, and a clicker steps it from the editor", async () => {
    await classroom.follow("lesson=shortest-route");
    await classroom.button("Present").click();
    await page.waitForFunction(() => document.fullscreenElement);
    await page.locator(".view-lines").click();
    await page.keyboard.press("PageDown");
    await expect(classroom.mark(6, 1)).toHaveText("2");
    await page.keyboard.press("PageUp");
    await expect(classroom.mark(6, 1)).toHaveText("1");

    await classroom.button("Side by side").click();
    await expect(page.getByRole("group", { name: "Call stack" })).toHaveCount(1);
    await classroom.button("Leave").click();
    await expect(page.getByRole("group", { name: "Call stack" })).toHaveCount(2);
  });

  await test.step("Predict's answers follow an edit", async () => {
    await classroom.follow("lesson=shortest-route");
    await classroom.replace("[last.col] + 1", "[last.col] + 5");
    await classroom.button("Predict").click();
    await classroom.choose("Any question", "Its mark");
    await expect(classroom.story).toContainText("What mark will that cell get?");
    await classroom.button("Reveal").click();
    await expect(classroom.story).toContainText("The answer: 7.");
  });
});

test("an exercise fails on a small maze, and passes once it is mended", async ({
  classroom,
  page,
}) => {
  const outcome = strip(page, "Exercise").getByRole("status");
  await classroom.open();
  for (const [title, code, flaw] of [
    ["Fix the alias bug", "shortPath.items = path->items;", "they point to the same block"],
    ["Test the bounds first", "int there = maze", "Reading index -1 of maze"],
    ["Stop entering ties", "here < there", "no shorter than before"],
  ]) {
    await classroom.choose("Learn", title);
    await expect(page.locator(".view-lines")).toContainText(code);
    await classroom.button("Check").click();
    await expect(outcome).toContainText(flaw);
    await expect(outcome).toContainText(/Wrong on this \d×\d maze/);
    await expect(page).toHaveURL(/maze=check-\d+&move=\d+/);
  }
  await classroom.replace("here < there", "here + 1 < there");
  await expect(outcome).toBeEmpty();
  await classroom.button("Check").click();
  await expect(outcome).toContainText(/On room it takes \d{3} calls/, { timeout: 60_000 });
});

import type { Page } from "@playwright/test";
import { expect, test } from "./classroom";

const strip = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

test("a first visit offers the tour, which leads from the first call to the fix", async ({
  classroom,
  page,
}) => {
  await classroom.open();
  await classroom.button("Take the tour").click();
  for (const [title, story] of [
    ["1/10 The first call", "is called for the entry (6,1)"],
    ["2/10 One call for each cell", "(4,1) gets mark 4"],
    ["3/10 A dead end", "(1,4) is a dead end"],
    ["4/10 A refused neighbour", "this way is longer"],
    ["5/10 The first exit", "It is an exit"],
    ["6/10 The save", "belongs to shortPath alone"],
    ["7/10 The joined pointers", "copies the pointer and not the cells"],
    ["8/10 The first overwrite", "also changed shortPath.items[2]"],
    ["9/10 The wrong answer", "ends at (4,5), not at an exit"],
  ]) {
    await expect(strip(page, "Guided tour")).toContainText(title);
    await expect(classroom.story).toContainText(story);
    await classroom.button("Next").click();
  }
  await expect(classroom.button("Side by side")).toHaveAttribute("aria-pressed", "true");
  await classroom.button("Finish").click();

  await classroom.open();
  await expect(classroom.button("Take the tour")).toBeHidden();
});

test("a stop is found on another maze, or said not to happen there", async ({
  classroom,
  page,
}) => {
  await classroom.open("tour=8&maze=jump");
  await expect(classroom.story).toContainText("also changed shortPath.items");
  await classroom.choose("Maze:", /^article/);
  await expect(strip(page, "Guided tour")).toContainText("does not happen with this maze");
  await classroom.button("Show it on loop").click();
  await expect(classroom.story).toContainText("Pushing (5,2)");
});

test("Predict asks, explains, and hides what is to come", async ({ classroom, page }) => {
  await classroom.open("move=8");
  await expect(classroom.button("Exit reached").first()).toBeVisible();
  await classroom.button("Predict").click();
  await expect(classroom.story).toContainText("The call at (1,4) is about to return");
  await expect(classroom.timeline).toHaveAttribute("aria-valuetext", "move 9 / ?");
  await expect(classroom.button("Exit reached")).toHaveCount(0);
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

test("side by side, Predict names its side and accepts what is true of the other", async ({
  classroom,
}) => {
  await classroom.open("lesson=shortest-route&view=compare&move=40&predict=1");
  await expect(classroom.story).toContainText("On the right, in Alias bug: (5,2) is about to");
  await classroom.button("the same 9 cells").click();
  await expect(classroom.story).toContainText("is true of Copy on the left");
  await expect(classroom.story).not.toContainText("✗");
});

test("Predict's answers follow an edit", async ({ classroom }) => {
  await classroom.open();
  await classroom.replace("[last.col] + 1", "[last.col] + 5");
  await classroom.button("Predict").click();
  await classroom.choose("Any question", "Its mark");
  await expect(classroom.story).toContainText("What mark will that cell get?");
  await classroom.button("Reveal").click();
  await expect(classroom.story).toContainText("The answer: 7.");
});

for (const { title, flaw, before, after, alsoFrees, result } of [
  {
    title: "Fix the alias bug",
    flaw: "they point to the same block",
    before: "shortPath.items = path->items;",
    after:
      "shortPath.top = 0; while (shortPath.top < path->top) StackPush(&shortPath, path->items[shortPath.top]);",
    alsoFrees: "free(shortPath.items);",
    result: "On loop it takes 28 calls",
  },
  {
    title: "Test the bounds first",
    flaw: "Reading index -1 of maze",
    before: "int there = maze",
    after: "int there = !Inside(next) ? 0 : maze",
    result: "On loop it takes 28 calls",
  },
  {
    title: "Stop entering ties",
    flaw: "no shorter than before",
    before: "here < there",
    after: "here + 1 < there",
    result: /On room it takes \d{3} calls/,
  },
]) {
  test(`“${title}” fails on a small maze, and passes once mended`, async ({ classroom, page }) => {
    await classroom.open();
    await classroom.choose("Learn", title);
    await expect(page.locator(".view-lines")).toContainText(before);
    const outcome = strip(page, "Exercise").getByRole("status");
    await classroom.button("Check").click();
    await expect(outcome).toContainText(/Wrong on this \d×\d maze/);
    await expect(outcome).toContainText(flaw);
    await expect(page).toHaveURL(/maze=check-\d+&move=\d+/);

    await classroom.replace(before, after);
    if (alsoFrees) await classroom.replace("free(path.items);", `free(path.items); ${alsoFrees}`);
    await expect(outcome).toBeEmpty();
    await classroom.button("Check").click();
    await expect(outcome).toContainText(result, { timeout: 60_000 });
  });
}

test("Present fills the screen, and a clicker steps it from the editor", async ({
  classroom,
  page,
}) => {
  await classroom.open();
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

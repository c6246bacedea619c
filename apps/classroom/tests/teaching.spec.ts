import type { Page } from "@playwright/test";
import { expect, test } from "./classroom";

const strip = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

test("teaching with the tour, Predict and Present", async ({ classroom, page }) => {
  await classroom.open();

  await test.step("a first visit offers the tour, which leads from the first call to the fix", async () => {
    await expect(page.getByRole("note")).toContainText("Learn");
    await classroom.choose("Learn", "Guided tour");
    await expect(strip(page, "Guided tour")).toContainText("1/10 The first call");
    await classroom.button("Step").click();
    await page.keyboard.press("Enter");
    await expect(strip(page, "Guided tour")).toContainText("2/10 One call for each cell");
    await expect(classroom.story).toContainText("(4,1) gets mark 4");
    await classroom.follow("tour=9");
    await expect(classroom.story).toContainText("ends at (4,5), not at an exit");
    await expect(strip(page, "Guided tour")).toContainText("9/10");
    await page.keyboard.press("PageDown");
    await expect(classroom.button("Side by side")).toHaveAttribute("aria-pressed", "true");
    await classroom.button("Finish").click();
    await expect(strip(page, "Guided tour")).toBeHidden();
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
    await classroom.choose("Learn", "Predict");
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
    await classroom.editor.click();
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
    await classroom.choose("Learn", "Predict");
    await classroom.choose("Any question", "Its mark");
    await expect(classroom.story).toContainText("What mark will that cell get?");
    await classroom.button("Reveal").click();
    await expect(classroom.story).toContainText("The answer: 7.");
  });
});

test("a teacher makes a walk-through with a bug, and presents it by clicker", async ({
  classroom,
  page,
}) => {
  const { keyboard } = page;
  const sentence = page.getByRole("textbox", { name: "Sentence" });
  await classroom.open();
  await classroom.choose("Shortest route", /^Factorial$/);
  await expect(classroom.editor).toContainText("Factorial");
  await classroom.button("Step").click();
  await classroom.choose("Learn", "Add stop");
  await expect(sentence).toBeFocused();
  await keyboard.type("The first <b>call</b>.\n");

  await classroom.choose("Learn", "Add a bug");
  await classroom.replace("n * ", "n + ");
  await classroom.button("Side by side").click();
  await classroom.button("End").click();
  await classroom.button("Add stop").click();
  await expect(sentence).toBeFocused();
  await keyboard.type("It adds.");
  await page.getByLabel("Ask first").check();
  await page.getByRole("textbox", { name: "Question" }).fill("What is printed?");
  await classroom.expectAccessible();

  await classroom.button("Present").click();
  await expect(classroom.story).toHaveText("The first <b>call</b>.");
  await expect(classroom.button("Correct")).toHaveAttribute("aria-pressed", "true");
  await keyboard.press("PageDown");
  await expect(classroom.story).toHaveText("What is printed?");
  await keyboard.press("PageDown");
  await expect(classroom.story).toHaveText("It adds.");
  await expect(strip(page, "1. Correct")).toContainText("5! = 120");
  await expect(strip(page, "2. Bug")).toContainText("5! = 15");
});

test("an exercise fails on a small maze, and passes once it is mended", async ({
  classroom,
  page,
}) => {
  const outcome = strip(page, "Exercise").getByRole("status");
  await classroom.open();
  await classroom.choose("Learn", "Stop entering ties");
  await expect(classroom.editor).toContainText("here < there");
  await classroom.button("Check").click();
  await expect(outcome).toContainText(/Wrong on this \d×\d maze.*no shorter than before/);
  await expect(page).toHaveURL(/maze=check-\d+&move=\d+/);
  await classroom.replace("here < there", "here + 1 < there");
  await expect(outcome).toBeEmpty();
  await classroom.button("Check").click();
  await expect(outcome).toContainText(/On room it takes \d{3} calls/, { timeout: 60_000 });
});

import { expect, test } from "./classroom";

test("the first visit: stepping, playing and the alias bug", async ({ classroom, page }) => {
  await test.step("the maze steps before the editor arrives", async () => {
    let deliver = () => {};
    const delivery = new Promise<void>((resolve) => (deliver = resolve));
    await page.route("**/CodeEditor-*", (route) => delivery.then(() => route.continue()));
    await page.goto(classroom.url, { waitUntil: "commit" });
    await expect(classroom.button("Copy")).toHaveAttribute("aria-pressed", "true");
    await expect(classroom.mark(6, 1)).toHaveText("1");
    await page.keyboard.press("ArrowRight");
    await expect(classroom.mark(6, 1)).toHaveText("2");
    await expect(page.locator(".monaco-editor")).toHaveCount(0);
    deliver();
    await expect(classroom.editor).toContainText("GetShortPath");
  });

  await test.step("the opening screen has at most 30 controls", async () => {
    const roles = "button tab slider menuitem checkbox link separator".split(" ");
    const kinds = `button, a[href], input, select, textarea, summary, ${roles.map((role) => `[role=${role}]`)}`;
    await page.keyboard.press("Home");
    await expect(classroom.mark(6, 1)).toHaveText("1");
    const controls = await page.locator(`:is(${kinds}):not(.monaco-editor *):visible`).count();
    expect(controls).toBeGreaterThan(10);
    expect(controls).toBeLessThanOrEqual(30);
    await page.keyboard.press("ArrowRight");
  });

  await test.step("it steps forwards and back", async () => {
    await classroom.button("Step").click();
    await classroom.button("Step").click();
    await expect(classroom.route("path")).toHaveText(["(6,1)", "(5,1)"]);

    await classroom.button("Back").click();
    await page.keyboard.press("ArrowLeft");
    await expect(classroom.route("path")).toHaveText(["(6,1)"]);
    await page.keyboard.press("End");
    await expect(classroom.route("shortPath").last()).toHaveText("(3,6)");
    await classroom.button("Enlarge the output").click();
    await expect(page.getByText("exit: (3,6)").first()).toBeInViewport();
    await classroom.button("Enlarge the output").click();
    await page.keyboard.press("Home");
    await expect(classroom.mark(6, 1)).toHaveText("1");
  });

  await test.step("it plays, pauses and scrubs", async () => {
    await page.keyboard.press("Space");
    await expect(classroom.mark(5, 1)).toHaveText("3");
    await classroom.button("Pause").click();
    await expect(classroom.button("Play")).toBeVisible();
    await classroom.timeline.click();
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", /^2[89]$/);
  });

  await test.step("picking a call shows its line", async () => {
    await classroom.follow("move=3");
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "3");
    await page.getByRole("button", { name: /^main/ }).click();
    await expect(page.locator(".picked-line")).toHaveCount(1);
    await expect(classroom.editor).toContainText("GetShortPath(entry, &path)");
  });

  await test.step("one click shows the bug's line, one more the save, and one more the damage", async () => {
    await classroom.button("Start").click();
    await classroom.button("Alias bug").click();
    const differs = page.getByRole("region", { name: "What differs" });
    for (const text of ["memcpy", "shortPath.items = path->items;", "copies the pointer"])
      await expect(differs.getByText(text)).toBeInViewport({ ratio: 1 });
    await classroom.button("Go to where the route is saved").click();
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "33");
    await classroom.button("Go to where it is damaged").click();
    await expect(classroom.story).toContainText("also changed shortPath.items[2]");
    await classroom.button("Copy").click();
    await expect(differs).toBeHidden();
    await expect(classroom.button("move 41 / 56")).toBeVisible();
  });

  await test.step("switching to the alias keeps the move, and side by side shows the damage", async () => {
    await classroom.follow("move=47");
    await expect(classroom.story).toContainText("tie");
    const saved = await classroom.route("shortPath").allTextContents();

    await classroom.button("Alias bug").click();
    await expect(classroom.route("shortPath")).not.toHaveText(saved);
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "47");

    await classroom.button("Side by side").click();
    await expect(page.getByText("saved route damaged").and(page.locator(":visible"))).toBeVisible();
    await expect(classroom.route("shortPath", 0)).toHaveText(saved);
    await classroom.button("Go to the result").click();
    await classroom.button("Go to where the pointer is copied").click();
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "33");
    await classroom.button("Go to where it is damaged").click();
    await expect(classroom.timeline).not.toHaveAttribute("aria-valuenow", "33");
  });
});

test("editing a lesson", async ({ classroom, page }) => {
  await classroom.open("move=3");

  await test.step("an edit runs by itself, keeps the move, holds for every variant, and can be reset", async () => {
    await expect(classroom.route("path").last()).toHaveText("(4,1)");
    const tryUp = "if (CanEnter(cur, up))";
    await classroom.replace(
      tryUp,
      `if (CanEnter(cur, right)) GetShortPath(right, path);\n${tryUp}`,
    );
    await expect(classroom.route("path")).toHaveText(["(6,1)", "(5,1)", "(5,2)"]);
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "3");
    const edited = await classroom.route("path").allTextContents();

    await classroom.button("Alias bug").click();
    await expect(classroom.route("path")).toHaveText(edited);
    await classroom.button("Reset").click();
    await expect(classroom.route("path").last()).toHaveText("(4,1)");
  });

  await test.step("code that does not compile is explained, shows nothing of the last run, and keeps its place", async () => {
    await classroom.follow("move=40");
    await expect(page.getByText(/exit: \(\d/)).toBeVisible();
    await classroom.replace("StackPop(path);", "StackPop(path) oops;");
    await expect(page.locator(".bar.wrong")).toBeVisible();
    await expect(classroom.story).toContainText(";");
    await expect(page.locator(".squiggly-error")).toHaveCount(1);
    await expect(page.getByText(/exit: \(\d/)).toHaveCount(0);
    await expect(page.getByRole("region", { name: "Call stack" })).not.toContainText(
      "GetShortPath",
    );
    await expect(page.getByText("move 40")).toHaveCount(0);
    await classroom.replace(" oops;", ";");
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "40");
  });

  await test.step("the comments follow the language, and keep an edit", async () => {
    await classroom.replace("StackPop(path);", "StackPop(path) ;");
    await classroom.button("中文").click();
    await expect(classroom.editor).toContainText("StackPop(path) ; // 回溯");
    await classroom.button("English").click();
    await expect(classroom.editor).toContainText("StackPop(path) ; // backtrack");
  });

  await test.step("a run that is stopped at its limit is not cleared of faults", async () => {
    await page.getByRole("tab", { name: "Findings" }).click();
    await expect(page.getByText("No memory fault was found")).toBeVisible();
    // A `while` would get a finding of its own.
    await classroom.replace("PrintMarks();", 'again: printf("%9999d", 0); goto again;');
    await expect(page.getByText("has not been checked to its end")).toBeVisible({
      timeout: 60_000,
    });
  });
});

test("lessons other than the first", async ({ classroom, page }) => {
  await classroom.open();

  await test.step("each lesson opens with what to watch for", async () => {
    for (const [title, pointer] of [
      ["Any route", "No variable holds the route"],
      ["Explicit stack", "The call stack stays flat"],
      ["Breadth first", "The queue is a wavefront"],
      ["Random maze", "The candidates are the walls"],
    ]) {
      await page.getByTitle("Lesson or program").click();
      await page.getByRole("menuitem", { name: title }).click();
      await expect(page.getByRole("note")).toContainText(pointer);
    }
  });

  await test.step("the explicit stack leaves arrows, crosses and stars, and prints its route", async () => {
    await classroom.follow("lesson=explicit-stack&move=end");
    await expect(classroom.mark(1, 1)).toHaveText("☆");
    await expect(classroom.mark(2, 1)).toHaveText("→");
    await expect(classroom.mark(1, 14)).toHaveText("×");
    await expect(classroom.mark(23, 23)).toHaveText("★");
    await expect(page.getByText("directions: down right right")).toBeVisible();
    await expect(page.getByText("cells: (1,1) (2,1) (2,2)")).toBeVisible();
  });

  await test.step("the picture can be enlarged, and gives way to a cell's history", async () => {
    const calls = page.getByRole("region", { name: "Calls and values" });
    await classroom.button("Enlarge the picture").click();
    await expect(calls).toBeHidden();
    await classroom.mark(2, 1).click({ force: true });
    await expect(calls.getByRole("list", { name: "Writes" })).toBeVisible();
  });

  await test.step("breadth first shows its queue, and crosses the open room with a visit a cell", async () => {
    await classroom.follow("lesson=breadth-first&move=4");
    await expect(classroom.route("queue")).toHaveText(["(5,0)", "(6,1)"]);
    await classroom.follow("lesson=breadth-first&tour=5");
    await expect(page.getByText("cells entered")).toHaveText([/ 7,020$/, / 43$/]);
    await expect(page.getByText("route length")).toHaveText([/ 13$/, / 13$/]);
    await expect(classroom.route("route")).toHaveCount(13);
  });

  await test.step("the generator shows its candidates, and one click searches its maze", async () => {
    await classroom.follow("lesson=random-maze&move=41");
    await expect(classroom.mark(3, 5)).toHaveText("?");
    await expect(classroom.route("candidates")).toHaveCount(11);

    await page.getByRole("spinbutton", { name: "Size" }).fill("25");
    await page.keyboard.press("Enter");
    await classroom.button("Search this maze").click();
    await expect(classroom.story).toContainText("FindRoute begins at the entry (1,1)");
    await classroom.button("End").click();
    await expect(classroom.route("path").last()).toHaveText("(23,23)");
  });

  await test.step("side by side takes the lesson and an edit of it, or another lesson", async () => {
    await classroom.follow("maze=room&move=end");
    await classroom.replace("here < there", "here + 1 < there");
    await classroom.button("Side by side").click();
    const sides = page.getByTitle("Choose what runs on this side");
    const put = async (side: number, name: string) => {
      await sides.nth(side).click();
      await page.getByRole("menuitem", { name }).click();
    };
    await put(0, "Copy · original");
    await put(1, "Copy · my edit");
    await expect(page.getByText("cells entered")).toHaveText([/ 7,020$/, / \d{3}$/]);
    await expect(page.getByRole("group", { name: "Lines that differ" })).toHaveText([
      /here < there/,
      /here \+ 1 < there/,
    ]);
    await put(0, "Explicit stack");
    await expect(page.getByText("cells entered")).toHaveText([/ \d\d$/, / \d{3}$/]);
  });
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page speaks the browser's language, and tells an old browser so", async ({
    classroom,
    page,
  }) => {
    await classroom.open();

    await test.step("the page and the comments are in Chinese, until it is switched", async () => {
      await expect(classroom.button("前进")).toBeVisible();
      await expect(classroom.editor).toContainText("回溯");
      await classroom.button("English").click();
      await expect(classroom.button("Step")).toBeVisible();
    });

    await test.step("an old browser gets a message", async () => {
      await page.addInitScript(() => (CSS.supports = () => false));
      await page.reload();
      await expect(page.locator("#too-old")).toContainText("Chrome");
    });
  });
});

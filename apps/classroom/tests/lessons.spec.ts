import { expect, test } from "./classroom";

test("each lesson opens with what to watch for", async ({ classroom, page }) => {
  await classroom.open();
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

test("with no mark, the calls go round in a cycle until the stack overflows", async ({
  classroom,
}) => {
  await classroom.open("lesson=any-route&variant=no-mark&move=12");
  await expect(classroom.story).toContainText("going round in a cycle");
  await classroom.button("End").click();
  await expect(classroom.story).toContainText(/stack.*The cycle is \(3,[56]\) → /i, {
    timeout: 60_000,
  });
});

test("the generator says why each wall is opened or kept, and one click searches its maze", async ({
  classroom,
  page,
}) => {
  await classroom.open("lesson=random-maze&move=41");
  await expect(classroom.mark(3, 5)).toHaveText("?");
  await expect(classroom.route("candidates")).toHaveCount(11);
  await classroom.open("lesson=random-maze&tour=1");
  await expect(classroom.story).toContainText("(1,1) touches no open cell, so it is opened");
  await classroom.button("Next").click();
  await classroom.button("Next").click();
  await expect(classroom.story).toContainText("could close a loop, so it is kept");

  await page.getByRole("spinbutton", { name: "Size" }).fill("25");
  await page.keyboard.press("Enter");
  await classroom.button("Search this maze").click();
  await expect(classroom.story).toContainText("FindRoute begins at the entry (1,1)");
  await classroom.button("End").click();
  await expect(classroom.route("path").last()).toHaveText("(23,23)");
});

test("the explicit stack leaves arrows, crosses and stars, and prints its route", async ({
  classroom,
  page,
}) => {
  await classroom.open("lesson=explicit-stack&move=end");
  await expect(classroom.mark(1, 1)).toHaveText("☆");
  await expect(classroom.mark(2, 1)).toHaveText("→");
  await expect(classroom.mark(1, 14)).toHaveText("×");
  await expect(classroom.mark(23, 23)).toHaveText("★");
  await expect(page.getByText("directions: down right right")).toBeVisible();
  await expect(page.getByText("cells: (1,1) (2,1) (2,2)")).toBeVisible();
  await classroom.open("lesson=explicit-stack&maze=no-route&move=end");
  await expect(classroom.story).toContainText("no route, and there is none");
});

test("breadth first shows its queue, and crosses the open room with a visit a cell", async ({
  classroom,
  page,
}) => {
  await classroom.open("lesson=breadth-first&move=4");
  await expect(classroom.route("queue")).toHaveText(["(5,0)", "(6,1)"]);
  await classroom.open("lesson=breadth-first&tour=5");
  await expect(page.getByText("cells entered")).toHaveText([/ 7,020$/, / 43$/]);
  await expect(page.getByText("route length")).toHaveText([/ 13$/, / 13$/]);
  await expect(classroom.route("route")).toHaveCount(13);
});

test("side by side takes the lesson and an edit of it, or another lesson", async ({
  classroom,
  page,
}) => {
  await classroom.open("maze=room&move=end");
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

test("the comments follow the language, and keep an edit", async ({ classroom, page }) => {
  await classroom.open();
  await classroom.replace("StackPop(path);", "StackPop(path) ;");
  await classroom.button("中文").click();
  await expect(page.locator(".view-lines")).toContainText("StackPop(path) ; // 回溯");
  await classroom.button("English").click();
  await expect(page.locator(".view-lines")).toContainText("StackPop(path) ; // backtrack");
});

import type { Page } from "@playwright/test";
import { expect, test, type Classroom } from "./classroom";
import { dropFiles, pasteOnPage } from "./programs";
import { downloadBy } from "./sharing";

const ROOM = "S....\n.....\n.....\n....E\n";

async function savedMaze(classroom: Classroom) {
  await classroom.page.getByRole("button", { name: /^Maze:/ }).click();
  const item = classroom.page.getByRole("menuitem", { name: "Save the maze" });
  return String((await downloadBy(item)).bytes)
    .trim()
    .split("\n");
}

async function editRoom(classroom: Classroom) {
  await classroom.follow("lesson=breadth-first");
  await pasteOnPage(classroom.page, ROOM);
  await classroom.button("Use this maze").click();
  await classroom.choose(/^Maze:/, "Draw on this maze");
  await expect(classroom.mark(4, 0)).toBeHidden();
}

/** On the board that is uppermost, which has so many columns. */
async function centreOf(page: Page, row: number, col: number, cols = 5) {
  const cells = page.locator("[data-picture=maze] g:has(> path.open, > [data-cell])").last();
  const { x = 0, y = 0, width = 0 } = (await cells.boundingBox()) ?? {};
  return [x + ((col + 0.5) * width) / cols, y + ((row + 0.5) * width) / cols] as const;
}

test.use({ hasTouch: true });

test("drawing a maze", async ({ classroom, page }) => {
  await classroom.open();

  await test.step("walls are painted by mouse, the run follows, and a stroke is undone whole", async () => {
    await editRoom(classroom);
    await classroom.expectAccessible();
    await classroom.button("End").click();
    await page.mouse.move(...(await centreOf(page, 0, 2)));
    await page.mouse.down();
    await page.mouse.move(...(await centreOf(page, 3, 2)));
    await page.mouse.up();
    await expect(classroom.story).toContainText(/no route/i);
    expect(await savedMaze(classroom)).toEqual(["S.#..", "..#..", "..#..", "..#.E"]);

    await classroom.button("Undo").click();
    await classroom.button("Entry").click();
    await page.mouse.click(...(await centreOf(page, 1, 1)));
    await classroom.button("Exits").click();
    await page.mouse.click(...(await centreOf(page, 0, 4)));
    await page.getByLabel("Rows", { exact: true }).fill("5");
    await page.keyboard.press("Enter");
    const saved = await savedMaze(classroom);
    expect(saved.slice(0, 4)).toEqual(["....E", ".S...", ".....", "....E"]);
    expect(saved).toHaveLength(5);
  });

  await test.step("a finger paints a whole stroke", async () => {
    await editRoom(classroom);
    await classroom.button("Walls").tap();
    const device = await page.context().newCDPSession(page);
    for (const row of [0, 1, 3]) {
      const [x, y] = await centreOf(page, row, 3);
      const type = row === 0 ? "touchStart" : "touchMove";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect(await savedMaze(classroom)).toEqual(["S..#.", "...#.", "...#.", "...#E"]);
  });

  await test.step("walls are painted by touch and by keyboard", async () => {
    await editRoom(classroom);
    await classroom.button("Walls").tap();
    await page.touchscreen.tap(...(await centreOf(page, 2, 0)));
    await page.getByLabel("Columns", { exact: true }).focus();
    for (const key of ["Tab", "ArrowRight", "Space", "Shift+ArrowDown"])
      await page.keyboard.press(key);
    expect(await savedMaze(classroom)).toEqual(["S#...", ".#...", "#....", "....E"]);
  });
});

test("getting a maze at random or from a file", async ({ classroom, page }) => {
  await classroom.open();

  await test.step("a random maze is found on which the alias bug shows", async () => {
    await classroom.choose(/^Maze:/, "Make a random maze");
    await page.getByRole("dialog").waitFor();
    await classroom.expectAccessible();
    await classroom.button("Find a maze where the alias bug shows").click();
    await expect(page.getByText("the two variants end differently")).toBeVisible();
    await classroom.button("Another").click();
    await expect(page.getByText("the two variants end differently")).toBeHidden();
    await classroom.button("Find a maze where the alias bug shows").click();
    await expect(page.getByText("the two variants end differently")).toBeVisible();
    await classroom.button("Use this maze").click();
    await classroom.button("End").click();
    await expect(classroom.route("shortPath").last()).toHaveText("(7,7)");
    const right = await classroom.route("shortPath").allTextContents();
    await classroom.button("Alias bug").click();
    await expect(classroom.button("Alias bug")).toHaveAttribute("aria-pressed", "true");
    await expect.poll(() => classroom.route("shortPath").allTextContents()).not.toEqual(right);
  });

  await test.step("a maze file is previewed with what was assumed, which the user corrects", async () => {
    const dialog = page.getByRole("dialog");
    await dropFiles(page, { "empty.txt": "" });
    await expect(dialog.getByRole("status")).toContainText("is empty");
    await dropFiles(page, { "maze.xlsx": Uint8Array.of(0x50, 0x4b, 3, 4, 0xff) });
    await expect(dialog.getByRole("status")).toContainText("save it as CSV");
    await dropFiles(page, { "ragged.txt": "0 1 0\n0 0\n1 1 0\n" });
    await expect(dialog.getByRole("status")).toContainText(/line 2/i);
    await expect(classroom.button("Use this maze")).toBeDisabled();

    const chooser = page.waitForEvent("filechooser");
    await classroom.button("Choose a file…").click();
    const buffer = Buffer.from("\ufeffLab 3\r\n0,1,0\r\n0,0,0\r\n1,1,0\r\n");
    await (await chooser).setFiles({ name: "maze.csv", mimeType: "text/csv", buffer });
    await expect(dialog.getByRole("status")).toContainText(/3 rows and 3 columns.*wall.*entry/is);
    await classroom.button("1").click();
    await classroom.button("★ exit").click();
    await page.mouse.click(...(await centreOf(page, 0, 2, 3)));
    await classroom.button("Use this maze").click();
    expect(await savedMaze(classroom)).toEqual(["S#E", "...", "##."]);
  });
});

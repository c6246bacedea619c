import { readFileSync } from "node:fs";
import { expect, test, type Classroom } from "./classroom";
import { openProgram } from "./programs";

const PROGRAMS = new URL("../../../packages/scene/programs/", import.meta.url);

const open = (classroom: Classroom, name: string) =>
  openProgram(classroom, {
    [name.replace("/", "-")]: readFileSync(new URL(name, PROGRAMS), "utf8"),
  });

test("a student's maze and both its stacks appear with no set-up", async ({ classroom, page }) => {
  await open(classroom, "rising-marks.c");
  await expect(classroom.story).toContainText("explore is called for the entry (0,0)");
  await classroom.button("Step").click();
  await expect(classroom.route("walked")).toHaveText(["(0,0)"]);
  await classroom.button("End").click();
  await expect(classroom.route("kept")).toHaveCount(10);
  await expect(classroom.mark(4, 5)).toHaveText("11");
  await expect(page.locator(".verdict")).toContainText("✓");
});

test("a correction shows at once, outlasts a reload, and can be taken back", async ({
  classroom,
  page,
}) => {
  await open(classroom, "best-of-all-routes.c");
  await classroom.button("Read from…").click();
  const frontier = page.getByLabel("Route or queue");
  await expect(frontier.locator(":checked")).toHaveText("path[len], a stack");
  await frontier.selectOption({ label: "the calls of dfs" });
  await expect(page.getByRole("dialog")).toContainText("Your choices are kept");
  await classroom.button("Close").click();
  await expect(page.getByRole("list", { name: "route", exact: true })).toBeVisible();

  await page.reload();
  await classroom.button("Read from…").click();
  await expect(frontier.locator(":checked")).toHaveText("the calls of dfs");
  await classroom.button("Work it out again").click();
  await expect(frontier.locator(":checked")).toHaveText("path[len], a stack");
});

test("a program with no maze leads with its memory, and can be given one", async ({
  classroom,
  page,
}) => {
  await open(classroom, "none/cheapest-path.c");
  await expect(page.getByRole("tab", { name: "Memory" })).toHaveAttribute("aria-selected", "true");
  await page.getByRole("tab", { name: "Maze" }).click();
  await classroom.button("Set up…").click();
  await page.getByLabel("Search", { exact: true }).selectOption({ label: "cheapest" });
  await expect(page.getByLabel("Grid", { exact: true })).toHaveText("cost");
  await classroom.button("Close").click();
  await expect(page.getByRole("img", { name: /^Maze of 4 rows and 4 columns/ })).toBeVisible();
});

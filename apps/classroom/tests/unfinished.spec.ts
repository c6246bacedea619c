import { expect, test } from "./classroom";

test("code that does not compile shows nothing of the last run, and keeps its place", async ({
  classroom,
  page,
}) => {
  await classroom.open("move=40");
  await expect(page.getByText(/exit: \(\d/)).toBeVisible();
  await classroom.replace("StackPop(path);", "StackPop(path) oops;");
  await expect(page.locator(".bar.wrong")).toBeVisible();
  await expect(page.getByText(/exit: \(\d/)).toHaveCount(0);
  await expect(page.getByRole("region", { name: "Call stack" })).not.toContainText("GetShortPath");
  await expect(page.getByText("move 40")).toHaveCount(0);
  await classroom.replace(" oops;", ";");
  await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "40");
});

test("a run that is stopped at its limit is not cleared of faults", async ({ classroom, page }) => {
  await classroom.open();
  await page.getByRole("tab", { name: "Findings" }).click();
  await expect(page.getByText("Nothing was found wrong")).toBeVisible();
  // A `while` would get a finding of its own.
  await classroom.replace("PrintMarks();", 'again: printf("%9999d", 0); goto again;');
  await expect(page.getByText("has not been checked to its end")).toBeVisible({ timeout: 60_000 });
});

import type { Page } from "@playwright/test";
import { expect, test } from "./classroom";
import { signLesson } from "./sharing";

/** The engine's is the first to start. Monaco has one too. */
const engineOf = (page: Page) => page.workers()[0];

test("a worker that fails is replaced, and the work and the place are kept", async ({
  classroom,
  page,
}) => {
  await classroom.open("move=47");
  const worker = engineOf(page);
  await signLesson(classroom, "kept");
  await expect(page.getByText("kept: (3,6)")).toBeVisible();
  const closed = new Promise((resolve) => worker.once("close", resolve));
  await worker.evaluate(() => void setTimeout(() => reportError(new Error("out of luck")), 100));
  await closed;

  await classroom.button("Move").click();
  await expect(page.getByText(/out of luck.*another was started/)).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/move=48/);
  await expect(page.getByText("kept: (3,6)")).toBeVisible();
});

test("so is one that falls silent", async ({ classroom, page }) => {
  await page.clock.install();
  await classroom.open("move=47");
  const worker = engineOf(page);
  const closed = new Promise((resolve) => worker.once("close", resolve));
  await worker.evaluate(() => void setTimeout(close, 100));
  await closed;

  await classroom.button("End").click();
  await page.clock.runFor(50_000);
  await expect(page.getByText(/no longer answers.*another was started/)).toBeVisible();
  await classroom.button("End").click();
  await expect(page).toHaveURL(/move=end/);
});

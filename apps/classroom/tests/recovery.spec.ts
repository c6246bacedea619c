import type { Page } from "@playwright/test";
import { Classroom, expect, test } from "./classroom";
import { dropFiles, openProgram } from "./programs";
import { savedFromShare, signLesson } from "./sharing";

/** Monaco has a worker too. */
function engineOf(page: Page) {
  const [engine] = page.workers().filter((worker) => /\/worker-[^/]+$/.test(worker.url()));
  return engine;
}

test("the engine's worker is replaced", async ({ classroom, page }) => {
  await page.clock.install();
  await classroom.open("move=47");

  await test.step("when it fails, and the work and the place are kept", async () => {
    const worker = engineOf(page);
    await signLesson(classroom, "kept");
    await expect(page.getByText("kept: (3,6)")).toBeVisible();
    const closed = new Promise((resolve) => worker.once("close", resolve));
    await worker.evaluate(() => void setTimeout(() => reportError(new Error("out of luck")), 100));
    await closed;

    await classroom.stepBy("move");
    await expect(page.getByText(/out of luck.*another was started/)).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await expect(page).toHaveURL(/move=48/);
    await expect(page.getByText("kept: (3,6)")).toBeVisible();
  });

  await test.step("when it falls silent", async () => {
    // A page replaces its worker only once for each program.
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
});

/** Requests fail as they do when the server has stopped, until the result is called. */
async function stopServer(page: Page, requests = "**/*") {
  await page.context().route(requests, (route) => route.abort("connectionrefused"));
  return () => page.context().unroute(requests);
}

// The browser logs each failed request, so this test does without the fixture that forbids that.
test("the server stops", async ({ page, url }) => {
  const classroom = new Classroom(page, url);

  await test.step("without its server the page saves and debugs, and C++ waits for the server", async () => {
    await classroom.open("move=47");
    await signLesson(classroom, "kept");
    // The handles between the panes appear once the late parts are here.
    await page.getByRole("separator").first().waitFor();
    const startServer = await stopServer(page);
    expect(String((await savedFromShare(page, "Save the project")).bytes)).toContain("kept: ");
    await classroom.choose("Shortest route", /factorial/i);
    await classroom.button("End").click();
    await expect(classroom.output).toContainText("Fib(5) = 5");

    await expect(page).toHaveURL(/lesson=factorial/);
    const before = page.url();
    await dropFiles(page, {
      "late.cpp": '#include <iostream>\nint main() { std::cout << "late"; }',
    });
    await expect(page.getByRole("alert").filter({ hasText: "could not be loaded" })).toBeVisible();
    await classroom.button("Try again").click();
    await expect(page.getByText("still does not answer")).toBeVisible();
    // The address follows a moment later, and a reload opens what it names.
    await expect(page).not.toHaveURL(before);
    await startServer();
    await Promise.all([page.waitForEvent("load"), classroom.button("Try again").click()]);
    await classroom.button("End").click();
    await expect(classroom.output).toContainText("late");
  });

  await test.step("the editor and the terminal say so when they cannot be loaded", async () => {
    const problems = page.getByRole("alert").filter({ hasText: "could not be loaded" });
    const startServer = await stopServer(page, "**/{CodeEditor,rewinding-screen}*");
    await classroom.open();
    await openProgram(classroom, {
      "green.c": '#include <stdio.h>\nint main() { puts("\\033[32mgreen"); }',
    });
    await expect(problems).toHaveCount(2);
    await startServer();
    await Promise.all([page.waitForEvent("load"), classroom.button("Try again").first().click()]);
    await expect(classroom.editor).toContainText("puts");
    await classroom.button("End").click();
    await expect(classroom.output).toContainText("green");
    await expect(problems).toHaveCount(0);
  });
});

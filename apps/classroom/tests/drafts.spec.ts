import { Classroom, expect, test } from "./classroom";
import { openProgram } from "./programs";
import { signLesson, untilStored } from "./sharing";

test("two tabs keep each other's work", async ({ classroom, page, context, url }) => {
  const second = new Classroom(await context.newPage(), url);
  await second.open("move=47");
  await classroom.open("move=47");
  await signLesson(classroom, "first");
  await expect(second.page.getByText("first: (3,6)")).toBeVisible();
  await second.replace("// backtrack", "// second");
  await untilStored(page, "// second");
  await openProgram(second, { "one.c": "int main() { return 1; }" });
  await openProgram(classroom, { "two.c": "int main() { return 2; }" });
  await second.page.close();

  await classroom.open("move=47");
  await classroom.button("Show my changes").click();
  await expect(page.getByText("first: (3,6)")).toBeVisible();
  await expect(classroom.editor).toContainText("// second");
  await classroom.choose("Shortest route", /^one$/);
  await expect(classroom.editor).toContainText("return 1");
  await classroom.choose(/^one$/, /^two$/);
  await expect(classroom.editor).toContainText("return 2");
});

test("what the browser stores, and what it refuses to", async ({ classroom, page }) => {
  await classroom.open();

  await test.step("an edit and a maze survive a change of lesson and an immediate reload", async () => {
    await classroom.choose(/^Maze:/, "Make a random maze");
    await classroom.button("Use this maze").click();
    await signLesson(classroom, "kept");
    await page.reload();
    await classroom.choose("Shortest route", "Any route");
    await classroom.choose("Any route", "Shortest route");
    await classroom.choose(/^Maze:/, "my maze");
    await classroom.button("End").click();
    await expect(classroom.route("shortPath").last()).toHaveText("(7,7)");
    // Output holds only the lines in sight, and it shows the last ones first.
    await expect(classroom.output).toContainText("<- entry");
    await classroom.output.evaluate((lines) => lines.scrollTo(0, 0));
    await expect(classroom.output).toContainText("kept: (7,7)");
  });

  await test.step("a browser that is full says so, until there is room again", async () => {
    await page.evaluate(() => {
      for (let size = 2 ** 23; size > 16; size /= 2) {
        try {
          localStorage.setItem(`filler${size}`, "x".repeat(size));
        } catch {
          // A smaller one may still fit.
        }
      }
    });
    await classroom.replace('"kept: ', `"first${"!".repeat(99)}: `);
    await expect(page.getByText("cannot store your changes")).toBeVisible();
    await page.evaluate(() => localStorage.clear());
    await classroom.replace("// backtrack", "// second");
    await expect(page.getByText("cannot store your changes")).toBeHidden();
    await untilStored(page, "first");
  });

  await test.step("a browser that forbids storage says so, and the page still works", async () => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      }),
    );
    await classroom.open("move=47");
    await signLesson(classroom, "unsaved");
    await expect(page.getByText("cannot store your changes")).toBeVisible();
    const asked = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asked).dismiss();
    await expect(page.getByText("unsaved: (3,6)")).toBeVisible();
  });
});

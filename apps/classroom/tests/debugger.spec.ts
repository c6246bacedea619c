import type { Page } from "@playwright/test";
import { expect, test, type Classroom } from "./classroom";
import { openProgram } from "./programs";

const FIB = `int calls;
int fib(int n) {
  calls++;
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}
int main(void) {
  int answer = fib(5);
  return answer;
}`;

const line = (page: Page, text: string) => page.locator(".view-line", { hasText: text });
const value = (page: Page, name: string) =>
  page
    .getByRole("treeitem")
    .filter({ has: page.getByText(name, { exact: true }) })
    .locator(".value");
const writes = (page: Page) => page.getByRole("list", { name: "Writes" }).getByRole("button");

async function expectOn(page: Page, text: string) {
  const topOf = async (selector: ReturnType<Page["locator"]>) => (await selector.boundingBox())?.y;
  const highlight = page.locator(".current-line-shown").first();
  await expect
    .poll(async () => ((await topOf(highlight)) ?? NaN) - ((await topOf(line(page, text))) ?? NaN))
    .toBe(0);
}

async function clickGutter(page: Page, text: string, button: "left" | "right" = "left") {
  // Hovering waits until the line has come to rest.
  await line(page, text).hover();
  const [row, editor] = [
    await line(page, text).boundingBox(),
    await page.locator(".monaco-editor").first().boundingBox(),
  ];
  await page.mouse.click((editor?.x ?? 0) + 9, (row?.y ?? 0) + 9, { button });
}

async function openC(classroom: Classroom, text: string) {
  await openProgram(classroom, { "main.c": text });
  await expect(line(classroom.page, text.slice(0, text.indexOf("\n")))).toBeVisible();
  await classroom.showTab("Values");
}

test("the panes of a lesson lead to each other", async ({ classroom, page }) => {
  await classroom.open("variant=alias");

  await test.step("from the wrong cell to the push that overwrote it and the line that joined the pointers, by clicks", async () => {
    await classroom.button("End").click();
    await page.locator("[data-picture=routes] .look-wrong").first().click();

    await writes(page).and(page.locator("[aria-current]")).click();
    await expectOn(page, "s->items[s->top++] = cell");

    await classroom.button("shortPath.items").click();
    await writes(page).filter({ hasText: "shortPath.items = path->items" }).click();
    await expectOn(page, "shortPath.items = path->items");
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "33");
  });

  await test.step("the memory diagram shows the shared block", async () => {
    await classroom.follow("variant=alias&move=47");
    await classroom.showTab("Memory");
    await expect(page.locator("[data-picture=memory] .block.shared")).toHaveCount(1);
    await expect(page.locator("[data-picture=memory] .arrow.shared")).toHaveCount(2);
  });

  await test.step("a bookmark, a line of output and a finding each lead to their step", async () => {
    await classroom.follow("variant=alias&move=12");
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "12");
    await page.keyboard.press("b");
    await classroom.button("End").click();
    await classroom.showTab("Output");
    await page.getByRole("group", { name: "Output" }).hover();
    await page.mouse.wheel(0, -1000);
    await page.getByRole("button", { name: "exit: (3,6)" }).first().click();
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "33");
    await classroom.choose(/^move \d/, "Bookmark");
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "12");
    await page.getByRole("tab", { name: /^Findings/ }).click();
    await page.getByRole("list", { name: "Findings" }).getByRole("button").last().click();
    await expectOn(page, "shortPath.items = path->items");
  });

  await test.step("the call tree and the maze light each other, and a click jumps", async () => {
    await classroom.follow("move=56");
    await classroom.showTab("Call tree");
    const calls = page.locator("[data-picture=call-tree] .call");
    await expect(calls).toHaveCount(29);
    await expect(calls.and(page.locator(".found")).filter({ hasText: "★" })).toHaveCount(1);

    await classroom.mark(5, 2).hover({ force: true });
    await expect(calls.and(page.locator(".lit")).locator(".label")).toHaveText(["(5,2)", "(5,2)"]);
    await calls.nth(3).hover();
    await expect(page.locator("[data-picture=maze] .picked")).toHaveCount(1);
    await calls.nth(3).click();
    await expect(calls).toHaveCount(4);
  });

  await test.step("a maze cell has a history, and can stop the run when it changes", async () => {
    await classroom.follow("move=41");
    await expect(classroom.mark(5, 2)).toHaveText("4");
    await classroom.mark(5, 2).click({ force: true });
    await classroom.button("Start").click();
    await expect(writes(page).locator(".value")).toHaveText(["1", "16", "4"]);
    await page.getByLabel("Break on change").check();
    await classroom.button("Continue").click();
    await expect(classroom.mark(5, 2)).toHaveText("16");
    await classroom.button("Continue").click();
    await expect(classroom.mark(5, 2)).toHaveText("4");
    await classroom.button("Reverse Continue").click();
    await expect(classroom.mark(5, 2)).toHaveText("16");
  });

  await test.step("a pane keeps its size through a reload", async () => {
    const handle = page.locator("[role=separator][data-orientation=horizontal]").first();
    const { x = 0, y = 0 } = (await handle.boundingBox()) ?? {};
    await page.mouse.move(x + 2, y + 100);
    await page.mouse.down();
    await page.mouse.move(x - 100, y + 100, { steps: 3 });
    await page.mouse.up();
    const stored = () => page.evaluate(() => localStorage.getItem("mazestep.columns"));
    await expect.poll(stored).toMatch(/"wide":\[30\./);
    await page.reload();
    expect((await handle.boundingBox())?.x).toBeLessThan(x - 90);
  });
});

test("debugging a program of one's own", async ({ classroom, page }) => {
  await classroom.open();

  await test.step("VS Code's keys step into, over and out, and with Alt in reverse", async () => {
    await openC(classroom, FIB);
    for (const [key, text] of [
      ["F11", "int answer"],
      ["F10", "return answer"],
      ["Alt+F10", "int answer"],
      ["F11", "calls++"],
      ["F10", "if (n < 2)"],
      ["Alt+Shift+F11", "int answer"],
      ["F11", "calls++"],
      ["Shift+F11", "int answer"],
    ]) {
      await page.keyboard.press(key);
      await expectOn(page, text);
    }
    await expect(page.locator(".notes .effect")).toHaveText("fib → 5");
    await expect(value(page, "answer")).toHaveText("uninitialised");
    await line(page, "if (n < 2)").click();
    await page.keyboard.press("Control+Alt+F10");
    await expect(classroom.story).toContainText("Line 4 is about to run: n < 2");
    await expect(value(page, "n")).toHaveText("1");

    await page.keyboard.press("Escape");
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Alt+Shift+F11");
    await page.keyboard.press("Escape");
  });

  await test.step("a breakpoint takes a condition, and follows its line through an edit", async () => {
    const storedPlace = () => page.evaluate(() => JSON.stringify(history.state));
    await classroom.button("Start").click();
    await expect.poll(storedPlace).not.toContain("part");
    await clickGutter(page, "calls++", "right");
    await page.getByLabel("Condition").fill("m == 0");
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("m");
    await page.getByLabel("Condition").fill("n == 0");
    await classroom.button("Close").click();

    await classroom.replace("int calls;", "int calls;\nint unused;\n");
    await expect(value(page, "unused")).toHaveText("0");
    await page.keyboard.press("F5");
    await expectOn(page, "calls++");
    await expect(value(page, "calls")).toHaveText("5");
    await expect(page.locator(".about-to-run")).toBeVisible();

    await expect.poll(storedPlace).toContain("part");
    await page.reload();
    await expect(classroom.story).toContainText("Line 5 is about to run: calls++;");
    await expect(value(page, "calls")).toHaveText("5");

    await clickGutter(page, "calls++");
    await page.keyboard.press("F5");
    await expect(value(page, "calls")).toHaveText("15");
  });

  await test.step("values show in a watch and in a hover, as text", async () => {
    await openC(classroom, 'char *text = "<b>[a](b)</b>";\nint main(void) { return 0; }');
    await page.getByLabel("Watch an expression").fill("text[1] + 1");
    await page.keyboard.press("Enter");
    await expect(value(page, "text[1] + 1")).toHaveText("99");
    await line(page, "char *text").hover({ position: { x: 62, y: 9 } });
    await expect(page.locator(".monaco-hover:visible")).toContainText('"<b>[a](b)</b>"');
  });
});

test("very large runs", async ({ classroom, page }) => {
  await classroom.open();

  for (const [what, source] of [
    [
      "100,000 frames",
      "int down(int n) {\nif (n == 0)\nreturn 0;\nreturn down(n - 1);\n}\nint main(void) { return down(99999); }",
    ],
    [
      "a 1,000 by 1,000 array",
      "int big[1000][1000];\nint main(void) {\nfor (int i = 0; i < 1000000; i++) big[i / 1000][i % 1000] = i;\nreturn 0;\n}",
    ],
    [
      "five million calls",
      "int fib(int n) {\nreturn n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\nint main(void) {\nfib(32);\nreturn 0;\n}",
    ],
  ]) {
    await test.step(`with ${what}, each pane draws only a screenful`, async () => {
      await openC(classroom, source);
      await clickGutter(page, "return 0");
      await classroom.button("Continue").click();
      await expectOn(page, "return 0");
      await page.getByRole("treeitem").last().locator(".name").click();
      for (const [name, picture] of [
        ["Memory", "memory"],
        ["Call tree", "call-tree"],
      ]) {
        await classroom.showTab(name);
        await expect(page.locator(`[data-picture=${picture}] text`).first()).toBeAttached({
          timeout: 60_000,
        });
        await classroom.button("Back").click();
        expect(await page.locator("main *").count()).toBeLessThan(4000);
      }
    });
  }

  await test.step("a long search can be cancelled", async () => {
    await openC(classroom, "int main(void) {\nfor (unsigned i = 0;;)\ni++;\n}");
    await clickGutter(page, "i++", "right");
    await page.getByLabel("Condition").fill("i == -1");
    await classroom.button("Close").click();
    await classroom.button("Continue").click();
    await classroom.button("Cancel").click();
    await expect(classroom.button("Cancel")).toBeHidden();
    await classroom.button("Step").click();
    await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "2");
  });
});

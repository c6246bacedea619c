import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./classroom";
import { dropFiles, openProgram, pasteOnPage } from "./programs";
import { inShareDialog, savedFromShare, sharedFragment, signLesson } from "./sharing";
import { storedDrafts, untilStored } from "./sharing";

test("sharing by link and by file", async ({ classroom, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));

  await test.step("a link holds the edits, the view and the position, and leaves nothing behind", async () => {
    await classroom.open("variant=alias&move=47");
    await signLesson(classroom, "sent");
    await expect(classroom.output).toContainText("sent: (3,6)");
    await classroom.stepBy("line");
    const before = await classroom.story.innerText();
    await page.keyboard.press("ArrowRight");
    await expect(classroom.story).not.toHaveText(before);
    await page.getByRole("tab", { name: "Memory" }).click();
    const fragment = await sharedFragment(page);
    const story = await classroom.story.innerText();
    await untilStored(page, "sent");
    await page.evaluate(() => localStorage.clear());

    await classroom.open(fragment);
    await expect(classroom.output).toContainText("sent: (3,6)");
    await expect(classroom.story).toHaveText(story);
    await expect(classroom.button("by line")).toBeVisible();
    await expect(page.getByRole("tab", { name: "Memory", selected: true })).toBeVisible();
    await classroom.button("Copy").click();
    await page.waitForFunction(() => history.state?.choice.variant === "copy");
    await page.reload();
    await expect(classroom.button("Copy")).toHaveAttribute("aria-pressed", "true");
    await expect(classroom.output).toContainText("sent: (3,6)");
    expect(page.url()).toContain(fragment);
    expect(await storedDrafts(page)).toEqual([]);
  });

  await test.step("a change to what a link opened makes a copy, which the menu lists and deletes", async () => {
    await page.getByRole("tab", { name: "main.c" }).click();
    await classroom.replace('"sent: ', '"theirs: ');
    await expect(page).toHaveURL(/draft=/);
    await classroom.choose("Shortest route", "Any route");
    await classroom.choose("Any route", "(shared)");
    await expect(classroom.output).toContainText("theirs: (3,6)");
    await classroom.choose("Shortest route", "Delete this shared copy");
    await untilStored(page, '"isDeleted":true');
  });

  await test.step("Copy needs no clipboard API, and says Copied only if it has", async () => {
    await classroom.follow("move=47");
    await inShareDialog(page, async (dialog) => {
      await dialog.getByRole("button", { name: "Copy" }).click();
      await expect(dialog.getByRole("button", { name: "Copied" })).toBeFocused();
      await page.evaluate(() => (document.execCommand = () => false));
      await dialog.getByRole("button", { name: /^Cop/ }).click();
      await expect(dialog.getByRole("alert")).toContainText("press Ctrl+C");
      await expect(dialog.getByRole("button", { name: "Copied" })).toBeHidden();
    });
    await page.keyboard.press("Control+v");
    await expect(page).toHaveURL(/link=/);
  });

  await test.step("a program goes by link and by file, and a link may be pasted onto any page", async () => {
    await openProgram(classroom, {
      "hello.c": '#include <stdio.h>\nint main() { puts("hi there"); }',
    });
    await classroom.button("End").click();
    await expect(classroom.output).toContainText("hi there");
    const fragment = await sharedFragment(page);
    const { name, bytes } = await savedFromShare(page, "Save the project");
    expect(name).toBe("hello.mazestep");

    await classroom.follow("lesson=shortest-route");
    await expect(classroom.mark(6, 1)).toBeVisible();
    // The second time, the link is the address already.
    for (let time = 0; time < 2; time++) {
      await pasteOnPage(page, `file:///E:/mazestep.html#${fragment}`);
      await expect(classroom.output).toContainText("hi there");
      await classroom.button("Start").click();
      await expect(page.getByText("hi there", { exact: true })).toBeHidden();
    }

    await classroom.open();
    await dropFiles(page, { [name]: bytes });
    await expect(classroom.button("hello 2")).toBeVisible();
    await expect(classroom.output).toContainText("hi there");
  });

  await test.step("a link that is cut off says so, over a page that works", async () => {
    await classroom.open((await sharedFragment(page)).slice(0, -20));
    await expect(page.getByRole("alert").filter({ hasText: "cut off" })).toBeVisible();
  });
});

test("an embedded page is bare, keeps its changes, and leads to the whole page", async ({
  classroom,
  page,
}) => {
  await classroom.open("move=47");
  await signLesson(classroom, "mine");
  await untilStored(page, "mine");
  const html = await inShareDialog(page, async (dialog) => {
    await dialog.getByLabel("As an iframe").check();
    return dialog.getByRole("textbox").inputValue();
  });
  const course = test.info().outputPath("course.html");
  writeFileSync(course, html);
  await page.goto(pathToFileURL(course).href);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("group", { name: "Output" })).toContainText("mine: (3,6)");
  await expect(frame.getByRole("button", { name: "Shortest route" })).toBeHidden();

  await frame.locator(".view-line").first().waitFor();
  await frame.locator(".view-lines").click();
  await page.keyboard.press("F9");
  await expect(frame.locator(".breakpoint")).toHaveCount(1);
  await page.frames()[1].waitForFunction(() => history.state?.changes);
  await page.goto("about:blank");
  await page.goBack();
  await expect(frame.getByText("changes that you made here before")).toBeVisible();
  await expect(frame.getByRole("group", { name: "Output" })).toContainText("mine: (3,6)");

  const opened = page.context().waitForEvent("page");
  await frame.getByRole("button", { name: "Open in mazestep" }).click();
  await expect(
    (await opened).getByRole("button", { name: "Shortest route (shared)" }),
  ).toBeVisible();
});

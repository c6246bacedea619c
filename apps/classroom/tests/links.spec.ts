import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, test } from "./classroom";
import { dropFiles, openProgram, outputOf, pasteOnPage } from "./programs";
import { editorOf, inShareDialog, savedFromShare, sharedFragment, signLesson } from "./sharing";
import { storedDrafts, untilStored } from "./sharing";

const fixture = (name: string) =>
  readFileSync(
    new URL(`../../../packages/project/src/stored/fixtures/${name}`, import.meta.url),
    "utf8",
  );

const savedProject = async (page: Page) =>
  JSON.parse(String((await savedFromShare(page, "Save the project")).bytes));

test("a link holds the edits, the view and the position, and leaves nothing behind", async ({
  classroom,
  page,
}) => {
  await classroom.open("variant=alias&move=47");
  await signLesson(classroom, "sent");
  await expect(outputOf(page)).toContainText("sent: (3,6)");
  await classroom.button("Line").click();
  await page.keyboard.press("ArrowRight");
  await page.getByRole("tab", { name: "Memory" }).click();
  const fragment = await sharedFragment(page);
  const story = await classroom.story.innerText();
  await untilStored(page, "sent");
  await page.evaluate(() => localStorage.clear());

  await classroom.open(fragment);
  await expect(outputOf(page)).toContainText("sent: (3,6)");
  await expect(classroom.story).toHaveText(story);
  await expect(classroom.button("Line")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("tab", { name: "Memory", selected: true })).toBeVisible();
  await classroom.button("Copy").click();
  await page.waitForFunction(() => history.state?.choice.variant === "copy");
  await page.reload();
  await expect(classroom.button("Copy")).toHaveAttribute("aria-pressed", "true");
  expect(page.url()).toContain(fragment);
  expect(await storedDrafts(page)).toEqual([]);
});

test("Copy needs no clipboard API, and says Copied only if it has", async ({ classroom, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await classroom.open("move=47");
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

test("a link and a file of format 1 open whole, and are shared again as they came", async ({
  classroom,
  page,
}) => {
  const original = JSON.parse(fixture("1-lesson.mazestep"));
  const expectWhole = async () => {
    await expect(classroom.route("path", 1).last()).toBeVisible();
    const { marks, view, lesson } = await savedProject(page);
    expect({ marks, view, maze: lesson.maze, choice: lesson.choice }).toEqual({
      marks: original.marks,
      view: original.view,
      maze: original.lesson.maze,
      choice: original.lesson.choice,
    });
    expect(lesson.sources).toEqual(original.lesson.sources);
  };
  await classroom.open(`link=${fixture("1-lesson.link").trim()}`);
  await expectWhole();
  await classroom.open();
  await dropFiles(page, {
    "renamed by mail.txt": `\ufeff${fixture("1-lesson.mazestep").replaceAll("\n", "\r\n")}`,
  });
  await expectWhole();
});

test("editing what a link opened makes a copy, and the user's draft stays", async ({
  classroom,
  page,
}) => {
  await classroom.open("move=end");
  const fragment = await sharedFragment(page);
  await signLesson(classroom, "mine");
  await untilStored(page, "mine");

  await classroom.open(fragment);
  await expect(outputOf(page)).not.toContainText("mine");
  await signLesson(classroom, "theirs");
  await expect(page).toHaveURL(/draft=/);
  await page.reload();
  await expect(editorOf(page)).toBeVisible();
  expect(JSON.stringify(await savedProject(page))).toContain("theirs: ");

  await classroom.open("move=47");
  await expect(outputOf(page)).toContainText("exit: (3,6)");
  await classroom.button("Show my changes").click();
  await expect(outputOf(page)).toContainText("mine: (3,6)");
  await classroom.choose("Shortest route", "(shared)");
  await classroom.choose("Shortest route", "Delete this shared copy");
  await untilStored(page, '"isDeleted":true');
  await untilStored(page, "mine");
});

test("a program goes by link and by file, and a link may be pasted onto any page", async ({
  classroom,
  page,
}) => {
  await openProgram(classroom, {
    "hello.c": '#include <stdio.h>\nint main() { puts("hi there"); }',
  });
  await classroom.button("End").click();
  await expect(outputOf(page)).toContainText("hi there");
  const fragment = await sharedFragment(page);
  const { name, bytes } = await savedFromShare(page, "Save the project");
  expect(name).toBe("hello.mazestep");

  await classroom.open();
  await pasteOnPage(page, `file:///E:/mazestep.html#${fragment}`);
  await expect(outputOf(page)).toContainText("hi there");

  await classroom.open();
  await dropFiles(page, { [name]: bytes });
  await expect(classroom.button("hello 2")).toBeVisible();
  await expect(outputOf(page)).toContainText("hi there");
});

test("a link or file that cannot be opened says why, over a page that works", async ({
  classroom,
  page,
}) => {
  const bomb = deflateSync(new Uint8Array(40 * 2 ** 20)).toString("base64url");
  for (const [fragment, message] of [
    [`link=${fixture("1-lesson.link").slice(0, 2000)}`, "cut off"],
    [`link=1.${bomb}`, "too large"],
    ["link=2.abc", "newer mazestep"],
    ["draft=constructor", "this browser does not have"],
  ]) {
    await classroom.open(fragment);
    await expect(page.getByRole("alert").filter({ hasText: message })).toBeVisible();
  }
  await dropFiles(page, { "half.mazestep": fixture("1-lesson.mazestep").slice(0, 900) });
  await expect(page.getByText("half.mazestep is damaged: it is cut off at line")).toBeVisible();
});

test("an embedded page is bare, ignores drafts, and leads to the whole page", async ({
  classroom,
  page,
}) => {
  await classroom.open("move=47");
  await signLesson(classroom, "mine");
  await untilStored(page, "mine");
  await classroom.open("embed=1&move=47");
  await expect(outputOf(page)).toContainText("exit: (3,6)");

  await classroom.open("move=47");
  await classroom.button("Show my changes").click();
  await expect(outputOf(page)).toContainText("mine: (3,6)");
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

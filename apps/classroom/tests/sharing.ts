import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect, type Classroom } from "./classroom";

/** Makes a change that the lesson's output shows. */
export const signLesson = (classroom: Classroom, word: string) =>
  classroom.replace('"exit: ', `"${word}: `);

export async function inShareDialog<Result>(page: Page, act: (dialog: Locator) => Promise<Result>) {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const result = await act(page.getByRole("dialog"));
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  return result;
}

/** The part of the link after `#`. */
export const sharedFragment = (page: Page) =>
  inShareDialog(page, async (dialog) => {
    const link = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
    return new URL(link).hash.slice(1);
  });

export async function downloadBy(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export const savedFromShare = (page: Page, label: string | RegExp) =>
  inShareDialog(page, (dialog) =>
    downloadBy(dialog.getByLabel(label).or(dialog.getByText(label, { exact: true }))),
  );

/** A wall and the current cell, as ABGR. */
export const MAZE_COLOURS = [0xff45342b, 0xff4dd2ff];

/** Runs in the page. */
export async function coloursIn(src: string) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context?.drawImage(image, 0, 0);
  const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? [];
  return [...new Set(new Uint32Array(Uint8Array.from(pixels).buffer))];
}

export const storedDrafts = (page: Page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([name]) => name.includes(".draft.")));

export const untilStored = (page: Page, text: string) =>
  expect.poll(async () => String(await storedDrafts(page))).toContain(text);

// The main journeys, in the engines that are not Chromium. They take no screenshot, because
// WebKit's driver sometimes never answers that command.
import { Key } from "selenium-webdriver";
import { missingOf } from "../../../../scripts/engines.js";
import { expect, test } from "../classroom";
import { coloursIn, MAZE_COLOURS } from "../sharing";
import { DRIVE, ENGINES } from "./drivers";
import { Visit } from "./visit";

/** Browsers trust this computer's own address as they trust https, so the page gets another. */
const SCHOOL = "http://school.test/";
const OFFLINE_FILE = new URL("../../dist/mazestep.html", import.meta.url).href;
const OUTPUT = "[role=group][aria-label=Output]";

const TREE = `#include <iostream>
struct Node { int key; Node *left, *right; };
Node a = { 20 }, b = { 70 }, root = { 50, &a, &b };
int sum(Node *t) { return t ? sum(t->left) + t->key + sum(t->right) : 0; }
int main() { std::cout << "\\033[32msum " << sum(&root) << "\\n"; }`;

/** Long enough to become WebAssembly, which then meets an overflow that it was made without. */
const LONG = `#include <stdio.h>
int main(void) {
  int sum = 0;
  long long power = 1;
  for (int i = 0; i < 400000; i++) sum += i, power = power * 3 % 1000000007;
  printf("%d %lld\\n", sum, power);
}`;

async function stepsAndCompares(visit: Visit) {
  await visit.open(SCHOOL);
  await visit.press(Key.ARROW_RIGHT);
  await visit.expectText('[data-cell="6,1"]', /2/);
  await visit.click("End");
  await visit.expectText(OUTPUT, /\(6,1\) <- entry/);
  await visit.driver.executeScript("location.hash = 'view=compare&move=47'");
  await visit.expectText("[data-picture=maze]", /entry[^]*entry/);
}

async function editsAndCopiesLink(visit: Visit) {
  await visit.open(`${SCHOOL}#move=47`);
  expect(await visit.driver.executeScript("return isSecureContext")).toBe(false);
  await visit.expectText(".view-lines", /\w/);
  await (await visit.find(".monaco-editor")).click();
  await visit.pressWith(Key.CONTROL, Key.END);
  await visit.press("// signed");
  await visit.expectText(".view-lines", /signed/);
  await visit.click("Share");
  await visit.click("Copy", "//*[@role='dialog']");
  await visit.press(Key.ESCAPE);

  await visit.driver.executeScript("document.body.innerHTML = '<textarea></textarea>'");
  const field = await visit.find("textarea");
  await field.click();
  await visit.pressWith(Key.CONTROL, "v");
  await expect.poll(() => field.getProperty("value")).toMatch(/^http:\/\/school\.test\/#.*link=/);
  const link = await field.getProperty("value");
  await visit.driver.executeScript("localStorage.clear()");
  await visit.open(link);
  await visit.expectText(".view-lines", /\w/);
  await (await visit.find(".monaco-editor")).click();
  await visit.pressWith(Key.CONTROL, Key.END);
  await visit.expectText(".view-lines", /signed/);
}

async function savesPng(visit: Visit) {
  await visit.open(`${OFFLINE_FILE}#variant=alias&move=47`);
  await visit.click("Share");
  const png = await visit.savedBy("Maze: save as PNG");
  const colours = await visit.driver.executeScript(coloursIn, png);
  expect(colours).toEqual(expect.arrayContaining(MAZE_COLOURS));
  await visit.press(Key.ESCAPE);
}

async function drawsOwnProgram(visit: Visit) {
  await visit.drop("tree.cpp", TREE);
  await visit.expectText("[data-picture=tree]", /70/);
  await visit.click("End");
  await visit.expectText(OUTPUT, /sum 140/);
}

async function runsLongProgram(visit: Visit) {
  await visit.drop("long.c", LONG);
  await visit.expectText(".view-lines", /400000/);
  await visit.click("End");
  await visit.expectText(OUTPUT, /-1604578624 230457851/);
}

async function followsLinkToLesson(visit: Visit) {
  await visit.open(SCHOOL);
  await visit.driver.executeScript("location.hash = 'lesson=merge-sort&move=end'");
  await visit.expectText(OUTPUT, /1 2 3 4 5 6/);
}

const STEPS = {
  "the lesson steps, and its bug stands beside it": stepsAndCompares,
  "a link leads to a lesson that loads later": followsLinkToLesson,
  "an edit travels in a link that is copied over plain http": editsAndCopiesLink,
  "a C++ program gets its picture": drawsOwnProgram,
  "a long program runs to its end": runsLongProgram,
  "the offline file saves a PNG": savesPng,
  "the offline file runs C++": drawsOwnProgram,
};

for (const engine of ["Firefox", "WebKit"] as const)
  test(`the main journeys in ${engine}`, async ({ url }) => {
    test.skip(missingOf(ENGINES[engine]).length > 0, `${engine} is not installed`);
    await DRIVE[engine](new URL(url).host, async (driver) => {
      const visit = new Visit(driver);
      for (const [title, step] of Object.entries(STEPS))
        await test.step(title, async () => {
          await step(visit);
          await visit.expectNoComplaints();
        });
    });
  });

import { runWithGcc } from "@mazestep/recorder/testing";
import { describe, expect, test } from "vitest";
import { FURTHER_HEADINGS, LESSONS, loadLessons } from "../index";
import { createWorkbench, opened, projectOf } from "../testing/run";

const further = (await loadLessons()).slice(LESSONS.length);

test("the menu has a heading for each, in its order", () => {
  expect(further.map(({ id, title, goal }) => ({ id, title, goal }))).toEqual(FURTHER_HEADINGS);
});

/** The tours quote these. */
test.each([
  ["factorial", "plain", undefined, "3! = 6 Fib(5) = 5 in 15 calls"],
  ["factorial", "table", "array", "3! = 6 Fib(5) = 5 in 9 calls"],
  ["queens", "permutations", "array", "0 1 2 0 2 1 1 0 2 1 2 0 2 0 1 2 1 0"],
  ["queens", "no-undo", "array", "0 1 2"],
  ["queens", "queens", "board", "1 3 0 2 2 0 3 1"],
  ["merge-sort", "correct", "array", "1 2 3 4 5 6"],
  ["merge-sort", "off-by-one", "array", "3 4 1 5 6 2"],
  ["search-tree", "by-address", "tree", "30 40 50 70"],
  ["search-tree", "by-value", "tree", "50"],
])("%s, %s is drawn as %s and prints %s", async (id, variant, picture, words) => {
  const report = await createWorkbench().report(projectOf(id, variant), true);
  const printed = new TextDecoder().decode(report?.stdout).trim().replace(/\s+/g, " ");
  expect([report?.pictures.at(0)?.kind, printed]).toEqual([picture, words]);
});

test("a pointer to a node's link is named by that node", async () => {
  const { toMove } = await opened(projectOf("search-tree"));
  const [{ story, calls }] = (await toMove(2)).runs;
  expect(JSON.stringify(story)).toContain("→50.left");
  expect(JSON.stringify(calls[0])).toContain("→50.left");
});

describe.each(further)("the assignment of $id", ({ homework }) => {
  test("expects what gcc's build of the solution prints", () => {
    const files = [{ name: "main.c", text: homework?.solution ?? "" }];
    expect(homework?.cases.some(({ isHidden }) => isHidden)).toBe(true);
    for (const { input, expected } of homework?.cases ?? []) {
      const { stdout } = runWithGcc(files, ["-std=c99", "-Wall", "-Wextra", "-Werror"], input);
      expect(stdout.trim()).toBe(expected.trim());
    }
  });
});

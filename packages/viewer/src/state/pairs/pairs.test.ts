import { writeLink } from "@mazestep/project";
import { expect, test } from "vitest";
import { visiting } from "../../testing/visiting";
import { snapshotNow } from "../sharing/snapshot";
import { usePairs } from "./store";

const MINE = `#include <stdio.h>
int main(void) {
  int n;
  scanf("%d", &n);
  puts("twice:");
  printf("%d\\n", n * n);
  return 0;
}`;
const RIGHT = MINE.replace("n * n", "n + n");
const SOLUTION = {
  kind: "program",
  name: "Solution",
  files: [{ name: "solution.c", text: RIGHT }],
} as const;

async function withMine() {
  const visit = await visiting("lesson=random-maze");
  const pairs = usePairs();
  visit.tab.page.programs.create("mine", [{ name: "main.c", text: MINE }], { input: "3\n" });
  await visit.tab.settle();
  const texts = () => visit.tab.page.lineup.projects.map(({ files }) => files[0].text);
  const lines = () => visit.tab.page.playback.view?.runs.map(({ at }) => at.line);
  async function showSolution() {
    const shown = pairs.showBeside(SOLUTION);
    await visit.tab.settle();
    await shown;
    await visit.tab.settle();
  }
  return { ...visit, pairs, showSolution, texts, lines };
}

test("one call opens other source on the same input, where the two part", async () => {
  const { tab, showSolution, texts, lines } = await withMine();
  await showSolution();
  expect([texts(), lines()]).toEqual([
    [RIGHT, MINE],
    [6, 6],
  ]);
  expect(tab.page.undo.toUndo).toBeNull();
});

test("a reload and a link keep the pair and the place, and a link of one run leaves the partner out", async () => {
  const { tab, showSolution, texts, lines } = await withMine();
  await showSolution();
  const link = writeLink(snapshotNow());
  await tab.reload();
  expect([texts(), lines()]).toEqual([
    [RIGHT, MINE],
    [6, 6],
  ]);
  tab.page.project.choose({ isComparing: false });
  expect(JSON.stringify(snapshotNow())).not.toContain("n + n");
  await tab.visit(String(new URLSearchParams({ link })));
  expect([texts(), lines()]).toEqual([
    [RIGHT, MINE],
    [6, 6],
  ]);
});

test("the version before an edit is the one that ran, and not a keystroke on the way", async () => {
  const { tab, pairs, texts, replace } = await withMine();
  expect(pairs.canCompare).toBe(false);
  await replace("n * n", "n");
  await replace(", n)", ", n + n)");
  expect(pairs.candidates).toHaveLength(1);
  pairs.compare();
  await tab.settle();
  expect(texts()).toEqual([MINE, RIGHT]);
});

test("another program stands beside this one as it is now", async () => {
  const { tab, pairs, texts, replace } = await withMine();
  const { programs, project } = tab.page;
  const first = project.key;
  programs.create("second", [{ name: "main.c", text: RIGHT }]);
  const second = project.key;
  pairs.compare();
  expect(texts()).toEqual([MINE, RIGHT]);
  programs.open(first);
  await replace("twice", "square");
  programs.open(second);
  pairs.compare();
  expect(texts()[0]).toContain("square");
});

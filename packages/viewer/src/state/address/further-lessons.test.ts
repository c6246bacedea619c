import { afterEach, expect, test, vi } from "vitest";
import { visiting } from "../../testing/visiting";

afterEach(() => void vi.useRealTimers());

/** A page that is loaded afresh, and so has not fetched the further lessons yet. */
async function newPage(address: string, stored = {}) {
  vi.useRealTimers();
  vi.resetModules();
  const [{ Tab }, stores] = [
    await import("../../testing/tab"),
    await import("../../testing/stores"),
  ];
  vi.useFakeTimers();
  const tab = new Tab(stored);
  await tab.visit(address);
  await vi.dynamicImportSettled();
  await tab.settle();
  return { tab, ...stores };
}

test("an address opens a further lesson at its move, and its draft is there on another page", async () => {
  const first = await newPage("lesson=queens&variant=no-undo&move=3");
  expect(first.tab.page.playback.run?.calls.map(({ name }) => name)).toEqual([
    "Place",
    "Place",
    "Place",
    "main",
  ]);
  first.type(first.tab.page, "// mine");
  await first.tab.settle();
  first.tab.page.close();

  const { tab, textOf } = await newPage("", first.tab.stored);
  await tab.follow("lesson=queens");
  expect(textOf(tab.page)).toContain("// mine");

  await tab.follow("assignment=search-tree");
  expect(textOf(tab.page)).toContain("Node *Insert(Node *node, int key) {\n  // TODO");
  expect(tab.page.project.settings.cases).toHaveLength(3);
  await tab.follow("solution=search-tree");
  expect(tab.page.material.isTeachersCopy).toBe(true);
  expect(tab.page.project.settings.cases).toHaveLength(6);
});

test("an assignment is named in the language of its link", async () => {
  const { tab } = await visiting("assignment=factorial&lang=zh");
  expect(tab.page.project.program?.name).toMatch(/楼梯/);
});

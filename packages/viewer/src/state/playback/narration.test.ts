import { describe, expect, test } from "vitest";
import { visiting } from "../../testing/visiting";
import { useTour } from "../touring/tour";
import { usePreferences } from "../view/preferences";

const END = { kind: "end" } as const;
const STEP = { kind: "step", direction: 1 } as const;
const BACK = { kind: "step", direction: -1 } as const;

/** The title of each stop of a lesson's tour, with what is told there. */
async function toldOnTour(id: string) {
  const { tab, told } = await visiting(`lesson=${id}&tour=1`);
  const tour = useTour();
  const stops = [];
  for (const { title } of tour.stops) {
    await tab.settle();
    if (tour.isAsking) await Promise.all([tour.go(1), tab.settle()]);
    stops.push([usePreferences().inLanguage(title ?? ""), told()]);
    void tour.go(1);
  }
  return stops;
}

test("the first lesson's tour leads from the first call to the fix", async () => {
  expect(await toldOnTour("shortest-route")).toEqual(
    [
      ["The first call", "is called for the entry (6,1)"],
      ["One call for each cell", "(4,1) gets mark 4"],
      ["A dead end", "(1,4) is a dead end"],
      ["A refused neighbour", "this way is longer"],
      ["The first exit", "It is an exit"],
      ["The save", "belongs to shortPath alone"],
      ["The joined pointers", "copies the pointer and not the cells"],
      ["The first overwrite", "also changed shortPath.items[2]"],
      ["The wrong answer", "ends at (4,5), not at an exit"],
      ["The fix", "ends at (4,5), not at an exit"],
    ].map(([title, words]) => [title, expect.stringContaining(words)]),
  );
});

test("the generator says why a wall is opened or kept", async () => {
  const [[, first], , [, third]] = await toldOnTour("random-maze");
  expect(first).toContain("(1,1) touches no open cell, so it is opened");
  expect(third).toContain("could close a loop, so it is kept");
});

test("a search that finds no route is said to be right where there is none", async () => {
  const { told } = await visiting("lesson=explicit-stack&maze=no-route&move=end");
  expect(told()).toContain("no route, and there is none");
});

test("with no mark, the calls go round in a cycle until the stack overflows", async () => {
  const { go, told } = await visiting("lesson=any-route&variant=no-mark&move=12");
  expect(told()).toContain("going round in a cycle");
  await go(END);
  expect(told()).toMatch(/stack.*The cycle is \(3,[56]\) → /i);
});

describe("an edit that never ends", () => {
  test.each([
    ["a loop", "StackPop(path);", "while (1);", "200,000,000 steps"],
    ["recursion", "here < there", "there > 0", "overflow"],
  ])("by %s gets a message, and a history to step through", async (_, before, after, message) => {
    const { go, replace, told } = await visiting("");
    await replace(before, after);
    await go(STEP);
    expect(told()).toContain("(6,1) gets mark 2");
    await go(END);
    expect(told()).toContain(message);
    await go(BACK);
    expect(told()).not.toContain(message);
  });
});

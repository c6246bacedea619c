import { readFileSync } from "node:fs";
import { readLink, writeLink } from "@mazestep/project";
import { expect, test } from "vitest";
import { visiting } from "../../testing/visiting";
import { useUndo } from "../editing/undo";
import { useFiles } from "../programs/files";
import { usePrograms } from "../programs/store";
import { openProjectFile } from "../opening/receive";
import { snapshotNow } from "../sharing/snapshot";
import { useTeaching } from "../teaching/store";
import { useClicker } from "./clicker";
import { useTour } from "./tour";
import { useWalkThrough } from "./walk-through";

const FACTORIAL = `#include <stdio.h>
int fact(int n) {
  if (n <= 1)
    return 1;
  int rest = fact(n - 1);
  return n * rest;
}
int main(void) {
  printf("%d\\n", fact(4));
}
`;

async function teaching() {
  const visit = await visiting("lesson=any-route");
  const { tab, go } = visit;
  usePrograms().create("fact", [{ name: "main.c", text: FACTORIAL }]);
  void tab.page.driver.setUnit("line");
  await tab.settle();

  /** The line and the call on show. */
  function here() {
    const run = tab.page.playback.view?.runs.at(-1);
    return `${run?.at.line} ${run?.calls[0]?.name}(${run?.calls[0]?.arguments[0]?.value ?? ""})`;
  }
  async function addStop(place: string, text: string) {
    await go({ kind: "start" });
    for (let i = 0; i < 40 && here() !== place; i++) await go({ kind: "step", direction: 1 });
    const index = tab.page.material.walkThrough.length;
    void useWalkThrough().add(index);
    await tab.settle();
    useWalkThrough().reword(index, "text", text);
  }
  /** What each press of the clicker shows. */
  async function play() {
    const [tour, seen] = [useTour(), [] as string[]];
    useTeaching().tour("walk");
    await tab.settle();
    while (useTeaching().activity) {
      const said = tour.isAsking ? tour.stop?.question : tour.stop?.text;
      seen.push(tour.loss ? `lost ${tour.loss.lost}` : `${here()} ${said}`);
      void useClicker().press(1);
      await tab.settle();
    }
    return seen;
  }
  const texts = () => tab.page.lineup.projects.map(({ files }) => files[0].text);
  return { ...visit, addStop, play, texts };
}

test("stops are reworded, reordered and removed, and each of these is undone", async () => {
  const { addStop, play } = await teaching();
  const [walkThrough, undo] = [useWalkThrough(), useUndo()];
  await addStop("4 fact(1)", "base");
  await addStop("6 fact(3)", "product");
  const made = await play();
  expect(made).toEqual(["4 fact(1) base", "6 fact(3) product"]);

  walkThrough.askFirst(0, true);
  walkThrough.reword(0, "question", "Which branch?");
  walkThrough.reorder(0, 1);
  expect(await play()).toEqual([made[1], "3 fact(1) Which branch?", made[0]]);
  walkThrough.remove(1);
  expect(await play()).toEqual([made[1]]);
  for (let i = 0; i < 4; i++) undo.undo();
  expect(await play()).toEqual(made);
});

test("a stop follows its line and call through edits, and says when they are gone", async () => {
  const { addStop, play, replace, tab } = await teaching();
  await addStop("6 fact(3)", "product");
  await replace("int fact", "// Recursion\n\nint fact");
  await replace("fact(4)", "fact(6)");
  await replace("n * rest", "rest * n");
  expect(await play()).toEqual(["8 fact(3) product"]);

  await replace("fact(6)", "fact(2)");
  expect(await play()).toEqual(["lost call"]);
  useUndo().undo();
  await replace("  int rest = fact(n - 1);\n  return rest * n;\n", "  return 0;\n");
  expect(await play()).toEqual(["lost line"]);
  useUndo().undo();
  await tab.reload();
  expect(await play()).toEqual(["8 fact(3) product"]);
});

test("what is typed in the bug stays there, and other edits go into both", async () => {
  const { tab, replace, texts } = await teaching();
  const { project, material } = tab.page;
  useFiles().addBug();
  await replace("n <= 1", "n < 1");
  project.choose({ variant: "correct" });
  await replace("fact(4)", "fact(5)");
  // On its way, this edit is the same as the bug.
  await replace("n <= 1", "n < 1");
  await replace("n < 1", "n < 2");
  project.choose({ isComparing: true });
  const edited = FACTORIAL.replace("fact(4)", "fact(5)");
  const both = [edited.replace("<= 1", "< 2"), edited.replace("<= 1", "< 1")];
  expect(texts()).toEqual(both);

  useFiles().removeBug();
  expect([texts(), material.variants, project.choice.isComparing]).toEqual([[both[0]], [], false]);
  useUndo().undo();
  project.choose({ isComparing: true });
  expect(texts()).toEqual(both);
});

test("a link carries the stops and the bug, and a stop in a removed bug is lost", async () => {
  const { tab, addStop, play, replace, texts } = await teaching();
  await addStop("4 fact(1)", "right");
  useFiles().addBug();
  await replace("n <= 1", "n < 1");
  await addStop("4 fact(0)", "too far");
  tab.page.project.choose({ isComparing: true });
  const [link, both] = [writeLink(snapshotNow()), texts()];
  expect(readLink(link)).toMatchObject({ program: { files: [{ text: FACTORIAL }] } });

  await tab.visit(`link=${link}&embed=1`);
  expect(texts()).toEqual(both);
  expect(await play()).toEqual(["4 fact(1) right", "4 fact(0) too far"]);
  useFiles().removeBug();
  expect(await play()).toEqual(["4 fact(1) right", "lost variant"]);
});

test("the stops that format 2 stored are still found", async () => {
  const { tab, play } = await teaching();
  const fixture = "../../../../project/src/stored/fixtures/2-program.mazestep";
  await openProjectFile(new File([readFileSync(new URL(fixture, import.meta.url))], "a.mazestep"));
  await tab.settle();
  expect(tab.page.material.variant?.id).toBe("bug");
  expect((await play()).slice(0, 2)).toEqual([
    "7 walk(1) 这一格会变成几？",
    "8 walk(1) 先做标记。",
  ]);
});

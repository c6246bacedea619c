import type { MazeScene } from "@mazestep/scene";
import { expect, test } from "vitest";
import { useContrast } from "../../state/playback/contrast";
import { useFiles } from "../../state/programs/files";
import { usePrograms } from "../../state/programs/store";
import { visiting } from "../../testing/visiting";
import { nextJump } from "./jumps";

const CAUSE = {
  name: "maze.join",
  ahead: "maze.toSave",
  harm: "maze.toDamage",
  landmark: "save",
  stepOf: (scene: MazeScene) => scene.joinStep,
};

async function opening(address: string) {
  const visit = await visiting(address);
  const contrast = useContrast();
  await visit.tab.settle();
  async function jump() {
    const { view, timelines } = visit.tab.page.playback;
    const next = view && nextJump(view, timelines, contrast.found, () => CAUSE);
    if (next) await visit.go(next.command);
    return next?.name;
  }
  return { ...visit, contrast, jump };
}

test.each(["variant=alias", "view=compare"])(
  "at %s, one click goes to the save, one to the damage, one to the result, and one back",
  async (address) => {
    const { tab, jump, told, contrast } = await opening(address);
    expect(contrast.lines[1].map(({ text }) => text)).toEqual(["shortPath.items = path->items;"]);
    expect(new Set(contrast.found?.functions[0])).toEqual(new Set(["SaveShortPath", "main"]));
    expect(await jump()).toBe("maze.toSave");
    expect(told()).toContain("no cells are copied");
    const runs = tab.page.playback.view?.runs ?? [];
    expect(runs).not.toHaveLength(0);
    for (const { scene } of runs) expect((scene as MazeScene).answer.cells).toHaveLength(2 * 9);
    expect(await jump()).toBe("maze.toDamage");
    expect(told()).toMatch(/^Pushing .* both point to the same block\.$/);
    expect(await jump()).toBe("narration.toResult");
    expect(await jump()).toBe("maze.join");
    expect(told()).toContain("copies the pointer and not the cells");
  },
);

test("the right variant has nothing to jump to", async () => {
  const { jump, contrast } = await opening("move=40");
  expect([contrast.pair, await jump()]).toEqual([null, undefined]);
});

test("the variant's sentence outlasts an edit of shared lines, but not one of its own", async () => {
  const { replace, contrast } = await opening("variant=alias");
  await replace("here < there", "here + 1 < there");
  expect(contrast.meaning?.en).toContain("pointer");
  await replace("shortPath.items = path->items;", "shortPath.items = calloc(99, sizeof(Pos));");
  expect(contrast.meaning).toBeNull();
});

test("a user's own bug leads to its line, and then to the output that it changes", async () => {
  const { tab, replace, jump, contrast } = await opening("lesson=any-route");
  const text = `#include <stdio.h>
int fact(int n) {
  if (n > 1) return n * fact(n - 1);
  return 1;
}
int main(void) {
  printf("%d\\n", fact(4));
}`;
  usePrograms().create("fact", [{ name: "main.c", text }]);
  useFiles().addBug();
  await replace("return 1;", "return 0;");
  expect(contrast.lines.flat().map(({ text }) => text)).toEqual(["return 1;", "return 0;"]);
  expect([await jump(), tab.page.playback.run?.at.line]).toEqual(["narration.toLine", 4]);
  expect([await jump(), tab.page.playback.run?.at.line]).toEqual(["narration.toOutput", 7]);
});

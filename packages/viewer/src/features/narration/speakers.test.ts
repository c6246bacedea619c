import { expect, test } from "vitest";
import { visiting } from "../../testing/visiting";
import { speakersOf } from "./speakers";

test("side by side, the end is told by the run with the bug", async () => {
  const { tab, go } = await visiting("lesson=shortest-route&view=compare");
  await go({ kind: "end" });
  expect(speakersOf(tab.page.playback.view, false)).toEqual([1]);
});

import { sameCell } from "@mazestep/core";
import { countOf } from "../cells";
import type { Scene } from "../picture/scene";
import { testOf } from "../picture/whereabouts";
import { nextGain } from "../search/moved";
import { following, isEvent, isGain, type Search } from "../search/search";
import { gainStory } from "./gains";
import { lossStory } from "./losses";
import { savedStory } from "./saves";
import type { Opening, TryStory } from "./story";
import { testedStory } from "./tests";

/** Null unless the step is the opening, or a try that does what its kind should. */
export function tryStory(search: Search, step: number, scene: Scene): TryStory | null {
  if (step === search.opening) return opening(search, step, scene);
  if (isEvent(search.ends, step)) {
    const isStuck = scene.verdict.kind === "exit-walled" && countOf(scene.frontier.cells) === 0;
    return { kind: "search-ended", startsAgain: isStuck && following(search.moves, step) !== null };
  }
  if (isEvent(search.moves, step))
    return (isGain(search, step) ? gainStory : lossStory)(search, step, scene);
  if (isEvent(search.saves, step)) return savedStory(search, step, scene);
  const test = testOf(search, step);
  return test && testedStory(search, test, scene);
}

function opening(search: Search, step: number, { current, entry }: Scene): Opening {
  const { root, isRecursive } = search.bound;
  const first = isRecursive ? current : nextGain(search, step)?.cell;
  return {
    kind: "opening",
    function: root.code.name,
    entry: first && sameCell(first, entry) ? entry : null,
    isRecursive,
  };
}

import { sameCell } from "@mazestep/core";
import { following, isEvent } from "@mazestep/recorder";
import { countOf } from "../model/cells";
import type { Scene } from "../scene/scene";
import { isGain, nextGain } from "../search/moved";
import type { Search } from "../search/search";
import { testOf } from "../search/whereabouts";
import { lastStory, luckIn } from "./ends";
import { gainStory } from "./gains";
import { lossStory } from "./losses";
import { savedStory } from "./saves";
import type { Opening, Story, TryStory } from "./story";
import { testedStory } from "./tested";

/** Null where the step means nothing to the search. */
export function storyAt(search: Search, step: number, scene: Scene): Story | null {
  const { recording, bound, joins } = search;
  if (recording.ending && step === recording.length) return lastStory(search, scene);
  const story = tryStory(search, step, scene);
  if (story || !isEvent(joins, step)) return story;
  const heap = recording.read(step, () => bound.pointing?.answer.block?.heap);
  return heap ? { kind: "joined" } : null;
}

/** Null unless the step is the opening, or a try that does what its kind should. */
export function tryStory(search: Search, step: number, scene: Scene): TryStory | null {
  if (step === search.opening) return opening(search, step, scene);
  if (isEvent(search.ends, step)) {
    const isStuck = scene.verdict.kind === "exit-walled" && countOf(scene.frontier.cells) === 0;
    const startsAgain = isStuck && following(search.moves, step) !== null;
    return { kind: "search-ended", startsAgain, luck: luckIn(scene) };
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

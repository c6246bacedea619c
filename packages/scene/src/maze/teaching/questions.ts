import type { Run } from "@mazestep/debugger";
import { latest, type Work } from "@mazestep/recorder";
import { sceneAt } from "../scene/scene";
import type { Search } from "../search/search";
import { tryStory } from "../story/tries";
import { askMark, askNext, askReturn } from "./ask-moves";
import { askSaved } from "./ask-saved";
import type { Asked, Asker, Facts, Snapshot, Topic } from "./question";

/** Where a span has several questions, the first of these is asked. */
const ASKERS: readonly (readonly [Topic, Asker])[] = [
  ["saved", askSaved],
  ["next", askNext],
  ["mark", askMark],
  ["return", askReturn],
];

function snapshot(search: Search, step: number): Snapshot {
  const scene = sceneAt(search, step);
  return { step, scene, story: tryStory(search, step, scene) };
}

function* triesBetween({ tries }: Search, first: number, last: number): Work<number[]> {
  const steps: number[] = [];
  let event = yield* tries.find(first, 1);
  for (; event && event.step < last; event = yield* tries.find(event.step, 1))
    steps.push(event.step);
  return steps;
}

/** The first question to be asked at `from` or later: any on `topic`, or else the next telling one. */
export function* nextQuestion(
  run: Run,
  search: Search,
  from: number,
  topic: Topic | null,
  maxMoves: number,
): Work<(Asked & { topic: Topic; subject: string }) | null> {
  const askers = ASKERS.filter(([each]) => topic === null || each === topic);
  let before = snapshot(search, latest(search.moves, from)?.step ?? search.opening);
  for (let count = 0; count < maxMoves; count++) {
    const step = yield* run.nearest([search.moves], before.step, 1);
    if (step === null) break;
    const tries = yield* triesBetween(search, before.step, step);
    const after = snapshot(search, step);
    const span = { search, before, after, tries, brink: tries.at(-1) ?? before.step };
    const question = askers
      .flatMap(([about, ask]) => ask(span).map((each) => ({ ...each, topic: about })))
      .find((each) => each.askAt >= from && each.choices.length > 1 && (topic ?? each.isTelling));
    if (question) return { ...question, subject: JSON.stringify(subjectOf(question.facts)) };
    before = after;
    yield;
  }
  return null;
}

/** What a question asks, without what explains its answer. */
function subjectOf(facts: Facts): unknown[] {
  return [
    facts.kind,
    "after" in facts && facts.after,
    "cell" in facts && facts.cell,
    "from" in facts && facts.from,
  ];
}

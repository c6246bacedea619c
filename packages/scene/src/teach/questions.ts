import type { Work } from "@mazestep/recorder";
import { sceneAt, type Scene } from "../picture/scene";
import type { Run } from "../run/run";
import { latest, type Search } from "../search/search";
import type { TryStory } from "../story/story";
import { tryStory } from "../story/tries";
import { askMark, askNext, askReturn } from "./ask-moves";
import { askSaved } from "./ask-saved";
import type { Facts, Question, Topic } from "./question";

export interface Snapshot {
  readonly step: number;
  readonly scene: Scene;
  readonly story: TryStory | null;
}

/** From one move to the next. */
export interface Span {
  readonly search: Search;
  readonly before: Snapshot;
  readonly after: Snapshot;
  /** The tries between the two. */
  readonly tries: readonly number[];
  /** The last stop before the second move. */
  readonly brink: number;
}

/** A question that is not `isTelling` has an answer that the class has just seen, or can hardly miss. */
export type Asker = (span: Span) => (Question & { readonly isTelling: boolean })[];

/** Where a span has several questions, the first of these is asked. */
const ASKERS: readonly (readonly [Topic, Asker])[] = [
  ["saved", askSaved],
  ["next", askNext],
  ["mark", askMark],
  ["return", askReturn],
];

/** Past this many moves with nothing to ask, the teacher has waited long enough. */
const MAX_MOVES = 5000;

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
  from: number,
  topic: Topic | null,
  maxMoves: number = MAX_MOVES,
): Work<Question | null> {
  const { search } = run;
  if (!search) return null;
  const askers = ASKERS.filter(([each]) => topic === null || each === topic);
  let before = snapshot(search, latest(search.moves, from)?.step ?? search.opening);
  for (let count = 0; count < maxMoves; count++) {
    const step = yield* run.nearest([search.moves], before.step, 1);
    if (step === null) break;
    const tries = yield* triesBetween(search, before.step, step);
    const after = snapshot(search, step);
    const span = { search, before, after, tries, brink: tries.at(-1) ?? before.step };
    const question = askers
      .flatMap(([, ask]) => ask(span))
      .find((each) => each.askAt >= from && each.choices.length > 1 && (topic ?? each.isTelling));
    if (question) return question;
    before = after;
    yield;
  }
  return null;
}

/** The question about `run`, with the answer of the run to its left if that is asked the same. */
export function* withLeftAnswer(question: Question, run: Run, left: Run): Work<Question> {
  const askAt = left.stepAt(run.positionOf(question.askAt));
  const { kind } = question.facts;
  const twin = yield* nextQuestion(
    left,
    askAt,
    kind === "taken" || kind === "opens" ? "next" : kind,
    1,
  );
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const isTwin = twin?.askAt === askAt && same(subjectOf(twin.facts), subjectOf(question.facts));
  return isTwin && !same(twin.answer, question.answer)
    ? { ...question, leftAnswer: twin.answer }
    : question;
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

import type { Work } from "@mazestep/recorder";
import type { AnyForms, Depiction, Question as Asked } from "@mazestep/scene";
import { askOwn, type OwnGuess, type OwnQuestion, type OwnTopic } from "./own-questions";

export type Topic = AnyForms["topic"] | OwnTopic;

export type Guess = AnyForms["guess"] | OwnGuess;

export type Question = (Asked<AnyForms> | OwnQuestion) & {
  /** Side by side, what is true of the left run at the same point, if that is something else. */
  readonly leftAnswer?: Guess;
};

const isOwn = (topic: Topic): topic is OwnTopic => ["call", "result", "write"].includes(topic);

function* ask(
  shown: Depiction,
  from: number,
  topic: Topic | null,
  maxMoves: number,
): Work<Question | null> {
  const { run } = shown;
  while (!run.isStudied) yield run.work();
  const lessons = shown.picture?.lessons;
  // A topic that was chosen for another kind of program means any question.
  return lessons
    ? yield* lessons.ask(from, topic && !isOwn(topic) ? topic : null, maxMoves)
    : yield* askOwn(run, from, topic && isOwn(topic) ? topic : null, maxMoves);
}

/** Past this many moves with nothing to ask, the teacher has waited long enough. */
const MAX_MOVES = 5000;

/** The first question about the run at this step or later. `left` is the run beside it, if any. */
export function* nextQuestion(
  shown: Depiction,
  left: Depiction | undefined,
  from: number,
  topic: Topic | null,
): Work<Question | null> {
  const { run } = shown;
  const first = Math.min(from, run.recording.length);
  const question = yield* ask(shown, first, topic, MAX_MOVES);
  if (!question || !left) return question;

  const askAt = left.run.stepAt(run.positionOf(question.askAt));
  const twin = yield* ask(left, askAt, question.topic, 1);
  // Of two aligned runs, the left may have more steps to take before the same answer.
  const answerAt = left.run.stepAt(run.positionOf(question.answerAt));
  const isTwin =
    twin?.subject === question.subject && (twin.askAt === askAt || twin.answerAt === answerAt);
  return isTwin && JSON.stringify(twin.answer) !== JSON.stringify(question.answer)
    ? { ...question, leftAnswer: twin.answer }
    : question;
}

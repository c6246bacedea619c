import type { Work } from "@mazestep/recorder";
import type { AnyForms, Depiction, Question as Asked } from "@mazestep/scene";

export type Topic = AnyForms["topic"];

export interface Question extends Asked<AnyForms> {
  /** Side by side, what is true of the left run at the same point, if that is something else. */
  readonly leftAnswer?: AnyForms["guess"];
}

/** Past this many moves with nothing to ask, the teacher has waited long enough. */
const MAX_MOVES = 5000;

/** The first question about the run at this step or later. `left` is the run beside it, if any. */
export function* nextQuestion(
  { run, picture }: Depiction,
  left: Depiction | undefined,
  from: number,
  topic: Topic | null,
): Work<Question | null> {
  const first = Math.min(from, run.recording.length);
  const question = picture?.lessons ? yield* picture.lessons.ask(first, topic, MAX_MOVES) : null;
  if (!question || !left?.picture?.lessons) return question;

  const askAt = left.run.stepAt(run.positionOf(question.askAt));
  const twin = yield* left.picture.lessons.ask(askAt, question.topic, 1);
  const isTwin = twin?.askAt === askAt && twin.subject === question.subject;
  return isTwin && JSON.stringify(twin.answer) !== JSON.stringify(question.answer)
    ? { ...question, leftAnswer: twin.answer }
    : question;
}

import type { Work } from "@mazestep/recorder";

/** The plain data of a picture's lessons. */
export interface LessonForms {
  readonly occurrence: string;
  readonly topic: string;
  readonly facts: unknown;
  readonly guess: unknown;
  readonly demands: unknown;
  readonly flaw: unknown;
}

export interface Question<Own extends LessonForms> {
  readonly topic: Own["topic"];
  /** Equal for two questions that ask the same thing, whatever their answers. */
  readonly subject: string;
  /** The step to pause at, and the one that shows the answer. */
  readonly askAt: number;
  readonly answerAt: number;
  /** What the question and its explanation say. The messages package puts it into words. */
  readonly facts: Own["facts"];
  /** Their order says nothing of which is right. */
  readonly choices: readonly Own["guess"][];
  readonly answer: Own["guess"];
}

/** A flaw and the step that shows it, or else how many calls a right answer took. */
export type Judgement<Flaw> =
  { readonly flaw: Flaw; readonly step: number } | { readonly flaw: null; readonly calls: number };

/** What a picture gives to tours, to Predict and to exercises. */
export interface Lessons<Own extends LessonForms> {
  /** The step at which it first happens. Null if it never does. */
  find(occurrence: Own["occurrence"]): Work<number | null>;
  /** The first question at `from` or later. With no topic, only a telling one is asked. */
  ask(from: number, topic: Own["topic"] | null, maxMoves: number): Work<Question<Own> | null>;
  /** Judges an answer. It is called only for a run that has exited with no finding. */
  judge(demands: Own["demands"]): Work<Judgement<Own["flaw"]>>;
  /** The picture's name for the pointer to this heap block, as the run ends. */
  pointerTo(block: number): string | null;
}

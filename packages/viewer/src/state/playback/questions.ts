// What the panes ask about a step goes to the engine with the command, and comes back with the view.
// So a step costs one round trip, and all of it is drawn in one frame.
import type { Answers, Question, Questions } from "@mazestep/workbench";
import { defineStore } from "pinia";
import { nextTick } from "vue";
import { useEngine, type Engine } from "./engine";
import { passOn, standIn } from "./stand-in";

export type Ask<Answer> = (engine: Engine) => Promise<Answer> | Answer;

export const useQuestions = defineStore("questions", () => {
  const engine = useEngine();
  const standing = new Set<Ask<unknown>>();
  let atHand: Answers = new Map();

  /** Its first questions go with every command from now on. Call the result to end that. */
  function stand(ask: Ask<unknown>): () => void {
    standing.add(ask);
    return () => standing.delete(ask);
  }

  /** Each `ask` runs up to its first questions, which are noted and never answered. */
  function rehearse(): Questions {
    const questions = new Map<string, Question>();
    const listener = standIn((question) => {
      questions.set(JSON.stringify(question), question);
      return new Promise(() => {});
    });
    for (const ask of standing) void ask(listener);
    return questions;
  }

  /** Call it just after a new view is set. Its answers hold until the panes have drawn it. */
  function hold(answers: Answers): void {
    atHand = answers;
    void nextTick(() => (atHand = new Map()));
  }

  const answering = standIn((question) => {
    const key = JSON.stringify(question);
    if (atHand.has(key)) return Promise.resolve(atHand.get(key));
    return passOn(engine, question);
  });

  /** Asks the engine only what is not at hand. */
  const put = <Answer>(ask: Ask<Answer>): Promise<Answer> | Answer => ask(answering);

  return { stand, rehearse, hold, put };
});

import type { Scene } from "@mazestep/scene";
import type { Flaw, Guess, Question } from "@mazestep/teaching";
import type { Language } from "../language";
import { code, inOneLine, phrasebook, strong, type Sentence } from "../sentence";
import * as en from "./en";
import { ask, label, why, type Say } from "./tell";
import * as zh from "./zh";
import type { Voice } from "../voice";
import { listNames } from "../maze-names";

const TABLES = { en, zh };

/** The names of two runs side by side. A question is about the right one. */
type Sides = readonly [left: string, right: string];

/** Puts questions, their answers and an exercise's flaws into words. `scene` names the lists. */
interface Tutor {
  ask(question: Question, scene: Scene | null, sides?: Sides): Sentence;
  label(guess: Guess, scene: Scene | null): string;
  /** With no guess, the teacher has pressed Reveal. */
  explain(question: Question, guess: Guess | null, scene: Scene | null, sides?: Sides): Sentence;
  flaw(flaw: Flaw, voice: Voice): Sentence;
}

export function isSameGuess(a: Guess, b: Guess): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function createTutor(language: Language): Tutor {
  const phrases = phrasebook(TABLES[language].teaching);
  const sayOf =
    (scene: Scene | null): Say =>
    (key, fillers) =>
      phrases(key, {
        ...(scene?.kind === "maze" && listNames(scene)),
        ...fillers,
      });
  const onRight = (sides?: Sides): Sentence[] =>
    sides ? [phrases("side.right", { side: strong(sides[1]) })] : [];
  return {
    ask: ({ facts }, scene, sides) =>
      inOneLine(language, [...onRight(sides), ask(sayOf(scene), facts)]),
    label: (guess, scene) => label(sayOf(scene), guess),
    explain(question, guess, scene, sides) {
      const say = sayOf(scene);
      const right = strong(label(say, question.answer));
      const { leftAnswer } = question;
      const isTrueOfLeft = guess && leftAnswer && isSameGuess(guess, leftAnswer);
      const left =
        sides && leftAnswer
          ? [
              say(isTrueOfLeft ? "side.left.guessed" : "side.left", {
                side: strong(sides[0]),
                left: strong(label(say, leftAnswer)),
              }),
            ]
          : [];
      const outcome =
        !guess || isTrueOfLeft
          ? say("revealed", { right })
          : isSameGuess(guess, question.answer)
            ? say("revealed.right", { right })
            : say("revealed.wrong", { right, guess: label(say, guess) });
      return inOneLine(language, [...onRight(sides), outcome, ...why(say, question), ...left]);
    },
    flaw(flaw, voice) {
      if (flaw.kind === "finding") return voice.finding(flaw.finding);
      if (flaw.kind === "tie") return phrases("flaw.tie", { cell: flaw.cell });
      if (flaw.kind === "missing") return phrases("flaw.missing", { name: code(flaw.name) });
      if (flaw.kind === "unfreed") {
        const fillers = { line: voice.link(flaw.allocated), pointer: code(flaw.pointer ?? "") };
        return phrases(flaw.pointer ? "flaw.unfreed.named" : "flaw.unfreed", fillers);
      }
      if (flaw.kind !== "route") return phrases(`flaw.${flaw.kind}`);
      return phrases("flaw.route", { verdict: voice.verdict(flaw.verdict, flaw.answer) });
    },
  };
}

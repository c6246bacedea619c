import { formatCell, type Cell } from "@mazestep/core";
import type { Facts, Flaw, Guess, Question, Scene } from "@mazestep/scene";
import type { Language } from "../language";
import { asText, phrasebook, strong } from "../sentence";
import type { Fillers, Phrasebook, Sentence } from "../sentence";
import type { Voice } from "../voice";
import { teaching as en } from "./en";
import { teaching as zh } from "./zh";

type Say = Phrasebook<keyof typeof en>;

/** Puts questions, their answers and an exercise's flaws into words. `scene` names the lists. */
export interface Tutor {
  ask(question: Question, scene: Scene): Sentence;
  label(guess: Guess, scene: Scene): string;
  /** With no guess, the teacher has pressed Reveal. */
  explain(question: Question, guess: Guess | null, scene: Scene): Sentence;
  flaw(flaw: Flaw, voice: Voice): Sentence;
}

export function isSameGuess(a: Guess, b: Guess): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function createTutor(language: Language): Tutor {
  const phrases = phrasebook(language, { en, zh }[language]);
  const sayOf =
    ({ frontier, answer }: Scene): Say =>
    (key, fillers) =>
      phrases(key, {
        frontier: strong(frontier.list?.variable ?? ""),
        answer: strong(answer.list?.variable ?? ""),
        ...fillers,
      });
  return {
    ask: ({ facts }, scene) => ask(sayOf(scene), facts),
    label: (guess, scene) => label(sayOf(scene), guess),
    explain(question, guess, scene) {
      const say = sayOf(scene);
      const right = strong(label(say, question.answer));
      const outcome = !guess
        ? say("revealed", { right })
        : isSameGuess(guess, question.answer)
          ? say("revealed.right", { right })
          : say("revealed.wrong", { right, guess: label(say, guess) });
      return [...outcome, ...why(say, question).flatMap((each) => [...say("space"), ...each])];
    },
    flaw(flaw, voice) {
      if (flaw.kind === "finding") return voice.finding(flaw.finding);
      if (flaw.kind === "tie") return phrases("flaw.tie", { cell: flaw.cell });
      if (flaw.kind !== "route") return phrases(`flaw.${flaw.kind}`);
      return phrases("flaw.route", { verdict: voice.verdict(flaw.verdict, flaw.answer) });
    },
  };
}

function ask(say: Say, facts: Facts): Sentence {
  const cells: Fillers = {
    ...("cell" in facts && { cell: facts.cell }),
    ...("from" in facts && { from: facts.from }),
  };
  if (facts.kind === "saved") return say(`ask.saved.${facts.after}`, cells);
  const isLoop = facts.kind === "return" && !facts.isRecursive;
  return say(isLoop ? "ask.return.loop" : `ask.${facts.kind}`, cells);
}

function label(say: Say, guess: Guess): string {
  if (guess.kind === "cell") return formatCell(guess.cell);
  if (guess.kind === "mark") return String(guess.mark);
  const count = "length" in guess ? guess.length : 1;
  return asText(say(`guess.${guess.kind}`, { ...guess, count }));
}

const HEADINGS: Readonly<Record<string, "up" | "down" | "left" | "right">> = {
  "-1,0": "up",
  "1,0": "down",
  "0,-1": "left",
  "0,1": "right",
};

function why(say: Say, { facts, answer }: Question): Sentence[] {
  const named = (heading: Cell): string => asText(say(HEADINGS[String(heading)] ?? "other"));
  switch (facts.kind) {
    case "next": {
      const refusals = facts.refusals
        .map(({ reason, heading, mark }) =>
          asText(say(`refusal.${reason}`, { heading: named(heading), mark: mark ?? "" })),
        )
        .join(asText(say("comma")));
      const { from, heading } = facts;
      if (!heading) return [say(refusals ? "why.next.back" : "why.next.done", { refusals, from })];
      return [say(refusals ? "why.next" : "why.next.first", { refusals, heading: named(heading) })];
    }
    case "taken":
      return [say("why.taken")];
    case "opens":
      return [say("why.opens", { count: facts.openNeighbours })];
    case "mark": {
      const { from, fromMark, previousMark: previous } = facts;
      const mark = answer.kind === "mark" ? answer.mark : null;
      const rule = say(mark === fromMark + 1 ? "why.mark" : "why.mark.other", { from, fromMark });
      if (previous === null) return [rule];
      return [rule, say(previous === mark ? "why.mark.tie" : "why.mark.replaced", { previous })];
    }
    case "return":
      if (!facts.isRecursive) return [say("why.return.loop", { cell: facts.cell })];
      return [
        facts.next ? say("why.return.next", { heading: named(facts.next) }) : say("why.return"),
      ];
    case "saved": {
      const { after, isJoined } = facts;
      if (after === "push" && answer.kind === "freed") return [say("why.freed")];
      if (isJoined && answer.kind === "overwritten") return [say("why.overwritten")];
      const isUsual = answer.kind === (after === "save" ? "frontier" : "unchanged");
      if (isUsual) return [say(isJoined ? `why.${after}.joined` : `why.${after}`)];
      return answer.kind === "unchanged" || answer.kind === "empty" ? [] : [say("why.changed")];
    }
  }
}

import { formatCell, type Cell } from "@mazestep/core";
import type { Guess, OwnFacts, Question } from "@mazestep/teaching";
import { asText, code, strong, type Fillers, type Phrasebook, type Sentence } from "../sentence";
import type { teaching } from "./en";
import { headingKey } from "../maze-names";

export type Say = Phrasebook<keyof typeof teaching>;

export function ask(say: Say, facts: Question["facts"]): Sentence {
  if ("code" in facts) {
    const key = facts.isPointer ? "ask.write.pointer" : (`ask.${facts.kind}` as const);
    return say(key, { subject: code(facts.subject), line: facts.line });
  }
  const cells: Fillers = {
    ...("cell" in facts && { cell: facts.cell }),
    ...("from" in facts && { from: facts.from }),
  };
  if (facts.kind === "saved") return say(`ask.saved.${facts.after}`, cells);
  const isLoop = facts.kind === "return" && !facts.isRecursive;
  return say(isLoop ? "ask.return.loop" : `ask.${facts.kind}`, cells);
}

export function label(say: Say, guess: Guess): string {
  if (guess.kind === "text") return guess.text;
  if (guess.kind === "cell") return formatCell(guess.cell);
  if (guess.kind === "mark") return String(guess.mark);
  const count = "length" in guess ? guess.length : 1;
  return asText(say(`guess.${guess.kind}`, { ...guess, count }));
}

function whyOwn(say: Say, { variables, got, ...facts }: OwnFacts): Sentence[] {
  const fillers = { code: code(facts.code), variables: code(variables.join(", ")) };
  return [
    say(variables.length > 0 ? "why.code.with" : "why.code", fillers),
    ...(got?.value ? [say("why.got", { call: code(got.call), value: strong(got.value) })] : []),
  ];
}

export function why(say: Say, { facts, answer }: Question): Sentence[] {
  const named = (heading: Cell): string => asText(say(headingKey(heading)));
  if ("code" in facts) return whyOwn(say, facts);
  switch (facts.kind) {
    case "next": {
      if (!facts.refusals) return [];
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

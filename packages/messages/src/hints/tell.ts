import type { Unreadable } from "@mazestep/project/handed";
import type { Breach, HintSearch, Mistake, Unpaired } from "@mazestep/repair";
import type { Language } from "../language";
import { code, phrasebook, type Sentence } from "../sentence";
import * as en from "./en";
import * as zh from "./zh";

const TABLES = { en, zh };

/** Puts hints, and what is wrong with the files of cases, into words. */
export interface Hinter {
  /** The kind of mistake. It gives away neither the line nor the change. */
  mistake(mistake: Mistake): Sentence;
  /** Why there is no hint. */
  outcome(outcome: Exclude<HintSearch["outcome"], "found">): Sentence;
  /** Which rule of an assignment is broken. */
  breach(breach: Breach): Sentence;

  /** Why files that were handed in give no program, or no cases. */
  unreadable(problem: Unreadable | Unpaired): Sentence;
}

export function createHinter(language: Language): Hinter {
  const { mistakes, outcomes, breaches, unpaired, unreadable } = TABLES[language];
  const say = phrasebook({
    ...mistakes,
    ...outcomes,
    ...breaches,
    ...unpaired,
    ...unreadable,
  });
  return {
    mistake: ({ kind, name = "" }) => say(kind, { name: code(name) }),
    outcome: (outcome) => say(outcome),
    breach(breach) {
      if (breach.rule === "leak")
        return say("rule.leak", {
          line: String(breach.allocated.line),
          file: breach.allocated.file,
        });
      const isAnywhere = breach.function === "main";
      return say(isAnywhere ? "rule.recursion" : "rule.recursion.in", {
        name: code(breach.function),
      });
    },

    unreadable(problem) {
      const { reason, file, limit = 0, said } = { limit: 0, said: "", ...problem };
      return said ? [{ style: "plain", text: said }] : say(reason, { file, limit });
    },
  };
}

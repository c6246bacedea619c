import type { Reason } from "@mazestep/debugger";
import type { Language } from "../language";
import { code, phrasebook, strong, type Sentence } from "../sentence";
import * as en from "./en";
import * as zh from "./zh";

const TABLES = { en, zh };

/** Puts one hop of an answer to "why?" into words. */
export function createReasoner(language: Language): (reason: Reason) => Sentence {
  const say = phrasebook(TABLES[language].reasons);
  return (reason) =>
    say(reason.kind, {
      code: code(reason.code ?? ""),
      name: code(reason.name ?? ""),
      other: code(reason.other ?? ""),
      value: strong(reason.value ?? ""),
      was: strong(reason.was ?? ""),
      line: reason.line ?? 0,
      count: reason.count ?? 1,
    });
}

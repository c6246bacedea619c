import type { RuntimeFinding, Site } from "@mazestep/debugger";
import type { Verdict } from "@mazestep/scene";
import type { Part, Phrasebook, Sentence } from "../sentence";
import type { narration } from "./en";

export type Key = keyof typeof narration;

export type Say = Phrasebook<Key>;

/** The words that a story can draw on, in one language. */
export interface Teller {
  readonly say: Say;
  finding(finding: RuntimeFinding): Sentence;
  verdict(verdict: Verdict, answerName?: string): string;
  link(at: Site): Part;
}

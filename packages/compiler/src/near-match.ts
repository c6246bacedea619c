import { distance } from "fastest-levenshtein";
import type { Findings } from "./finding";
import type { Span } from "./lex/source-text";
import type { ProblemCode } from "./problems";

/** Longer names are generated, not typed, and comparing them costs their length squared. */
const LONGEST_TYPED_NAME = 64;

/** The candidate that the name is most likely a slip for. */
export function nearMatch(name: string, candidates: Iterable<string>): string | null {
  if (name.length > LONGEST_TYPED_NAME) return null;
  let best: string | null = null;
  let least = Math.floor(name.length / 3) + 1;
  for (const candidate of candidates) {
    if (candidate === name || candidate.startsWith("__") || candidate.startsWith(" ")) continue;
    if (Math.abs(candidate.length - name.length) >= least) continue;
    const count = slips(name.toLowerCase(), candidate.toLowerCase());
    if (count < least) [best, least] = [candidate, count];
  }
  return best;
}

/** Two letters the wrong way round are one slip. */
function slips(name: string, candidate: string): number {
  const count = distance(name, candidate);
  const letters = (word: string): string => [...word].sort().join("");
  return count === 2 && letters(name) === letters(candidate) ? 1 : count;
}

/** Reports a name that means nothing, with its near match if it has one. */
export function reportUnknown(
  findings: Findings,
  problem: ProblemCode,
  name: string,
  span: Span,
  candidates: Iterable<string>,
): void {
  const near = nearMatch(name, candidates);
  if (near === null) findings.error(problem, span, { name });
  else findings.error("misspelt", span, { name, near });
}

import type { Sentence } from "@mazestep/messages";

/** A lesson's text, in which backticks stand round code. */
export function proseOf(text: string): Sentence {
  return text
    .split("`")
    .map((piece, i) => ({ style: i % 2 === 0 ? "plain" : "code", text: piece }));
}

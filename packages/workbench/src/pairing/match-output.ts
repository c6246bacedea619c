import { stepThatPrinted, type Meeting, type Run } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";
import type { Comparison } from "@mazestep/repair";
import { isSameWord, wordsOf } from "@mazestep/repair/plain";
import type { Match } from "./parting";

const BYTES_PER_SLICE = 16_384;
const WORDS_PER_SLICE = 4096;
/** A longer word is cut in a sentence. */
const MAX_WORD = 40;

/** One letter for each byte, so that an offset in the text is one in the output. */
function* lettersOf({ recording: { output } }: Run): Work<string> {
  let text = "";
  for (let at = 0; at < output.bytes.length; at += BYTES_PER_SLICE) {
    // Byte 0xa0 would count as a space, in the middle of a character.
    const codes = new Uint16Array(output.bytes.subarray(at, at + BYTES_PER_SLICE));
    for (let i = 0; i < codes.length; i++) if (codes[i] >= 0x80) codes[i] += 0x100;
    yield void (text += Reflect.apply(String.fromCharCode, null, codes));
  }
  return text;
}

function textOf({ recording }: Run, { 0: { length }, index }: RegExpExecArray): string {
  const bytes = recording.output.bytes.subarray(index, index + length);
  const text = recording.read(1, ({ state }) => state.codec.decode(bytes));
  return text.length > MAX_WORD ? `${text.slice(0, MAX_WORD)}…` : text;
}

/** The step that prints the first byte in which a word differs from the other. With no word, the last. */
function* stepOfDifference(
  run: Run,
  word: RegExpExecArray | undefined,
  other: RegExpExecArray | undefined,
): Work<number> {
  if (!word) return run.recording.length;
  const [ours, theirs] = [word[0], other?.[0] ?? ""];
  let shared = 0;
  while (shared < ours.length - 1 && ours[shared] === theirs[shared]) shared++;
  return yield* stepThatPrinted(run, word.index + shared);
}

/** Two recorded runs meet where they print the same word, and part at the first that differs. */
export function* matchOutput(runs: readonly Run[], comparison: Comparison): Work<Match> {
  const texts = [yield* lettersOf(runs[0]), yield* lettersOf(runs[1])];
  const sources = texts.map((text) => wordsOf(text, comparison));
  const pieces = runs.map(({ recording }) => recording.output.pieces);
  const isEqual = texts[0] === texts[1];
  const reached = [0, 0];
  const meetings: Meeting[] = [];
  for (let count = 1; ; count++) {
    if (count % WORDS_PER_SLICE === 0) yield;
    const [a, b] = sources.map((source) => source.next().value);
    if (!a && !b) return { meetings, parting: null };
    if (!a || !b || !isSameWord(a[0], b[0], comparison)) {
      const left = yield* stepOfDifference(runs[0], a, b);
      const right = yield* stepOfDifference(runs[1], b, a);
      const words = [a, b].map((word, side) => (word ? textOf(runs[side], word) : null));
      const endings = runs.map(({ recording }) => recording.ending);
      return { meetings, parting: { by: "output", words, endings, steps: [left, right], side: 1 } };
    }
    const [left, right] = [a, b].map(({ index }, side) => {
      while ((pieces[side].at(reached[side])?.end ?? Infinity) <= index) reached[side]++;
      return pieces[side].at(reached[side])?.step;
    });
    if (left && right) meetings.push([left, right]);
    else if (isEqual) return { meetings, parting: null };
  }
}

import type { Piece } from "@mazestep/compiler";
import { diffArrays } from "diff";
import { distance } from "fastest-levenshtein";
import { edited, overlap, splice, suffix, type Edit } from "../source/edits";
import { argumentsOf, around, calledName, effectOf, isOneOf, namesIn } from "../source/pieces";
import { statementOf, within } from "../source/pieces";
import { isPrinting } from "../source/streams";
import type { Survey } from "../source/survey";
import { isNumber } from "../source/types";
import { change, type Burst, type Change, type Clues, type Printout } from "./change";

/** Outputs that differ in more words than this do not differ in their wording. */
const MAX_DIFFERENCES = 200;
const TOKENS = /\p{L}+|\d+(?:\.\d+)?|\s|[^]/gu;
const WRITTEN = /%[-+ #0]*\d*(?:\.\d*)?[hlLz]*[a-zA-Z]|%%|\\[^]|[^]/g;
const ESCAPES: Readonly<Partial<Record<string, string>>> = {
  "\\n": "\n",
  "\\t": "\t",
  '\\"': '"',
  "\\'": "'",
  "\\\\": "\\",
  "%%": "%",
};

/** A stretch of a literal between two conversions. `offsets` has each character's in the literal, and the end's. */
interface Passage {
  readonly literal: Piece;
  readonly text: string;
  readonly offsets: readonly number[];
}

/** What the output has at `start`, and what is expected there. */
interface Mismatch {
  readonly start: number;
  readonly printed: string;
  readonly expected: string;
}

/** A separator after a printed value is missing. */
export function* separator(piece: Piece): Iterable<Change> {
  const effect = effectOf(piece);
  if (!effect || !isPrinting(effect)) return;
  const literal = argumentsOf(effect).find(({ kind }) => kind === "string");
  for (const gap of [" ", "\\n"]) {
    const end = (literal?.text.length ?? 0) - 1;
    if (effect.kind === "binary") yield change("text", 2.5, piece, suffix(effect, ` << "${gap}"`));
    else if (literal) yield change("text", 2.5, piece, splice(literal, end, end, gap));
  }
}

/** Rewords the literals as the expected output has them. What the program worked out is never touched. */
export function* rewordings(survey: Survey, { printouts }: Clues): Iterable<Change> {
  const mismatches = printouts.map(mismatchesIn);
  const literals = survey.pieces.filter(({ kind }) => kind === "string");
  for (const keepsSpacing of [true, false])
    for (const prefersLater of [false, true]) {
      const found = new Map<string, [Piece, Edit]>();
      for (const [index, printout] of printouts.entries())
        for (const mismatch of mismatches[index]) {
          if (keepsSpacing && (mismatch.printed + mismatch.expected).trim() === "") continue;
          for (const [literal, edit] of mended(mismatch, printout, literals, prefersLater))
            if (
              ![...found.values()].some(
                ([, other]) => other.start === edit.start || overlap([other, edit]),
              )
            )
              found.set(`${edit.file}${edit.start}`, [literal, edit]);
        }
      const all = [...found.values()];
      const isSameMessage = (literal: Piece): boolean => {
        const edits = all.filter(([each]) => each === literal).map(([, edit]) => edit);
        return saysTheSame(literal, edited(literal.text, edits, literal.start), literals);
      };
      const kept = all.filter(([literal]) => isSameMessage(literal));
      if (kept.length > 0) yield change("text", 1.4, kept[0][0], ...kept.map(([, edit]) => edit));
    }
}

/** A literal with no value in it is itself the answer, so it may be respelt but not turned into another. */
function saysTheSame(literal: Piece, reworded: string, literals: readonly Piece[]): boolean {
  const letters = (text: string): string =>
    text.replace(/\\.|%[\d.]*l*\w|[^\p{L}\d]/gu, "").toLowerCase();
  const [before, after] = [letters(literal.text), letters(reworded)];
  if (before === after || after === "") return true;
  if (literals.some(({ text }) => letters(text) === after)) return false;
  const isNegated = (text: string): boolean => /\b(?:not?|non|never)\b|n't|不|没|无/i.test(text);
  if (isNegated(literal.text) !== isNegated(reworded)) return false;
  const { parent } = literal;
  const hasValue =
    /%[^%]/.test(literal.text) ||
    (parent?.kind === "binary" && namesIn(statementOf(literal) ?? parent).some(isNumber));
  const isAlways = !around(literal).some((outer) =>
    isOneOf(outer, "if", "conditional", "switch", "list"),
  );
  return (
    hasValue ||
    (isAlways && /[:=] *(?:\\n)?"$/.test(reworded)) ||
    distance(before, after) <= Math.max(before.length, after.length) / 3
  );
}

function mismatchesIn({ output, expected }: Printout): Mismatch[] {
  const tokens = (text: string): string[] =>
    text
      .replace(/^\uFEFF|\r/g, "")
      .trimEnd()
      .match(TOKENS) ?? [];
  const found: Mismatch[] = [];
  let start = 0;
  for (const { added, removed, value } of diffArrays(tokens(output), tokens(expected), {
    maxEditLength: MAX_DIFFERENCES,
  }) ?? []) {
    const text = value.join("");
    const last = found.at(-1);
    if (removed) found.push({ start, printed: text, expected: "" });
    else if (added && last && last.start + last.printed.length === start)
      found[found.length - 1] = { ...last, expected: last.expected + text };
    else if (added) found.push({ start, printed: "", expected: text });
    if (!added) start += text.length;
  }
  return found.filter(({ expected: wanted }) => !/\d/.test(wanted));
}

function passagesOf(literal: Piece): Passage[] {
  const isFormat = /printf$/.test(calledName(literal.parent) ?? "");
  const passages = [{ literal, text: "", offsets: [1] }];
  for (const { 0: written, index } of literal.text
    .slice(1, -1)
    .matchAll(isFormat ? WRITTEN : /\\[^]|[^]/g)) {
    const passage = passages[passages.length - 1];
    const end = 1 + index + written.length;
    const character = ESCAPES[written] ?? written;
    if (character.length > 1) passages.push({ literal, text: "", offsets: [end] });
    else
      Object.assign(passage, {
        text: passage.text + character,
        offsets: [...passage.offsets, end],
      });
  }
  return passages;
}

/** Where in the output each passage of a statement's literals came out. */
function placed({ statement, start, end }: Burst, output: string): [Passage, number][] {
  const text = output.slice(start, end);
  const found: [Passage, number][] = [];
  let from = 0;
  for (const literal of within(statement).filter(({ kind }) => kind === "string"))
    for (const [index, passage] of passagesOf(literal).entries()) {
      const at = passage.text === "" && index > 0 ? text.length : text.indexOf(passage.text, from);
      if (at >= 0) found.push([passage, start + at]);
      if (at >= 0 && passage.text !== "") from = at + passage.text.length;
    }
  return found;
}

function mended(
  mismatch: Mismatch,
  { bursts, output }: Printout,
  literals: readonly Piece[],
  prefersLater: boolean,
): [Piece, Edit][] {
  const { start, printed } = mismatch;
  const end = start + printed.length;
  const near = bursts
    .filter((burst) => burst.start <= end && start <= burst.end)
    .flatMap((burst) => placed(burst, output));
  const touches = ([passage, at]: [Passage, number]): boolean =>
    printed === ""
      ? at <= start && start <= at + passage.text.length
      : at < end && start < at + passage.text.length;
  let passages = near.filter(touches);
  if (printed === "") passages = prefersLater ? passages.slice(-1) : passages.slice(0, 1);
  // A word from a table, or one that a function returned.
  if (passages.length === 0 && /\p{L}{2}/u.test(printed))
    passages = literals
      .flatMap(passagesOf)
      .filter(({ text }) => text.includes(printed))
      .slice(0, 1)
      .map((passage) => [passage, start - passage.text.indexOf(printed)]);
  return passages.map(([{ literal, text, offsets }, at], index) => {
    const [from, to] = [Math.max(0, start - at), Math.min(text.length, end - at)];
    const spelt = JSON.stringify(index === 0 ? mismatch.expected : "").slice(1, -1);
    const isFormat = /printf$/.test(calledName(literal.parent) ?? "");
    return [
      literal,
      splice(literal, offsets[from], offsets[to], isFormat ? spelt.replaceAll("%", "%%") : spelt),
    ];
  });
}

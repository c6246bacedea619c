import { formatCell, type Cell } from "@mazestep/core";
import type { Site } from "@mazestep/debugger";
import type { Language } from "./language";
import { piecesOf } from "./template";

/** A sentence is parts and never markup, so the user's text in it stays text. */
export type Part =
  | { readonly style: "plain" | "strong" | "code"; readonly text: string }
  | { readonly style: "link"; readonly text: string; readonly at: Site; readonly step?: number };

export type Sentence = readonly Part[];

/** A bare string or number is plain; a cell is strong. */
export type Filler = string | number | Cell | Part;
export type Fillers = Readonly<Record<string, Filler>>;

export const strong = (text: string | number): Part => ({ style: "strong", text: String(text) });
export const code = (text: string): Part => ({ style: "code", text });

export function asText(sentence: Sentence): string {
  return sentence.map(({ style, text }) => (style === "code" ? `\`${text}\`` : text)).join("");
}

/** Chinese puts no space between its sentences. */
export function inOneLine(language: Language, sentences: readonly Sentence[]): Sentence {
  const gap: Sentence = language === "zh" ? [] : [{ style: "plain", text: " " }];
  return sentences.flatMap((sentence, index) => (index > 0 ? [...gap, ...sentence] : sentence));
}

function partOf(filler: Filler): Part {
  if (typeof filler !== "object") return { style: "plain", text: String(filler) };
  return "style" in filler ? filler : strong(formatCell(filler));
}

/** Fills in a table's templates. A filler named `count` also picks among plural forms. */
export type Phrasebook<Key extends string> = (key: Key, fillers?: Fillers) => Sentence;

export function phrasebook<Key extends string>(
  table: Readonly<Record<Key, string>>,
): Phrasebook<Key> {
  return (key, fillers = {}) =>
    piecesOf(table[key], typeof fillers.count === "number" ? fillers.count : 1)
      .map((piece, index) => partOf(index % 2 === 0 ? piece : (fillers[piece] ?? "")))
      .filter(({ text }) => text !== "");
}

import fc from "fast-check";
import { programsIn } from "./programs";

const SOURCE = /\.(?:c|cpp|h)$/;

/** A token with the space before it, so that the pieces join up again. */
const piecesOf = (text: string) => text.match(/\s*(?:\w+|"[^"\n]*"|::|->|<<|>>|[^])/g) ?? [];

const ODDITIES = [
  "；",
  "\ud800",
  "\\",
  "/*",
  "\0",
  '"',
  "'",
  "\n#",
  " 99999999999",
  " 1e999",
  " __proto__",
  " constructor",
];

/** One of these for another of its kind mostly still parses, and so reaches the later stages. */
const KINDS = [
  /^(?:void|bool|char|short|int|long|unsigned|float|double|auto|string|[A-Z][a-z]\w*)$/,
  /^(?!(?:if|else|for|while|return|struct|class|include|define|template)$)[a-z]\w*$/,
  /^(?:\d|")/,
  /^(?:[-+*/%&|=<>,]|<<|>>)$/,
];

const kindOf = (piece: string) => KINDS.findIndex((kind) => kind.test(piece.trim()));

/** Replaces the nth piece that has a kind by one of that kind from the lines around it. */
function swapKin(pieces: string[], nth: number, choice: number) {
  const kinds = pieces.map(kindOf);
  const places = kinds.flatMap((kind, i) => (kind < 0 ? [] : [i]));
  const to = places[nth % places.length];
  const kin = places.filter((i) => kinds[i] === kinds[to] && Math.abs(i - to) < 80);
  pieces[to] = pieces[to].replace(/\S.*/s, () => pieces[kin[choice % kin.length]].trim());
}

/** The test programs of a folder, each with a few tokens removed, replaced or copied from elsewhere. */
export function damagedPrograms(folder: string) {
  const programs = programsIn(folder);
  const all = programs.flatMap(({ files }) => files.flatMap(({ text }) => piecesOf(text)));
  const anywhere = fc.noBias(fc.nat());
  const edit = fc.record({
    at: anywhere,
    from: anywhere,
    length: fc.noBias(fc.integer({ min: 1, max: 6 })),
    word: fc.noBias(fc.constantFrom(...new Set(all), ...ODDITIES)),
    kind: fc.noBias(
      fc.constantFrom("remove", "insert", "replace", "copy", ...Array(6).fill("swap")),
    ),
  });
  return fc
    .tuple(
      fc.noBias(fc.constantFrom(...programs)),
      anywhere,
      fc.array(edit, { minLength: 1, maxLength: 2 }),
    )
    .map(([{ files, input }, choice, edits]) => {
      const sources = files.filter(({ name }) => SOURCE.test(name));
      const victim = sources[choice % sources.length];
      const pieces = piecesOf(victim.text);
      for (const { at, from, length, word, kind } of edits) {
        const [to, source] = [at % pieces.length, from % pieces.length];
        if (kind === "remove") pieces.splice(to, length);
        else if (kind === "copy") pieces.splice(to, 0, ...pieces.slice(source, source + length));
        else if (kind === "swap") swapKin(pieces, at, from);
        else pieces.splice(to, kind === "replace" ? 1 : 0, word);
      }
      const text = pieces.join("");
      return { input, files: files.map((file) => (file === victim ? { ...file, text } : file)) };
    });
}

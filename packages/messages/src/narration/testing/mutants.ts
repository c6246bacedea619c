import type { Project } from "@mazestep/scene";
import fc from "fast-check";

type Slip = readonly [pattern: RegExp, replacements: readonly string[]];

const STATEMENT = /^ +(?!return|int |char |Pos )[^\n{}]+;.*\n/gm;

/** The slips of a student: each is a place in the code, and what may be written there instead. */
const SLIPS: readonly Slip[] = [
  [/ (?:[<>]=?|[=!]=) /g, [" < ", " <= ", " > ", " == ", " != "]],
  [/ (?:&&|\|\|) /g, [" && ", " || "]],
  [/ [-+] /g, [" + ", " - "]],
  [/\+\+|--/g, ["++", "--"]],
  [/\b[0-4]\b/g, ["0", "1", "2", "3"]],
  [/\b(?:up|down|left|right)\b(?=[,)])/g, ["up", "down", "left", "right"]],
  [/\b(?:cur|next)\b(?=[.,)])/g, ["cur", "next"]],
  [/\.(?:row|col)\b/g, [".row", ".col"]],
  [/\bif \(/g, ["if (!", "if (0 && ", "if (1 || "]],
  [STATEMENT, ["", "$&$&", "$&return;\n"]],
  [STATEMENT, [""]],
  [RegExp(`(${STATEMENT.source})(${STATEMENT.source})`, "gm"), ["$2$1"]],
];

export interface Mutant {
  readonly name: string;
  readonly project: Project;
}

/** Copies with one slip each. Some will not compile. */
export function mutantsOf(project: Project, count: number, seed: number): Mutant[] {
  if (count === 0) return [];
  const choices = fc.sample(fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat())), {
    seed,
    numRuns: count,
  });
  return choices.flatMap(([kind, place, choice]) => {
    const [pattern, replacements] = SLIPS[kind % SLIPS.length];
    const places = project.files
      .filter(({ name }) => name !== "maze.h")
      .flatMap((file) => [...file.text.matchAll(pattern)].map((match) => ({ file, match })));
    if (places.length === 0) return [];
    const { file, match } = places[place % places.length];
    const replacement = replacements[choice % replacements.length].replace(
      /\$([&12])/g,
      (_, part: string) => match[Number(part) || 0],
    );
    if (replacement === match[0]) return [];
    const [before, after] = [
      file.text.slice(0, match.index),
      file.text.slice(match.index + match[0].length),
    ];
    const text = before + replacement + after;
    const files = project.files.map((each) => (each === file ? { ...file, text } : each));
    const name = `${file.name}:${before.split("\n").length} ${JSON.stringify([match[0], replacement])}`;
    return [{ name, project: { ...project, files } }];
  });
}

import { Refusal, type MazeForm } from "./reading";
import { countSymbols, excerpt, type Sheet } from "./sheet";
import { ENTRY_LETTERS, EXIT_LETTERS, isTerrain, OPEN_SYMBOLS, WALL_SYMBOLS } from "./symbols";

export type Meaning = "wall" | "open" | "entry" | "exit";

/** What each symbol of a sheet stands for. One that is not listed is a mistake in the file. */
export interface Legend {
  readonly form: MazeForm;
  readonly meanings: ReadonlyMap<string, Meaning>;
  readonly wall: string;
  /** What could be the wall. */
  readonly symbols: string[];
  /** The symbol taken as open, where it could as well have been the wall. */
  readonly rival?: string;
}

type Counts = ReadonlyMap<string, number>;

const MOVINGAI_WALLS = "@OTW";
/** Beside its walls, Pac-Man and his food, a layout has capsules and ghosts. */
const PACMAN_FLOOR = " oG1234";
/** From the likeliest wall to the likeliest open cell. */
const WALL_RANK = [...WALL_SYMBOLS, ...[...OPEN_SYMBOLS].reverse()];

export function legendOf(sheet: Sheet, chosenWall?: string): Legend {
  const counts = countSymbols(sheet.rows);
  const fixed = fixedLegend(sheet.form, counts);
  if (!fixed) return openLegend(sheet.form, counts, chosenWall);
  if (chosenWall !== undefined && fixed.meanings.get(chosenWall) !== "wall") {
    throw unknownWall(chosenWall, fixed.symbols);
  }
  return fixed;
}

/** The forms that say what their symbols mean. */
function fixedLegend(form: MazeForm, counts: Counts): Legend | undefined {
  const legend = (as: MazeForm, wall: string, meanings: [string, Meaning][]): Legend => ({
    form: as,
    wall,
    symbols: [wall],
    meanings: new Map(meanings),
  });
  if (form === "movingai") {
    const wall = [...MOVINGAI_WALLS].find((symbol) => counts.has(symbol)) ?? "@";
    return legend(form, wall, [...mean(MOVINGAI_WALLS, "wall"), ...mean(".GS", "open")]);
  }
  if (form === "thin-wall") {
    return legend(form, "|", [...mean("#|-+o", "wall"), [" ", "open"], ...endLetters(counts)]);
  }
  const hasExitLetter = EXIT_LETTERS.some((letter) => letter !== "G" && counts.has(letter));
  if (form === "packed" && counts.has("%") && counts.has("P") && !hasExitLetter) {
    // A single piece of food is the goal of the search; a trail of it marks nothing.
    const food = counts.get(".") === 1 ? "exit" : "open";
    const floor = mean(PACMAN_FLOOR, "open");
    return legend("pacman", "%", [["%", "wall"], ["P", "entry"], [".", food], ...floor]);
  }
  return undefined;
}

/** A grid has one symbol for walls and one for open cells: its two commonest. */
function openLegend(form: MazeForm, counts: Counts, chosenWall?: string): Legend {
  const terrain = [...counts]
    .filter(([symbol]) => isTerrain(symbol) || symbol === chosenWall)
    .sort((a, b) => b[1] - a[1])
    .map(([symbol]) => symbol);
  const first = chosenWall !== undefined && !isTerrain(chosenWall) ? chosenWall : terrain[0];
  const second = terrain.find((symbol) => !floorsLike(first).includes(symbol));
  const pair = terrain
    .filter((symbol) => symbol === first || symbol === second)
    .sort((a, b) => WALL_RANK.indexOf(a) - WALL_RANK.indexOf(b));

  const wall = chosenWall ?? likelyWall(pair);
  const floors = pair.filter((symbol) => symbol !== wall);
  if (floors.length > 1 || (!counts.has(wall) && terrain.length > 1 && chosenWall !== undefined)) {
    throw unknownWall(wall, terrain.slice(0, 2));
  }
  const [open = wall === "1" ? "0" : "."] = floors;
  const isDigits = [wall, open].every((symbol) => symbol === "0" || symbol === "1");
  const isConventional = WALL_SYMBOLS.includes(wall) && OPEN_SYMBOLS.includes(open) && !isDigits;
  return {
    form,
    wall,
    symbols: isDigits ? ["1", "0"] : [...new Set([...pair, wall])],
    rival: isConventional || chosenWall !== undefined ? undefined : open,
    meanings: new Map([...endLetters(counts), ...mean(floorsLike(open), "open"), [wall, "wall"]]),
  };
}

/** A grid of open cells alone still needs a name for its wall. */
function likelyWall(pair: readonly string[]): string {
  if (pair.length === 2 || WALL_SYMBOLS.includes(pair[0])) return pair[0];
  return pair[0] === "0" ? "1" : "#";
}

/** Drawings mix dots and spaces freely. */
function floorsLike(symbol: string): string[] {
  return symbol === " " || symbol === "." ? [" ", "."] : [symbol];
}

/** A file keeps to one letter for its exits, so that a stray B is not taken for another. */
function endLetters(counts: Counts): [string, Meaning][] {
  const cases = (letter: string): string[] => [letter, letter.toLowerCase()];
  const exit = EXIT_LETTERS.map(cases).find((letters) => letters.some((l) => counts.has(l)));
  return [...mean(ENTRY_LETTERS.flatMap(cases), "entry"), ...mean(exit ?? [], "exit")];
}

function mean(symbols: Iterable<string>, meaning: Meaning): [string, Meaning][] {
  return Array.from(symbols, (symbol) => [symbol, meaning]);
}

function unknownWall(wall: string, symbols: readonly string[]): Refusal {
  const listed = symbols.map((symbol) => `“${symbol}”`).join(" ");
  return new Refusal({ kind: "unknown-wall", wall: excerpt(wall), symbols: listed });
}

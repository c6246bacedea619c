import { looksLikeWorkbook, MAX_MAZE_BYTES, readMaze } from "@mazestep/core";
import type { Assumption, Cell, Maze, MazeProblem, MazeReading } from "@mazestep/core";
import { InvalidArgumentError, type Command } from "commander";
import { warn } from "../streams";
import { UsageError } from "../usage-error";
import { voice } from "../voice";
import { decodeFile, encodingOption, readBytes } from "./text-file";

export interface MazeOptions {
  readonly wall?: string;
  readonly entry?: Cell;
  readonly exit?: readonly Cell[];
  readonly encoding: string;
}

const BOTH_ENDS = "--entry R,C and --exit R,C";

/** The flags that settle an assumption or a problem, where any do. */
const FLAGS: Partial<Record<Assumption["kind"] | MazeProblem["kind"], string>> = {
  wall: "--wall CHAR",
  entry: "--entry R,C",
  exit: "--exit R,C",
  "row-col-order": BOTH_ENDS,
  "x-y-order": BOTH_ENDS,
  "counted-from-one": BOTH_ENDS,
  "unknown-wall": "--wall CHAR",
  "no-room": "--wall CHAR",
  "several-entries": "--entry R,C",
  "entry-outside": "--entry R,C",
  "exit-outside": "--exit R,C",
  "entry-on-wall": "--entry R,C or --wall CHAR",
  "exit-on-wall": "--exit R,C or --wall CHAR",
  "entry-is-exit": "--entry R,C or --exit R,C",
};

export function addMazeOptions(command: Command): Command {
  return command
    .option("--wall <char>", "the symbol that is a wall in the maze file", parseSymbol)
    .option("--entry <r,c>", "the entry's row and column, counted from 0", parseCell)
    .option("--exit <r,c>", "an exit's row and column; repeat it for several", collectCell)
    .addOption(encodingOption());
}

/** Says on standard error what it had to assume. */
export function loadMazeFile(path: string, options: MazeOptions): Maze {
  const { wall, entry, exit: exits, encoding } = options;
  const bytes = readBytes(path, MAX_MAZE_BYTES);
  const reading: MazeReading = looksLikeWorkbook(bytes)
    ? { kind: "problem", problem: { kind: "workbook" } }
    : readMaze(decodeFile(bytes, path, encoding), { wall, entry, exits });
  const report = (sentence: string, kind: keyof typeof FLAGS): string =>
    `${path}: ${sentence}${FLAGS[kind] ? ` Set it with ${FLAGS[kind]}.` : ""}`;

  if (reading.kind === "problem") {
    throw new UsageError(report(voice.mazeProblem(reading.problem), reading.problem.kind));
  }
  for (const assumption of reading.assumptions) {
    warn(report(voice.mazeAssumption(assumption), assumption.kind));
  }
  return reading.maze;
}

function parseSymbol(text: string): string {
  if ([...text].length === 1) return text;
  throw new InvalidArgumentError("Give one character, such as 1 or '#'.");
}

function parseCell(text: string): Cell {
  const match = /^\(?(\d+) *[,，] *(\d+)\)?$/.exec(text.trim());
  if (match) return [Number(match[1]), Number(match[2])];
  throw new InvalidArgumentError("Give a row and a column, counted from 0, such as 6,1.");
}

function collectCell(text: string, earlier: readonly Cell[] = []): Cell[] {
  return [...earlier, parseCell(text)];
}

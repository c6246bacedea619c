import fc from "fast-check";
import { formatMaze, generateMaze, readMaze } from "../index";
import type { Maze, MazeChoices, MazeProblem } from "../index";
import type { MazeReading } from "../read/reading";

export const recipes = fc.record({
  rows: fc.integer({ min: 5, max: 30 }),
  cols: fc.integer({ min: 5, max: 30 }),
  seed: fc.nat(),
  loops: fc.nat(5),
});

export const mazes = recipes.map(generateMaze);

/** `symbols` stand for a wall, an open cell, the entry and an exit. */
function draw(maze: Maze, symbols: string): string[][] {
  const lines = formatMaze(maze).trimEnd().split("\n");
  return lines.map((line) => [...line].map((own) => symbols["#.SE".indexOf(own)]));
}

function grid(symbols: string, separator = ""): (maze: Maze) => string[] {
  return (maze) => draw(maze, symbols).map((row) => row.join(separator));
}

function initialiser(symbols: string, row: (cells: string[]) => string): (maze: Maze) => string[] {
  return (maze) => [
    `char maze[${maze.rows}][N] = { /* 迷宫 */`,
    ...draw(maze, symbols).map((cells, index) => `  ${row(cells)}, // row ${index}`),
    "};",
  ];
}

/** Each writes a generated maze as lines. Where the ends go unmarked, they are the usual guess. */
export const writers: Record<string, (maze: Maze) => string[]> = {
  own: grid("#.SE"),
  "lower case": grid("xoab"),
  "spaces for open cells": grid("# AB"),
  "stars and zeros": grid("*000"),
  blocks: grid("■□☆★"),
  "packed digits": grid("10SE"),
  "spaced digits": grid("1000", " "),
  "zero for a wall": grid("0111", " "),
  "spaced symbols": grid("#.SG", " "),
  "spaced out": grid("# SG", " "),
  commas: grid("10SF", ","),
  "commas and spaces": grid("10SF", ", "),
  semicolons: grid("10ST", ";"),
  tabs: grid("1000", "\t"),
  pacman: grid("% P."),
  "size header": (maze) => [`${maze.rows} ${maze.cols}`, ...grid("1000")(maze)],
  "x/y header": (maze) => [
    `${maze.cols} ${maze.rows}`,
    "1 1",
    `${maze.cols - 2} ${maze.rows - 2}`,
    ...grid("1000", " ")(maze),
  ],
  movingai: (maze) => [
    "type octile",
    `height ${maze.rows}`,
    `width ${maze.cols}`,
    "map",
    ...grid("@...")(maze),
  ],
  "C integers": initialiser("1000", (cells) => `{${cells.join(", ")}}`),
  "C characters": initialiser("# SE", (cells) => `{${cells.map((c) => `'${c}'`).join(", ")}}`),
  "C strings": initialiser("# SE", (cells) => `"${cells.join("")}"`),
};

export function mazeIn(text: string, choices?: MazeChoices): MazeReading & { kind: "maze" } {
  const reading = readMaze(text, choices);
  if (reading.kind === "problem") throw new Error(JSON.stringify(reading.problem));
  return reading;
}

export function problemIn(text: string, choices?: MazeChoices): MazeProblem | undefined {
  const reading = readMaze(text, choices);
  return reading.kind === "problem" ? reading.problem : undefined;
}

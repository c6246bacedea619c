import type { Assumption, MazeProblem } from "@mazestep/core";

export const mazeProblems: Record<MazeProblem["kind"], string> = {
  empty: "There is no maze here: the file or the text is empty.",
  workbook:
    "This file is not text. If it is a spreadsheet, such as an .xlsx, save it as CSV and open that.",
  "no-grid": "No maze was found in this text. Write a row per line, such as #S..E# or 1 0 0 1.",
  "too-large": "This maze is too large. The limit is {limit} rows and {limit} columns.",
  "ragged-row":
    "The row on line {line} is {length} long, but the others are {expected}. Make every row the same length.",
  "unknown-character":
    "Line {line}, column {column}: “{character}” is not a wall, an open cell, the entry or an exit in this maze. Replace it or remove it.",
  "missing-cell":
    "Line {line}, column {column}: a cell is missing. Make it a wall or an open cell.",
  unfinished: "The maze breaks off at line {line}. Add the rest of it, down to its closing line.",
  "unknown-header":
    "The header on line {line} has {count} numbers. Give the size, then two numbers for the entry and two for the exit if you have them.",
  "size-mismatch":
    "Line {line} gives the size as {declared}, but the maze has {rows} rows and {cols} columns. Correct the size or the rows.",
  "unknown-wall": "“{wall}” cannot be the wall of this maze. Choose from: {symbols}.",
  "several-entries":
    "Line {line}, column {column}: a second entry; the first is on line {firstLine}. Keep only one.",
  "entry-outside":
    "The entry {cell} is outside the maze, which has {rows} rows and {cols} columns, counted from 0. Choose a cell inside.",
  "exit-outside":
    "The exit {cell} is outside the maze, which has {rows} rows and {cols} columns, counted from 0. Choose a cell inside.",
  "entry-on-wall":
    "The entry {cell} is on a wall. Choose an open cell, or check which symbol is the wall.",
  "exit-on-wall":
    "The exit {cell} is on a wall. Choose an open cell, or check which symbol is the wall.",
  "entry-is-exit": "{cell} is both the entry and an exit. Move one of them.",
  "no-room":
    "The maze needs two open cells, for an entry and an exit. Open some, or check which symbol is the wall.",
};

export const mazeAssumptions: Record<Assumption["kind"], string> = {
  wall: "Assumed that “{wall}” is a wall and “{open}” is open.",
  entry: "No entry is marked. Assumed {cell}.",
  exit: "No exit is marked. Assumed {cell}.",
  "row-col-order": "Assumed that the coordinates from line {line} give the row, then the column.",
  "x-y-order":
    "Assumed that the coordinates from line {line} give x (the column), then y (the row).",
  "counted-from-one": "Assumed that the coordinates from line {line} count from 1.",
  "skipped-line": "Skipped line {line} as a title or a note: “{text}”.",
  "padded-row":
    "Assumed that short rows, the first on line {line}, end in open cells whose spaces were lost.",
  "empty-line-is-row":
    "Assumed that empty lines, the first being line {line}, are rows of open cells. If they are not, remove them.",
  "skipped-empty-line":
    "Skipped empty lines, the first being line {line}. If they are rows, write a dot in every open cell of the maze.",
  "open-edge":
    "Assumed that blank rows and columns at the edge are open cells, so the maze is {rows}×{cols}. If they are a margin, remove them.",
  margin:
    "Left out blank rows or columns at the edge as a margin. If they belong to the maze, write a dot in every open cell.",
  "spaced-out":
    "Assumed that every second column only parts the cells. If those columns are open cells, write a dot in every open cell.",
  "column-numbers": "Skipped line {line}, which numbers the columns.",
  "row-numbers": "Skipped the first column, which numbers the rows.",
  "largest-array":
    "There are several arrays. Assumed that the largest, on line {line}, is the maze.",
  "partly-filled-array":
    "The array on line {line} is declared as {declared}. Assumed that the maze is only the {rows}×{cols} cells that are written out.",
};

import type { Cell, Maze } from "@mazestep/core";

export const MAZE_HEADER = "maze.h";

/** What a lesson that makes its own maze is given. */
export interface Plot {
  readonly rows: number;
  readonly cols: number;
  readonly seed: number;
}

export const HEADER_COMMENTS: Readonly<Record<string, string>> = {
  "0 is a wall, 1 an unvisited cell.": "0 是墙，1 是未访问的格子。",
  "All walls, to begin with.": "一开始全是墙。",
};

const braced = ([row, col]: Cell): string => `{${row}, ${col}}`;

function header(
  rows: number,
  cols: number,
  defines: string,
  grid: string,
  entry: string,
  exits: readonly string[],
): string {
  return `#pragma once
#include <stdio.h>

#define ROWS ${rows}
#define COLS ${cols}
${defines}
enum { WALL = 0, OPEN = 1 };

typedef struct {
  int row, col;
} Pos;

${grid}

const Pos entry = ${entry};
const Pos exits[] = {${exits.join(", ")}};

int Inside(Pos cell) {
  return cell.row >= 0 && cell.row < ROWS &&
         cell.col >= 0 && cell.col < COLS;
}

int IsExit(Pos cell) {
  int count = sizeof exits / sizeof exits[0];
  for (int i = 0; i < count; i++)
    if (exits[i].row == cell.row &&
        exits[i].col == cell.col)
      return 1;
  return 0;
}
`;
}

const PRINT_MARKS = `
void PrintMarks(void) {
  for (int row = 0; row < ROWS; row++) {
    for (int col = 0; col < COLS; col++)
      printf("%3d ", maze[row][col]);
    printf("\\n");
  }
}
`;

export function mazeHeader(input: Maze | Plot): string {
  const { rows, cols } = input;
  if ("seed" in input) {
    const grid = "// All walls, to begin with.\nint maze[ROWS][COLS];";
    return header(rows, cols, `#define SEED ${input.seed}\n`, grid, "{1, 1}", [
      "{ROWS - 2, COLS - 2}",
    ]);
  }
  const lines = Array.from({ length: rows }, (_, row) => {
    const cells = input.walls.subarray(row * cols, (row + 1) * cols).map((wall) => 1 - wall);
    return `  {${cells.join(", ")}},\n`;
  });
  const grid = `// 0 is a wall, 1 an unvisited cell.\nint maze[ROWS][COLS] = {\n${lines.join("")}};`;
  return header(rows, cols, "", grid, braced(input.entry), input.exits.map(braced)) + PRINT_MARKS;
}

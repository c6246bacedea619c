import { cellAt, indexOf, type Cell, type Maze } from "./maze";

/** Our own text: `#` wall, `.` open, `S` entry, `E` exit, and a newline after each row. */
export function formatMaze(maze: Maze): string {
  const symbols = Array.from(maze.walls, (wall): string => (wall ? "#" : "."));
  for (const exit of maze.exits) symbols[indexOf(maze, exit)] = "E";
  symbols[indexOf(maze, maze.entry)] = "S";
  let text = "";
  for (let start = 0; start < symbols.length; start += maze.cols) {
    text += symbols.slice(start, start + maze.cols).join("") + "\n";
  }
  return text;
}

/** For text that we ship, so a fault throws. A user's file goes through `readMaze`. */
export function parseOwnMaze(text: string): Maze {
  const lines = text.trim().split(/\s+/);
  const size = { rows: lines.length, cols: lines[0].length };
  if (lines.some((line) => line.length !== size.cols || /[^#.SE]/.test(line))) {
    throw new Error("A maze is rows of equal length, made of # . S and E");
  }
  const symbols = [...lines.join("")];
  const find = (wanted: string): Cell[] =>
    symbols.flatMap((symbol, index) => (symbol === wanted ? [cellAt(size, index)] : []));
  const entries = find("S");
  const exits = find("E");
  if (entries.length !== 1 || exits.length === 0) {
    throw new Error("A maze has one S and at least one E");
  }
  const walls = Uint8Array.from(symbols, (symbol) => Number(symbol === "#"));
  return { ...size, walls, entry: entries[0], exits };
}

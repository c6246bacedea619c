import type { Cell } from "@mazestep/core";
import type { Binding } from "../model/binding";

interface Layout {
  /** Null where the program makes its maze, and prints it. */
  readonly walls: readonly string[] | null;
  readonly entry: Cell;
  readonly exit: Cell;
}

// Neither is square or symmetrical, so a row that is taken for a column shows.
const WALLED: Layout = {
  walls: [
    "#########",
    "#...#...#",
    "#.#.#.#.#",
    "#.#...#.#",
    "#.###.#.#",
    "#...#...#",
    "#########",
  ],
  entry: [1, 1],
  exit: [5, 7],
};
export const BARE = {
  walls: ["..#...", "#.#.#.", "....#.", ".##.#.", "..#..."],
  entry: [0, 0],
  exit: [4, 5],
} satisfies Layout;

/** The size, and then 1 for a wall and 0 for an open cell. */
export function inputOf(walls: readonly string[]): string {
  const rows = walls.map((row) => [...row].map((cell) => Number(cell === "#")).join(" "));
  return `${walls.length} ${walls[0].length}\n${rows.join("\n")}\n`;
}

const HASH = "#".charCodeAt(0);

/** The maze that each program holds, and what must be proposed for it. */
export const EXPECTED: Record<string, { maze: Layout; binding: Partial<Binding> }> = {
  "all-in-a-struct.c": {
    maze: WALLED,
    binding: {
      rule: "wavefront",
      grid: "game.cells",
      wall: HASH,
      visited: "game.distance",
      frontier: { variable: "game.queue", start: "front", end: "rear" },
    },
  },
  "base-and-top.c": {
    maze: WALLED,
    binding: {
      rule: "explicit-stack",
      grid: "m",
      wall: 0,
      row: "r",
      test: "Pass",
      frontier: { variable: "S", items: "base", end: "top" },
    },
  },
  "best-distances.c": {
    maze: WALLED,
    binding: {
      rule: "rising-marks",
      grid: "walls",
      visited: "best",
      cell: ["r", "c"],
    },
  },
  "best-of-all-routes.c": {
    maze: BARE,
    binding: {
      rule: "visit-once",
      wall: 0,
      visited: "used",
      cell: ["x", "y"],
      frontier: { variable: "path", end: "len" },
      answer: { kind: "list", list: { variable: "best", end: "bestLen" } },
    },
  },
  "contest-queue.c": {
    maze: BARE,
    binding: {
      rule: "wavefront",
      grid: "a",
      origin: 1,
      size: ["n", "m"],
      visited: "book",
      frontier: { variable: "qx", columns: "qy", start: "head", end: "tail" },
    },
  },
  "dug-then-solved.c": {
    maze: { walls: null, entry: [1, 1], exit: [9, 9] },
    binding: { search: "solve", wall: 0, open: 1, cell: ["r", "c"], frontier: null },
  },
  "eight-directions.c": {
    maze: WALLED,
    binding: {
      grid: "rooms.blocked",
      visited: "rooms.seen",
      hasDiagonals: true,
      frontier: { variable: "sx", columns: "sy", shift: [1, 1] },
    },
  },
  "flat-array.c": {
    maze: WALLED,
    binding: {
      rule: "wavefront",
      grid: "cells",
      width: 9,
      visited: "seen",
      frontier: { variable: "queue" },
    },
  },
  "guarded-recursion.c": {
    maze: WALLED,
    binding: {
      search: "visit",
      grid: "a",
      wall: 1,
      cell: ["i", "j"],
      isGuarded: true,
      frontier: null,
    },
  },
  "head-node.c": {
    maze: WALLED,
    binding: {
      rule: "explicit-stack",
      cell: ["x", "y"],
      frontier: { variable: "s", next: "next", shift: [1, 0] },
    },
  },
  "linked-stack.c": {
    maze: BARE,
    binding: {
      rule: "explicit-stack",
      search: "solve",
      grid: "maze",
      frontier: { variable: "top", next: "next" },
    },
  },
  "queue-of-parents.c": {
    maze: WALLED,
    binding: {
      rule: "wavefront",
      search: "main",
      frontier: { variable: "qu", start: "front", end: "rear", shift: [1, 1] },
    },
  },
  "rising-marks.c": {
    maze: BARE,
    binding: {
      rule: "rising-marks",
      cell: "at",
      row: "row",
      col: "col",
      test: "canStep",
      frontier: { variable: "walked" },
      answer: { kind: "list", list: { variable: "kept" }, save: "keep" },
    },
  },
  "rows-on-the-heap.c": {
    maze: BARE,
    binding: {
      rule: "wavefront",
      grid: "grid",
      frontier: { variable: "q", items: "front", end: "rear", next: "next" },
    },
  },
  "saved-on-the-way-back.c": {
    maze: WALLED,
    binding: {
      size: [7, 9],
      cell: "p",
      frontier: null,
      answer: { kind: "list", list: { variable: "way" }, isExitFirst: true },
    },
  },
  "textbook-stack.c": {
    maze: WALLED,
    binding: {
      rule: "explicit-stack",
      search: "mgpath",
      row: "i",
      col: "j",
      frontier: { variable: "st", items: "data", end: "top", shift: [0, 1] },
    },
  },
  "variable-length.c": {
    maze: BARE,
    binding: { rule: "worklist", row: "0", col: "1", frontier: { variable: "stack", end: "sp" } },
  },
  "best-first.cpp": {
    maze: WALLED,
    binding: {
      rule: "worklist",
      grid: "grid",
      wall: HASH,
      visited: "closed",
      row: "x",
      col: "y",
      frontier: { variable: "open" },
    },
  },
  "maze-class.cpp": {
    maze: BARE,
    binding: {
      rule: "explicit-stack",
      search: "Maze::solve",
      grid: "maze.cells",
      frontier: { variable: "maze", items: "route" },
      answer: { kind: "reached" },
    },
  },
  "own-template-stack.cpp": {
    maze: WALLED,
    binding: {
      grid: "plan",
      visited: "mark",
      frontier: { variable: "st", items: "top", next: "link" },
    },
  },
  "queue-of-pairs.cpp": {
    maze: BARE,
    binding: {
      rule: "wavefront",
      grid: "g",
      size: ["n", "m"],
      visited: "d",
      row: "first",
      frontier: { variable: "q" },
    },
  },
  "queue-of-pointers.cpp": {
    maze: BARE,
    binding: {
      rule: "wavefront",
      wall: 0,
      row: "x",
      frontier: { variable: "q" },
      answer: { kind: "reached" },
    },
  },
  "textbook-references.cpp": {
    maze: BARE,
    binding: {
      grid: "maze.adr",
      cell: "cur",
      test: "Pass",
      frontier: { variable: "S", items: "elem", end: "top" },
    },
  },
  "two-queues.cpp": {
    maze: WALLED,
    binding: {
      rule: "wavefront",
      grid: "a",
      visited: "steps",
      frontier: { variable: "qx", columns: "qy" },
    },
  },
  "vector-of-strings.cpp": {
    maze: WALLED,
    binding: {
      grid: "maze",
      wall: HASH,
      cell: "p",
      isGuarded: true,
      frontier: { variable: "path" },
      answer: { kind: "reached" },
    },
  },
  "vector-of-vectors.cpp": {
    maze: BARE,
    binding: {
      grid: "maze",
      visited: "seen",
      frontier: { variable: "now" },
      answer: { kind: "list", list: { variable: "best" } },
    },
  },
  "visited-as-walls.cpp": {
    maze: WALLED,
    binding: { rule: "explicit-stack", grid: "land", wall: 1, frontier: { variable: "trail" } },
  },
  "x-is-the-column.c": {
    maze: WALLED,
    binding: { grid: "map", wall: HASH, visited: "been", cell: ["y", "x"] },
  },
};

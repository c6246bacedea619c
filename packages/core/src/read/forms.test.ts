import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatMaze, generateMaze } from "../index";
import { mazeIn, mazes, writers } from "../testing/forms";

const shown = (text: string) => formatMaze(mazeIn(text).maze).trim().replaceAll("\n", " ");

const titles = ["Maze 1", "迷宫 3：第一关", "# My maze", "Test", "Maze 10x10", "Level 2\n======="];

const reshapings = fc.record({
  bom: fc.constantFrom("", "\ufeff"),
  title: fc.constantFrom("", ...titles.map((title) => `${title}\n`)),
  indent: fc.constantFrom("", "  ", "\t"),
  tail: fc.constantFrom("", " ", "   ", "\t"),
  gap: fc.constantFrom("\n", "\n\n", "\n \n"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  end: fc.constantFrom("", "\n", "\n\n\n", "\nDrawn by Lin\n"),
});

describe.each(Object.entries(writers))("%s", (_, write) => {
  it("reads the same however it was saved", () => {
    fc.assert(
      fc.property(mazes, reshapings, (maze, { bom, title, indent, tail, gap, newline, end }) => {
        const rows = write(maze).map((line) => indent + line + tail);
        const text = (bom + title + rows.join(gap) + end).replaceAll("\n", newline);
        expect(formatMaze(mazeIn(text).maze)).toBe(formatMaze(maze));
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

it.each(["own", "commas", "movingai", "C characters"])("reads the largest maze as %s", (form) => {
  const maze = generateMaze({ rows: 1024, cols: 1024, seed: 1, loops: 0 });
  expect(formatMaze(mazeIn(writers[form](maze).join("\r\n")).maze)).toBe(formatMaze(maze));
});

describe("a grid", () => {
  it.each([
    ["full-width digits", "Ｓ，０，１\n１，０，Ｅ"],
    ["quoted cells", '"S","0","1"\n"1","0","E"'],
    ["a spreadsheet's margins", ",,,,\n,S,0,1,\n,1,0,E,\n,,,,"],
    ["a spreadsheet's empty cells", "S,,#\n#,,E"],
    ["decimals", "0.0 0.0 1.0\n1.0 0.0 0.0"],
    ["exponents", "0.00e+00 0.00e+00 1.00e+00\n1.00e+00 0.00e+00 0.00e+00"],
    ["quoted rows", '"S.#",\n"#.E"'],
    ["a header with a times sign", "2x3\nS.#\n#.E"],
    ["a mouse for its entry", "m01\n10e"],
    ["column numbers", "0,1,2\n0,0,1\n1,0,0"],
    ["column numbers from 1", "1 2 3\nS . #\n# . E"],
    ["bars round its rows", "|S| |#|\n|#| |E|"],
    ["ends after the rows", "2 3\n..#\n#..\n0 0 1 2"],
  ])("may have %s", (_, text) => {
    expect(shown(text)).toBe("S.# #.E");
  });

  it("counts spaces at its edges as cells, even once an editor has stripped them", () => {
    const rows = [" #B ", " # #", "    ", "A#  ", "## #"];
    expect(shown(rows.join("\n"))).toBe(".#E. .#.# .... S#.. ##.#");
    rows.splice(2, 1);
    expect(shown(rows.map((row) => row.trimEnd()).join("\n"))).toBe(".#E. .#.# S#.. ##.#");
  });

  it.each([",0,1,2\n0,S,,X\n1,,,\n2,X,,E", "  1 2 3\n1 S 0 1\n2 0 0 0\n3 1 0 E"])(
    "may number its rows and columns: %j",
    (text) => {
      expect(shown(text)).toBe("S.# ... #.E");
      expect(mazeIn(text).assumptions.slice(0, 2)).toEqual([
        { kind: "column-numbers", line: 1 },
        { kind: "row-numbers" },
      ]);
    },
  );

  it("does not take a narrow row of digits for a header", () => {
    expect(shown("10\n10\n11")).toBe("#S #E ##");
    expect(shown("3 2\n1 0\n1 0\n1 1")).toBe("#S #E ##");
  });

  it("takes any symbol for the wall when told to", () => {
    expect(formatMaze(mazeIn("HSH\nH.H\nHEH", { wall: "H" }).maze)).toBe("#S#\n#.#\n#E#\n");
  });
});

describe("a thin-wall drawing", () => {
  it.each([
    "+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+",
    "2\n2\n+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+",
    "Finals 2016\r\n\r\no---o---o \r\n| S | G |\r\no   o   o\r\n|       |\r\no---o---o",
    "2 2\n0 0\n0 1\n+-+-+\n| | |\n+ + +\n|   |\n+-+-+",
  ])("has 2n+1 cells for n rooms: %j", (text) => {
    expect(shown(text)).toBe("##### #S#E# #.#.# #...# #####");
  });

  it("is entered and left by the gaps in its border", () => {
    expect(shown("+--+--+\n      |\n+--+  +\n|\n+--+--+")).toBe("##### S...# ###.# #...E #####");
  });
});

describe("a piece of C", () => {
  it.each([
    "int m[2][3] = {{0, 0, 1}, {1, 0, 0}};",
    "int m[][3] = {0, 0, 1, 1, 0, 0};",
    "int m[R][C] = {\n0, 0, 1,\n1, 0, 0,\n};",
    "{0,0,1},\n{1,0,0}",
    "maze = [[0, 0, 1], [1, 0, 0]]",
    'const char *m[] = { "S.#", /* {1, 2} */ "#.E" };',
    "#include <stdio.h>\nint main(void)\n{\n  int m[2][3] =\n  {{0,0,1},\n  {1,0,0}};\n  return m[0][0];\n}",
  ])("gives its initialiser: %j", (text) => {
    expect(shown(text)).toBe("S.# #.E");
  });

  it.each([
    ["Pos entry = {1, 2}, exits[] = {{0, 0}, {0, 1}};", "EE# #.S"],
    ["int entry[2] = {1, 1};\nint exit[2] = {0, 1};", ".E# #S."],
    ["Pos exits[1] = {{0, 1}};", "SE# #.."],
    ["Pos entry = {2, 1}; // x and y", "..# #ES"],
    ["// Pos entry = {1, 2};\nPos sentry = {1, 2};", "S.# #.E"],
  ])("gives its own ends: %j", (ends, maze) => {
    expect(shown(`int m[2][3] = {{0, 0, 1}, {1, 0, 0}};\n${ends}`)).toBe(maze);
  });

  it("is read in the order of its own struct, which then tells what the wall is", () => {
    const { maze, assumptions } = mazeIn(`typedef struct { int row, col; } Pos;
      int maze[2][2] = {{1, 1}, {0, 1}};
      const Pos entry = {0, 1};
      const Pos exits[] = {{0, 0}, {1, 1}, {1, 1}};`);
    expect(formatMaze(maze)).toBe("ES\n#E\n");
    expect(assumptions).toEqual([{ kind: "wall", wall: "0", open: "1" }]);
  });
});

it("knows the terrain of MovingAI and the ghosts of Pacman", () => {
  expect(shown("type octile\nheight 2\nwidth 4\nmap\n.GS@\nTOW.")).toBe("S..# ###E");
  expect(shown("%%%%%%\n%PoG.%\n%%%%%%")).toBe("###### #S..E# ######");
});

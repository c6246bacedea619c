import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_MAZE_BYTES, readMaze, type MazeChoices } from "../index";
import { mazes, problemIn, writers } from "../testing/forms";
import { expectSound } from "../testing/invariants";

it.each([
  ["#####\n#S.E\n#####", 2],
  ["####\n#S.E#\n#####", 1],
  ["1111\n10001\n11111", 1],
  ["Maze\n\n1 1 1\n1 0 1\n1 1", 5],
  ["#####\n#S E#\n# ##\n#####", 3],
  ["#####\n#S E#\n#  ###\n#####", 3],
  ["1 1 1 1 top row\n1 0 0 1\n1 1 1 1", 1],
  ["+--+--+\n|S   E|\n+--+-+\n|     |\n+--+--+", 3],
  ["+-+-+\n|S E|\n+ + +\n|\n+-+-+", 4],
  ["int m[][3] = {\n{1,1,1},\n{0,0},\n{1,1,1}};", 3],
])("names the ragged row in %j", (text, line) => {
  expect(problemIn(text)).toMatchObject({ kind: "ragged-row", line });
});

it.each([
  ["#####\n#S?E#\n#####", 2, 3, "?"],
  ["##q##\n#S.E#\n#####", 1, 3, "q"],
  ["#huh#\n#S.E#\n#####", 1, 2, "h"],
  ["#####\n#S.E#\n##墙##", 3, 3, "墙"],
  ["### B #\n#     #\nA    #z", 3, 7, "z"],
  ["1 l 1 1\n1 0 0 1\n1 1 1 1", 1, 3, "l"],
  ["1 2 1 1\n1 0 0 1\n1 1 1 1", 1, 3, "2"],
  ["1211\n1001\n1111", 1, 2, "2"],
  ["1, 1, 1\n0, O, 0\n1, 1, 1", 2, 4, "O"],
  ["#####\nS.B.E\n#####", 2, 3, "B"],
  ["#####\n#S\0E#\n#####", 2, 3, "U+0000"],
  ["+--+--+\n|S  ?E|\n+--+--+", 2, 5, "?"],
  ["int m[2][2] = {{1, 0},\n {7, 0}};", 2, 3, "7"],
])("names the unknown character in %j", (text, line, column, character) => {
  expect(problemIn(text)).toEqual({ kind: "unknown-character", line, column, character });
});

it.each<[string, object, MazeChoices?]>([
  ["", { kind: "empty" }],
  ["\ufeff \r\n\r\n", { kind: "empty" }],
  ["Dear class,\nthe maze is attached.", { kind: "no-grid" }],
  ["1,1,1\n0,,0\n1,1,1", { kind: "missing-cell", line: 2, column: 3 }],
  ["3 3\nS.#\n#.E", { kind: "size-mismatch", line: 1, declared: "3×3", rows: 2, cols: 3 }],
  ["type octile\nheight 2\nwidth 4\nmap\n...\n...", { kind: "size-mismatch", line: 3 }],
  ["int m[2][2] = {{0,0,1},{1,0,0}};", { kind: "size-mismatch", line: 1 }],
  ["2 3 7\nS.#\n#.E", { kind: "unknown-header", line: 1, count: 3 }],
  ["int m[][3] = {\n{0,0,1},\n{1,0,0},", { kind: "unfinished", line: 3 }],
  ["+-+-+\n|S E|\n+ + +\n|   |", { kind: "unfinished", line: 4 }],
  ["S.#\n#SE", { kind: "several-entries", line: 2, column: 2, firstLine: 1 }],
  ["###\n#.#\n###", { kind: "no-room" }],
  ["2 3\n0 2\n1 2\n..#\n#..", { kind: "entry-on-wall", cell: [0, 2] }],
  ["S.#\n#.E", { kind: "entry-on-wall", cell: [0, 2] }, { entry: [0, 2] }],
  ["S.#\n#.E", { kind: "entry-outside", rows: 2, cols: 3 }, { entry: [2, 0] }],
  ["S.#\n#.E", { kind: "exit-on-wall" }, { exits: [[1, 0]] }],
  ["S.#\n#.E", { kind: "exit-outside" }, { exits: [[0, -1]] }],
  ["S.#\n#.E", { kind: "entry-is-exit" }, { entry: [1, 2] }],
  ["S.#\n#.E", { kind: "unknown-wall", wall: "1" }, { wall: "1" }],
  ["S.#\n#.E", { kind: "unknown-wall", wall: "?" }, { wall: "?" }],
])("refuses %j as %j", (text, problem, choices) => {
  expect(problemIn(text, choices)).toMatchObject(problem);
});

it.each([
  ["rows", "0 1\n".repeat(1025)],
  ["columns", `${"#.".repeat(513)}\n`.repeat(2)],
  ["rows in its header", "5000 5000\n01\n10"],
  ["rooms", `+${"-+".repeat(512)}\n|${" |".repeat(512)}\n+${"-+".repeat(512)}`],
  ["bytes", " ".repeat(MAX_MAZE_BYTES + 1)],
])("refuses a maze with too many %s", (_, text) => {
  expect(problemIn(text)).toEqual({ kind: "too-large", limit: 1024 });
});

it("gives a sound maze or a problem, however a file is damaged", () => {
  const drawing = ["2 2", "+--+--+", "|S |E |", "+  +  +", "|     |", "+--+--+"];
  const forms = fc.constantFrom(...Object.values(writers), () => drawing);
  const scraps = fc.string({ unit: fc.constantFrom(...`01279#.SE+-|o%P{}[]"'/*=,;\t\n\r 墙🧱`) });
  const cuts = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(2), fc.nat(500)), scraps));
  const wall = fc.constantFrom(undefined, undefined, undefined, "0", "#", "S", "");
  fc.assert(
    fc.property(mazes, forms, cuts, wall, (maze, write, cuts, wall) => {
      const text = cuts.reduce((whole, [anywhere, length, scrap]) => {
        const at = anywhere % (whole.length + 1);
        return whole.slice(0, at) + scrap + whole.slice(at + length);
      }, write(maze).join("\n"));
      const reading = readMaze(text, { wall });
      if (reading.kind === "maze") expectSound(reading.maze);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it.each(["#DIV/0!", "about 1"])(
  "a first row with %s in a cell is not taken for a title",
  (cell) => {
    expect(problemIn(`${cell},1,1,1\n0,0,0,1\n1,0,0,0\n1,1,1,1`)).toMatchObject({ line: 1 });
  },
);

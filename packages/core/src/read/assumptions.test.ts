import { expect, it } from "vitest";
import type { MazeChoices } from "../index";
import { mazeIn } from "../testing/forms";

const assumed = (text: string, choices?: MazeChoices) => mazeIn(text, choices).assumptions;
const digits = "1 0 1 1\n1 0 0 1\n1 1 0 1";

it("assumes nothing about a file that says everything", () => {
  expect(assumed("2 3\nS.#\n#.E")).toEqual([]);
});

it("names the wall and the ends that it guessed, and offers the swap", () => {
  expect(mazeIn(digits)).toMatchObject({
    form: "separated",
    wall: "1",
    symbols: ["1", "0"],
    assumptions: [
      { kind: "wall", wall: "1", open: "0" },
      { kind: "entry", cell: [0, 1] },
      { kind: "exit", cell: [2, 2] },
    ],
  });
});

it("assumes nothing that was chosen", () => {
  const reading = mazeIn(digits, { wall: "0", entry: [0, 0], exits: [[2, 0]] });
  expect(reading).toMatchObject({ wall: "0", symbols: ["1", "0"], assumptions: [] });
  expect([...reading.maze.walls.slice(0, 4)]).toEqual([0, 1, 0, 0]);
});

it("lets a choice override the file's letters", () => {
  const { maze } = mazeIn("S.S\n#.E", { entry: [0, 1], exits: [[1, 1]] });
  expect(maze).toMatchObject({ entry: [0, 1], exits: [[1, 1]] });
});

it("keeps a border of the chosen wall, though it looks like a title's underline", () => {
  expect(mazeIn("===\nS.E\n===", { wall: "=" })).toMatchObject({
    maze: { rows: 3, entry: [1, 0] },
    assumptions: [],
  });
});

it("takes 0 for the wall only on good evidence", () => {
  expect(mazeIn("01000\n01110\n00010").wall).toBe("0");
  expect(mazeIn("0000\n0100\n0000").wall).toBe("1");
  expect(mazeIn("2 3\n0 0\n1 2\n110\n011").wall).toBe("0");
});

it("asks about two symbols that could both be walls", () => {
  expect(assumed("#S#\n#*#\n#E#")).toEqual([{ kind: "wall", wall: "#", open: "*" }]);
});

it.each([
  ["2 4\n0 1\n1 3", [{ kind: "row-col-order", line: 2 }]],
  ["4 2\n1 0\n3 1", [{ kind: "x-y-order", line: 2 }]],
  ["2 4\n1 0\n3 1", [{ kind: "x-y-order", line: 2 }]],
  ["2 4 1 2 2 4", ["row-col-order", "counted-from-one"].map((kind) => ({ kind, line: 1 }))],
])("says how it read the coordinates in %j", (header, assumptions) => {
  const maze = { entry: [0, 1], exits: [[1, 3]] };
  expect(mazeIn(`${header}\n#.##\n#...`)).toMatchObject({ maze, assumptions });
});

it("says which lines it skipped", () => {
  expect(assumed("迷宫一\n\nS.#\n#.E\nby Lin")).toEqual([
    { kind: "skipped-line", line: 1, text: "迷宫一" },
    { kind: "skipped-line", line: 5, text: "by Lin" },
  ]);
});

it("says when it gave a row its spaces back", () => {
  expect(assumed("#####\nS   #\n# #\n#####")).toContainEqual({ kind: "padded-row", line: 3 });
});

it("says which array it read, and how much of it", () => {
  const program = 'int step[2][2] = {{0,1},{1,0}};\nchar m[9][9] = {"S.#", "#.E"};';
  expect(assumed(program)).toEqual([
    { kind: "largest-array", line: 2 },
    { kind: "partly-filled-array", line: 2, declared: "9×9", rows: 2, cols: 3 },
  ]);
});

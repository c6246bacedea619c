import fc from "fast-check";
import { expect, it } from "vitest";
import { formatMaze, readMaze } from "../index";
import { mazeIn } from "../testing/forms";

function read(text: string) {
  const { maze, assumptions } = mazeIn(text);
  return [formatMaze(maze).trim().replaceAll("\n", " "), ...assumptions.map(({ kind }) => kind)];
}

it.each([
  ["S,,X,,\n,,,,\nX,X,,X,X\n,,,,\n,X,,,E", "S.#.. ..... ##.## ..... .#..E"],
  ["S,,,,\nX,X,X,X,\n,,,,\n,X,X,X,X\n,,,,E", "S.... ####. ..... .#### ....E"],
  ["S\t\t\n\t\t\n\t\tE", "S.. ... ..E"],
  ['"S","",""\n"","",""\n"X","","E"', "S.. ... #.E"],
  ["S#   \n     \n#### \n     \nE####", "S#... ..... ####. ..... E####"],
  ["3 4\n    \n S# \n #E ", ".... .S#. .#E."],
  ["2,2,,\n,,,\n,S,,\n,X,E,", "S. #E"],
  ["  #####\n\n  S   E\n\n  #####", "##### S...E #####"],
  [",,,,\n,S,0,1,\n,,,,\n,1,0,E,", "S.# #.E", "wall"],
])("%j leaves no doubt about its blanks", (text, ...expected) => {
  expect(read(text)).toEqual(expected);
});

it.each([
  [",X,X,X,X\n,S,X,,X\n,X,X,,X\n,,,,E", ".#### .S#.# .##.# ....E", "open-edge"],
  [",,,\nS,X,E,\n,,,", ".... S#E. ....", "open-edge"],
  [" ####\n S# #\n ## #\n    E", ".#### .S#.# .##.# ....E", "open-edge"],
  ["S  \n## \nE  ", "S.. ##. E..", "open-edge"],
  ["   \nS#E", "... S#E", "open-edge"],
  [",,,,\n,X,X,X,\n,S,X,E,\n,X,X,X,", "### S#E ###", "margin"],
  ["    S# \n     E#", "S#. .E#", "margin"],
  ["S#\n\n####\n\nE####", "S#... ..... ####. ..... E####", "padded-row", "empty-line-is-row"],
  ["S# \n\n E#", "S#. .E#", "skipped-empty-line"],
  ["S #\n# E", "S# #E", "spaced-out"],
])("%j is read with a word about its blanks", (text, ...expected) => {
  expect(read(text)).toEqual(expected);
});

const drawings = fc
  .tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 7 }))
  .chain(([rows, cols]) => {
    const length = rows * cols;
    const cells = fc.array(fc.constantFrom(" ", " ", " ", "X"), {
      minLength: length,
      maxLength: length,
    });
    const ends = fc.uniqueArray(fc.nat(length - 1), { minLength: 2, maxLength: 2 });
    return fc.tuple(cells, ends).map(([drawn, [entry, exit]]) => {
      const all = drawn.map((cell, at) => (at === entry ? "S" : at === exit ? "E" : cell));
      return Array.from({ length: rows }, (_, row) => all.slice(row * cols, (row + 1) * cols));
    });
  });

it.each([",", ";", "\t", ""])("no cell is lost without a word, between %j", (separator) => {
  fc.assert(
    fc.property(drawings, (rows) => {
      const written = (cell: string) => (separator === "" ? cell : cell.trim());
      const reading = readMaze(rows.map((row) => row.map(written).join(separator)).join("\n"));
      if (reading.kind === "problem") throw new Error(reading.problem.kind);
      const saysSo = reading.assumptions.some(({ kind }) =>
        ["margin", "spaced-out"].includes(kind),
      );
      if (separator === "" && saysSo) return;
      const own = rows.map((row) => `${row.join("")}\n`).join("");
      expect(formatMaze(reading.maze)).toBe(own.replaceAll(" ", ".").replaceAll("X", "#"));
    }),
    { seed: 1, numRuns: 300 },
  );
});

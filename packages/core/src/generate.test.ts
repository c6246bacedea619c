import fc from "fast-check";
import { expect, it } from "vitest";
import { formatMaze, generateMaze, isWall, shortestRoute, type Maze } from "./index";
import { cellAt } from "./maze";
import { flood } from "./route";
import { recipes } from "./testing/forms";

const ROUND = { seed: 1, numRuns: 200 };

function survey(maze: Maze) {
  const open = [...maze.walls.keys()].filter((at) => !maze.walls[at]).map((at) => cellAt(maze, at));
  const right = open.filter(([row, col]) => !isWall(maze, [row, col + 1]));
  const down = open.filter(([row, col]) => !isWall(maze, [row + 1, col]));
  const rooms = right.filter(
    ([r, c]) => !isWall(maze, [r + 1, c]) && !isWall(maze, [r + 1, c + 1]),
  ).length;
  return {
    unreached: open.length - flood(maze, maze.entry).order.length,
    loops: right.length + down.length - open.length + 1 - rooms,
    rooms,
    gaps: open.filter(([r, c]) => r % (maze.rows - 1) === 0 || c % (maze.cols - 1) === 0),
  };
}

it("makes a tree with its border standing and its exit reachable", () => {
  fc.assert(
    fc.property(recipes, (recipe) => {
      const maze = generateMaze({ ...recipe, loops: 0 });
      expect(survey(maze)).toEqual({ unreached: 0, loops: 0, rooms: 0, gaps: [] });
      const route = shortestRoute(maze);
      expect(route[0]).toEqual([1, 1]);
      expect(route.at(-1)).toEqual([recipe.rows - 2, recipe.cols - 2]);
    }),
    ROUND,
  );
});

it("makes one loop round a wall for each that is asked for, while it can", () => {
  fc.assert(
    fc.property(recipes, (recipe) => {
      const most = survey(generateMaze({ ...recipe, loops: Infinity }));
      expect(most).toMatchObject({ unreached: 0, gaps: [] });
      expect(survey(generateMaze(recipe)).loops).toBe(Math.min(recipe.loops, most.loops));
    }),
    ROUND,
  );
  expect(survey(generateMaze({ rows: 25, cols: 25, seed: 1, loops: 50 })).loops).toBe(50);
});

it("gives the same maze for the same seed", () => {
  fc.assert(
    fc.property(recipes, (recipe) => {
      expect(generateMaze(recipe)).toEqual(generateMaze(recipe));
    }),
    ROUND,
  );
});

it("keeps the maze of a seed from release to release", () => {
  expect(formatMaze(generateMaze({ rows: 7, cols: 10, seed: 1, loops: 1 }))).toMatchInlineSnapshot(`
    "##########
    #S#.....##
    #...###..#
    #.#...#.##
    #..#.#...#
    #.#....#E#
    ##########
    "
  `);
});

it("gives neighbouring seeds different mazes", () => {
  const texts = Array.from({ length: 200 }, (_, seed) =>
    formatMaze(generateMaze({ rows: 15, cols: 15, seed, loops: 0 })),
  );
  expect(new Set(texts).size).toBe(200);
});

it("makes the largest maze", () => {
  const maze = generateMaze({ rows: 1024, cols: 1024, seed: 1, loops: 1000 });
  expect(shortestRoute(maze).at(-1)).toEqual([1022, 1022]);
});

it.each([4, 1025, 7.5, NaN])("refuses a side of %d", (rows) => {
  expect(() => generateMaze({ rows, cols: 9, seed: 1, loops: 0 })).toThrow(RangeError);
});

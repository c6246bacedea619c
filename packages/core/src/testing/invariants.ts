import { expect } from "vitest";
import { isExit, isWall, type Maze } from "../index";

export function expectSound(maze: Maze): void {
  expect(maze.walls.length).toBe(maze.rows * maze.cols);
  expect(maze.exits.length).toBeGreaterThan(0);
  expect(new Set(maze.exits.map(String)).size).toBe(maze.exits.length);
  expect([maze.entry, ...maze.exits].filter((end) => isWall(maze, end))).toEqual([]);
  expect(isExit(maze, maze.entry)).toBe(false);
}

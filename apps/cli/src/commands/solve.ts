import { formatCell, formatMaze, shortestRoute, type Cell, type Maze } from "@mazestep/core";
import type { Command } from "commander";
import { addMazeOptions, loadMazeFile, type MazeOptions } from "../options/maze-file";
import { say, STDOUT, write } from "../streams";

interface SolveOptions extends MazeOptions {
  readonly json?: boolean;
}

export function addSolve(program: Command): void {
  const command = program
    .command("solve")
    .description("find a shortest route through a maze file")
    .argument("<file>", "the maze, as a grid, a drawing or a C initialiser");
  addMazeOptions(command)
    .option("--json", "print { rows, cols, entry, exits, route }")
    .action(solve);
}

function solve(path: string, options: SolveOptions): void {
  const maze = loadMazeFile(path, options);
  const route = shortestRoute(maze);
  if (options.json) {
    const { rows, cols, entry, exits } = maze;
    say(JSON.stringify({ rows, cols, entry, exits, route }));
  } else {
    write(STDOUT, `${draw(maze, route)}\n${verdict(maze, route)}\n`);
  }
}

function draw(maze: Maze, route: readonly Cell[]): string {
  const lines = formatMaze(maze)
    .split("\n")
    .map((line) => [...line]);
  for (const [row, col] of route.slice(1, -1)) lines[row][col] = "*";
  return lines.map((symbols) => symbols.join("")).join("\n");
}

function verdict(maze: Maze, route: readonly Cell[]): string {
  const from = formatCell(maze.entry);
  const exit = route.at(-1);
  return exit
    ? `The shortest route has ${route.length} cells, from ${from} to ${formatCell(exit)}.`
    : `There is no route from ${from} to an exit.`;
}

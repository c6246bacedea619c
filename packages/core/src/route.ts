import { cellAt, indexOf, type Cell, type Grid, type Maze } from "./maze";

const UNREACHED = -1;

/** A shortest route to the nearest exit, entry first, or `[]` if there is none. */
export function shortestRoute(maze: Maze): Cell[] {
  const exits = new Set(maze.exits.map((exit) => indexOf(maze, exit)));
  const { order, cameFrom } = flood(maze, maze.entry);
  let at = order.find((index) => exits.has(index));
  if (at === undefined) return [];
  const route = [cellAt(maze, at)];
  while (at !== order[0]) {
    at = cameFrom[at];
    route.push(cellAt(maze, at));
  }
  return route.reverse();
}

/** Breadth first: every cell that `start` reaches, nearest first, and the cell before each. */
export function flood(grid: Grid, start: Cell): { order: Int32Array; cameFrom: Int32Array } {
  const { cols, walls } = grid;
  const cameFrom = new Int32Array(walls.length).fill(UNREACHED);
  const order = new Int32Array(walls.length);
  let count = 0;
  const reach = (index: number, from: number): void => {
    if (walls[index] !== 0 || cameFrom[index] !== UNREACHED) return;
    cameFrom[index] = from;
    order[count++] = index;
  };
  reach(indexOf(grid, start), indexOf(grid, start));
  for (let next = 0; next < count; next++) {
    const at = order[next];
    if (at >= cols) reach(at - cols, at);
    if (at + cols < walls.length) reach(at + cols, at);
    if (at % cols > 0) reach(at - 1, at);
    if (at % cols < cols - 1) reach(at + 1, at);
  }
  return { order: order.subarray(0, count), cameFrom };
}

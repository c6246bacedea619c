import { indexOf, isWall, MAX_SIDE, type Cell, type Grid, type Maze, type Size } from "./maze";
import { createRandom, type Random } from "./random";

export const MIN_GENERATED_SIDE = 5;

export interface MazeRecipe extends Size {
  readonly seed: number;
  /** Extra walls to open, each making one loop. Fewer are opened if the maze has no more. */
  readonly loops: number;
}

export const USUAL_RECIPE: MazeRecipe = { rows: 25, cols: 25, seed: 1, loops: 0 };

/** A random maze with its border standing. Without loops, its open cells form a tree. */
export function generateMaze({ rows, cols, seed, loops }: MazeRecipe): Maze {
  for (const side of [rows, cols]) {
    if (!Number.isInteger(side) || side < MIN_GENERATED_SIDE || side > MAX_SIDE) {
      throw new RangeError(`A side is from ${MIN_GENERATED_SIDE} to ${MAX_SIDE}, not ${side}`);
    }
  }
  const random = createRandom(seed);
  const grid = { rows, cols, walls: new Uint8Array(rows * cols) };
  const entry: Cell = [1, 1];
  const exit: Cell = [rows - 2, cols - 2];
  // The exit stays a wall about one time in four, whatever the size.
  do growTree(grid, entry, random);
  while (isWall(grid, exit));
  openLoops(grid, loops, random);
  return { ...grid, entry, exits: [exit] };
}

/** Opens random candidate walls, but never one that would join two open cells. */
function growTree(grid: Grid, entry: Cell, random: Random): void {
  const { cols, walls } = grid;
  const sides = [1, cols, -1, -cols];
  const candidates = [indexOf(grid, entry)];
  walls.fill(1);
  while (candidates.length > 0) {
    const at = takeAny(candidates, random);
    if (openNeighbours(grid, at) > 1) continue;
    walls[at] = 0;
    for (const side of sides) {
      if (isInnerWall(grid, at + side)) candidates.push(at + side);
    }
  }
}

function openLoops(grid: Grid, loops: number, random: Random): void {
  // Each open neighbour after the first closes a cycle, but a 2×2 room goes round no wall.
  const makesLoop = (at: number): boolean =>
    isInnerWall(grid, at) && openNeighbours(grid, at) - roomsMade(grid, at) === 2;
  // Corridors stay one cell wide for as long as they can.
  const keepsNarrow = (at: number): boolean => makesLoop(at) && roomsMade(grid, at) === 0;
  const opened = openWalls(grid, loops, keepsNarrow, random);
  openWalls(grid, loops - opened, makesLoop, random);
}

/** Gives how many walls it opened. */
function openWalls(
  grid: Grid,
  most: number,
  qualifies: (at: number) => boolean,
  random: Random,
): number {
  let opened = 0;
  // Opening a wall can qualify its neighbour, so look again when the candidates run out.
  while (opened < most) {
    const candidates: number[] = [];
    for (let at = 0; at < grid.walls.length; at++) {
      if (qualifies(at)) candidates.push(at);
    }
    if (candidates.length === 0) break;
    while (opened < most && candidates.length > 0) {
      const at = takeAny(candidates, random);
      if (!qualifies(at)) continue;
      grid.walls[at] = 0;
      opened++;
    }
  }
  return opened;
}

/** How many 2×2 blocks would be wholly open without this wall. */
function roomsMade({ cols, walls }: Grid, at: number): number {
  const room = (down: number, across: number): number =>
    Number(walls[at + down] + walls[at + across] + walls[at + down + across] === 0);
  return room(-cols, -1) + room(-cols, 1) + room(cols, -1) + room(cols, 1);
}

function isInnerWall({ cols, walls }: Grid, at: number): boolean {
  const col = at % cols;
  return walls[at] === 1 && col > 0 && col < cols - 1 && at > cols && at < walls.length - cols;
}

function openNeighbours({ cols, walls }: Grid, at: number): number {
  return 4 - walls[at - cols] - walls[at + cols] - walls[at - 1] - walls[at + 1];
}

/** The last item fills the hole, so that taking one costs the same however many there are. */
function takeAny(items: number[], random: Random): number {
  const index = random(items.length);
  const item = items[index];
  items[index] = items[items.length - 1];
  items.pop();
  return item;
}

import { generateMaze, type Cell, type Maze } from "@mazestep/core";

export const SEEDED_COUNT = 32;

/** Each size comes with and without its border, mirrored in each of four ways. */
const FORMS = 8;

/**
 * Seeds count from 1, and later ones give larger mazes. Without a border, a search runs into the
 * edges of the grid. Mirrored, no order of directions always heads for the exit.
 */
export function seededMaze(seed: number): Maze {
  const size = Math.floor((seed - 1) / FORMS);
  const [margin, isUpsideDown, isReversed] = [seed & 1, seed & 2, seed & 4];
  const whole = generateMaze({
    rows: 6 + size,
    cols: 6 + 2 * size,
    seed,
    loops: 1 + (seed % 3),
  });
  const [rows, cols] = [whole.rows - 2 * margin, whole.cols - 2 * margin];
  const mirror = ([row, col]: Cell): Cell => [
    isUpsideDown ? rows - 1 - row : row,
    isReversed ? cols - 1 - col : col,
  ];
  const place = ([row, col]: Cell): Cell => mirror([row - margin, col - margin]);
  const walls = Uint8Array.from({ length: rows * cols }, (_, index) => {
    const [row, col] = mirror([Math.floor(index / cols), index % cols]);
    return whole.walls[(row + margin) * whole.cols + col + margin];
  });
  return { rows, cols, walls, entry: place(whole.entry), exits: whole.exits.map(place) };
}

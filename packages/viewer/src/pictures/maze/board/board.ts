import type { Cell, Maze } from "@mazestep/core";
import type { MazeScene } from "@mazestep/scene";
import type { Tiled } from "@mazestep/scene/maze";

/** What the board draws: a scene, or a maze that nothing has run on. */
export type Board = Tiled &
  Partial<
    Pick<MazeScene, "current" | "leaving" | "tested" | "lowered" | "route" | "cycle" | "verdict">
  >;

export type Outline = Pick<Board, "rows" | "cols" | "entry" | "exits">;

const [WALL, OPEN] = [0, 1];

export function boardOf({ rows, cols, walls, entry, exits }: Maze): Board {
  const grid = Int32Array.from(walls, (isWall) => (isWall ? WALL : OPEN));
  const frontier = { list: null, firstSlot: 0, cells: new Int32Array(0) };
  return {
    rule: "explicit-stack",
    rows,
    cols,
    grid,
    wall: WALL,
    open: OPEN,
    entry,
    exits,
    frontier,
  };
}

/** Puts the walls of the maze in the editor on a scene. A stroke then shows before the new run does. */
export function boardWithWalls(scene: MazeScene | null, maze: Maze): Board {
  if (scene?.rows !== maze.rows || scene.cols !== maze.cols) return boardOf(maze);
  const grid = scene.grid.map((value, i) =>
    maze.walls[i] ? scene.wall : value === scene.wall ? scene.open : value,
  );
  return { ...scene, grid, entry: maze.entry, exits: maze.exits };
}

export function mazeOf({ rows, cols, grid, wall, entry, exits }: Board): Maze {
  return {
    rows,
    cols,
    walls: Uint8Array.from(grid, (value) => Number(value === wall)),
    entry,
    exits,
  };
}

export const hasWrongRoute = ({ verdict }: Board): boolean =>
  verdict?.tone === "wrong" && verdict.kind !== "stopped";

/** An entry or exit on the bottom or right edge is named in the margin. Any other gets a star. */
export function hasEdgeLabel({ rows, cols, exits }: Outline, [row, col]: Cell): boolean {
  return exits.length <= 4 && (row === rows - 1 || col === cols - 1);
}

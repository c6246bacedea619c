import type { Cell } from "@mazestep/core";
import { cellAt, NO_CELLS, type Cells } from "../model/cells";
import { Ground, valueText } from "../model/ground";
import type { Scene } from "./scene";

export type TileKind = "wall" | "open" | "visited" | "frontier" | "candidate";

/** What one cell of a scene shows, in the page and in a terminal alike. */
export interface Tile {
  readonly kind: TileKind;
  /** Its value, or where a search keeps no marks, an arrow along the route or a × off it. */
  readonly label: string;
}

export interface Tiles {
  /** By index into the grid. */
  kindAt(index: number): TileKind;
  tileAt(row: number, col: number): Tile;
}

const ARROWS = ["↖↑↗", "←·→", "↙↓↘"];

export function arrowOf([down, right]: Cell): string {
  return ARROWS[Math.sign(down) + 1][Math.sign(right) + 1];
}

/** Whether cells show their values, and not arrows and stars. */
export function showsMarks({ rule }: Pick<Scene, "rule">): boolean {
  return rule !== "explicit-stack" && rule !== "carve";
}

type Grounded = Pick<Scene, "rows" | "cols" | "grid" | "wall" | "open"> &
  Partial<Pick<Scene, "terrain">>;

export type Tiled = Grounded &
  Pick<Scene, "rule" | "entry" | "exits" | "frontier"> &
  Partial<Pick<Scene, "route">>;

function groundOf({ grid, wall, open, terrain }: Grounded, index: number): Ground {
  if (terrain) return terrain.ground[index] as Ground;
  return grid[index] === wall ? Ground.wall : grid[index] === open ? Ground.open : Ground.visited;
}

/** Null outside the maze. */
export function groundAt(scene: Grounded, [row, col]: Cell): Ground | null {
  const isInside = row >= 0 && row < scene.rows && col >= 0 && col < scene.cols;
  return isInside ? groundOf(scene, row * scene.cols + col) : null;
}

/** Its value in the grid that takes the marks. Null outside the maze. */
export function markIn(scene: Grounded, cell: Cell): number | null {
  const marks = scene.terrain?.visited?.marks ?? scene.grid;
  return groundAt(scene, cell) === null ? null : marks[cell[0] * scene.cols + cell[1]];
}

export function tilesOf(scene: Tiled): Tiles {
  const { rule, rows, cols, grid, entry, exits, frontier, terrain } = scene;
  /** Each cell's place in a list, counted from 1. */
  const placesIn = (cells: Cells): Int32Array => {
    const places = new Int32Array(cells.length > 0 ? rows * cols : 0);
    for (let i = 0; i < cells.length; i += 2) {
      const isInside = cells[i] >= 0 && cells[i] < rows && cells[i + 1] >= 0 && cells[i + 1] < cols;
      if (isInside) places[cells[i] * cols + cells[i + 1]] = i / 2 + 1;
    }
    return places;
  };
  const places = placesIn(frontier.cells);
  // A program that pops its stack to print it has not abandoned those cells.
  const route = rule === "explicit-stack" && terrain ? (scene.route ?? NO_CELLS) : NO_CELLS;
  const routePlaces = placesIn(route);
  const stars = new Map(exits.map(([row, col]) => [row * cols + col, "★"]));
  stars.set(entry[0] * cols + entry[1], "☆");

  function kindAt(index: number): TileKind {
    const ground = groundOf(scene, index);
    const isHeld = index < places.length && places[index] > 0;
    if (ground === Ground.wall) return rule === "carve" && isHeld ? "candidate" : "wall";
    if (rule === "carve") return "open";
    if (isHeld) return "frontier";
    return ground === Ground.open ? "open" : "visited";
  }

  function markAt(index: number, kind: TileKind): string {
    if (kind === "wall") return "";
    if (!terrain) return String(grid[index]);
    if (groundOf(scene, index) === Ground.open) return "";
    const { marks, isText } = terrain.visited ?? { marks: grid, isText: terrain.isText };
    return valueText(marks[index], isText);
  }

  function labelAt(row: number, col: number, kind: TileKind): string {
    const index = row * cols + col;
    if (showsMarks({ rule })) return markAt(index, kind);
    if (kind === "candidate") return "?";
    const onRoute = routePlaces[index] > 0 ? cellAt(route, routePlaces[index]) : null;
    const next = kind === "frontier" ? (cellAt(frontier.cells, places[index]) ?? onRoute) : onRoute;
    return (
      stars.get(index) ??
      (next ? arrowOf([next[0] - row, next[1] - col]) : kind === "visited" ? "×" : "")
    );
  }

  return {
    kindAt,
    tileAt(row, col) {
      const kind = kindAt(row * cols + col);
      return { kind, label: labelAt(row, col, kind) };
    },
  };
}

import type { Cell } from "@mazestep/core";
import { cellAt } from "./cells";
import type { Scene } from "./picture/scene";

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

export type Tiled = Pick<
  Scene,
  "rule" | "rows" | "cols" | "grid" | "wall" | "open" | "entry" | "exits" | "frontier"
>;

export function tilesOf({
  rule,
  rows,
  cols,
  grid,
  wall,
  open,
  entry,
  exits,
  frontier,
}: Tiled): Tiles {
  const { cells } = frontier;
  /** Each cell's place in the frontier, counted from 1. */
  const places = new Int32Array(rows * cols);
  for (let i = 0; i < cells.length; i += 2) {
    const isInside = cells[i] >= 0 && cells[i] < rows && cells[i + 1] >= 0 && cells[i + 1] < cols;
    if (isInside) places[cells[i] * cols + cells[i + 1]] = i / 2 + 1;
  }
  const stars = new Map(exits.map(([row, col]) => [row * cols + col, "★"]));
  stars.set(entry[0] * cols + entry[1], "☆");

  function kindAt(index: number): TileKind {
    if (grid[index] === wall) return rule === "carve" && places[index] > 0 ? "candidate" : "wall";
    if (rule === "carve") return "open";
    if (places[index] > 0) return "frontier";
    return grid[index] === open ? "open" : "visited";
  }

  function labelAt(row: number, col: number, kind: TileKind): string {
    const index = row * cols + col;
    if (showsMarks({ rule })) return kind === "wall" ? "" : String(grid[index]);
    if (kind === "candidate") return "?";
    const next = kind === "frontier" ? cellAt(cells, places[index]) : null;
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

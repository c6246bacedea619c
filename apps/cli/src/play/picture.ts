import { sameCell } from "@mazestep/core";
import type { MazeScene } from "@mazestep/scene";
import { showsMarks, tilesOf, unpack, type TileKind } from "@mazestep/scene/maze";
import { painted, toColumn } from "./terminal";

const RENDITIONS: Record<TileKind, string> = {
  wall: "90",
  open: "2",
  visited: "",
  frontier: "1;32",
  candidate: "1;35",
};
const CURRENT = "1;30;43";
const ROUTE = "1;36";
const ABANDONED = "31";
const STAR = "1;33";

/** The first row or column on show. It moves by half a screen, so the maze mostly stands still. */
function windowStart(focus: number, size: number, room: number): number {
  const half = Math.max(1, room >> 1);
  return Math.max(0, Math.min(size - room, Math.round(focus / half - 1) * half));
}

/** The maze as lines of text. One that is too large shows the part round the current cell. */
export function drawMaze(scene: MazeScene, rows: number, columns: number): string[] {
  const { tileAt } = tilesOf(scene);
  const hasNumbers = showsMarks(scene);
  const width = hasNumbers ? Math.max(3, String(scene.counts.deepest + 1).length + 1) : 2;
  const height = Math.min(scene.rows, rows);
  const across = Math.min(scene.cols, Math.floor((columns - 1) / width));
  const route = unpack(scene.route);
  const onRoute = new Set(route.map(String));
  const [focusRow, focusCol] = scene.current ?? route.at(-1) ?? scene.entry;
  const [top, left] = [
    windowStart(focusRow, scene.rows, height),
    windowStart(focusCol, scene.cols, across),
  ];

  function drawCell(row: number, col: number): string {
    const { kind, label } = tileAt(row, col);
    const isCurrent = scene.current !== null && sameCell(scene.current, [row, col]);
    if (kind === "wall" && !isCurrent) return painted("█".repeat(width), RENDITIONS.wall);
    const shown = hasNumbers && kind === "open" ? "." : label;
    const text = isCurrent && !hasNumbers ? shown || "@" : shown;
    let rendition = RENDITIONS[kind];
    if (label === "×") rendition = ABANDONED;
    else if (label === "☆" || label === "★") rendition = STAR;
    else if (kind !== "frontier" && onRoute.has(String([row, col]))) rendition = ROUTE;
    return painted(
      hasNumbers ? text.padStart(width - 1) + (isCurrent ? "<" : " ") : text.padEnd(width),
      isCurrent ? CURRENT : rendition,
    );
  }

  // Each cell is placed by its column, since terminals disagree on how wide an arrow or a star is.
  return Array.from({ length: height }, (_, row) =>
    Array.from(
      { length: across },
      (_, col) => toColumn(col * width) + drawCell(top + row, left + col),
    ).join(""),
  );
}

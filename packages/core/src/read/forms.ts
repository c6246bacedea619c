import { readGrid } from "./grid";
import { checkHeader, fitsHeader, splitHeader, type Header } from "./header";
import { readInitialiser } from "./initialiser";
import { isBlank, splitLines, type Line } from "./lines";
import { readMovingAi } from "./movingai";
import { Refusal } from "./reading";
import type { Coordinates, Sheet } from "./sheet";
import { isThinWall, readThinWall } from "./thin-wall";
import { skipped, titleTest } from "./titles";

/** Tells which form the text has, and reads its symbols. */
export function readSheet(text: string, wall?: string): Sheet {
  if (!/[^\s,;]/.test(text)) throw new Refusal({ kind: "empty" });
  const initialiser = readInitialiser(text);
  if (initialiser) return initialiser;
  const lines = splitLines(text);
  return readMovingAi(lines.filter((line) => !isBlank(line))) ?? readDrawing(lines, wall);
}

/** drawing = title* header? title* row+ title* */
function readDrawing(lines: readonly Line[], wall?: string): Sheet {
  const filled = lines.filter((line) => !isBlank(line));
  const isTitle = titleTest(filled, wall);
  const titles: Line[] = [];
  const withoutTitles = (from: readonly Line[]): Line[] => {
    const kept = [...from];
    while (kept.length > 0 && isTitle(kept[0])) titles.push(...kept.splice(0, 1));
    while (kept.length > 0 && isTitle(kept[kept.length - 1])) titles.push(...kept.splice(-1));
    if (kept.length === 0) throw new Refusal({ kind: "no-grid" });
    return kept;
  };
  const { header, body } = splitHeader(withoutTitles(filled));
  const rows = withoutTitles(body);

  const above = filled[filled.indexOf(rows[0]) - 1]?.number ?? 0;
  const below = filled[filled.indexOf(rows[rows.length - 1]) + 1]?.number ?? Infinity;
  const sheet = isThinWall(rows)
    ? readThinWall(rows)
    : readGrid(
        lines.filter(({ number }) => number > above && number < below),
        (size) => header !== undefined && fitsHeader(header, size),
      );
  return {
    ...sheet,
    coordinates: header && coordinatesOf(header, sheet),
    assumptions: [...titles.sort((a, b) => a.number - b.number).map(skipped), ...sheet.assumptions],
  };
}

/** The header of a thin-wall drawing counts its rooms, unless its size is that of the cells. */
function coordinatesOf(header: Header, sheet: Sheet): Coordinates | undefined {
  const cells = { rows: sheet.rows.length, cols: sheet.rows[0].cells.length };
  if (sheet.form !== "thin-wall" || fitsHeader(header, cells)) return checkHeader(header, cells);
  const rooms = checkHeader(header, { rows: cells.rows >> 1, cols: cells.cols >> 1 });
  return rooms && { ...rooms, pairs: rooms.pairs.map(([a, b]) => [2 * a + 1, 2 * b + 1]) };
}

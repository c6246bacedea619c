import { rangeOf, type Moment, type Reader } from "@mazestep/recorder";
import type { Look, Scroll, Sight, Thumbnail, Window } from "../contract/figure";
import type { Place } from "../contract/picture";
import type { GridSize } from "../shapes/rows";
import { isParameter, type Activation } from "../shapes/variables";
import { windowStart } from "../shapes/window";
import type { Study } from "../study/facts";
import type { Cells, StudiedGrid } from "../study/grids";
import { changesOf, type Seen } from "./changes";
import { cellText, extentOf } from "./extent";
import { isInReadingOrder, marksOf, namesIn, pointerMarksOf, trailOf } from "./marks";
import type { CellAt, Sheet, TableMark } from "./types";

/** What a table held before the work began is kept for so many rows and columns. */
const REMEMBERED = 32;
const THUMBNAIL_SIDE = 12;

/** A longer line through the cells of the calls would hide their values. */
const MAX_TRAIL = 8;

const BLANKS = ["0", "F", "", ".", " "];

const cellAt = ({ row, col }: Seen): CellAt => [row, col];

function seenIn(reader: Reader, cells: Cells, shown: Scroll["shown"]): Seen[] {
  const seen: Seen[] = [];
  for (let row = shown.row; row < shown.row + shown.rows; row++)
    for (let col = shown.col; col < shown.col + shown.cols; col++) {
      const datum = cells.at(row, col);
      if (!datum) continue;
      const stamp = reader.lastWrite(rangeOf(datum));
      seen.push({ row, col, datum, stamp, text: cellText(reader, datum) });
    }
  return seen;
}

/** One table of a run. */
export class OpenSheet {
  extent: GridSize;
  /** The step at which the program began to work on it, after it had filled it. */
  private readonly begun: number;
  /** For a table that a recursion changes, what it held then. Loops only ever fill one in. */
  private readonly given = new Map<number, string[]>();
  /** Whether the recursion takes the cells in reading order, as for a sudoku. */
  private readonly isScanned: boolean;

  constructor(
    private readonly study: Study,
    private readonly grid: StudiedGrid,
  ) {
    this.extent = extentOf(study, grid);
    const { accesses } = grid;
    const recursive = accesses.find(({ isWrite, call }) => isWrite && call.isInRecursion);
    const read = accesses.find(({ isWrite, isPrinting }) => !isWrite && !isPrinting);
    this.begun = recursive?.step ?? read?.step ?? accesses.at(0)?.step ?? 1;
    this.isScanned = study.samples.every((step) =>
      study.recording.read(step, (reader) => {
        const calls = grid.callsAt(reader);
        const cells = grid.cellsIn(reader, calls);
        return !cells || isInReadingOrder(trailOf(reader, grid, cells, this.recursiveAmong(calls)));
      }),
    );
    if (!recursive) return;
    study.recording.read(this.begun - 1, (reader) => {
      const cells = grid.cellsIn(reader);
      const part = { row: 0, col: 0, rows: REMEMBERED, cols: REMEMBERED };
      for (const { row, text } of cells ? seenIn(reader, cells, part) : [])
        this.given.set(row, [...(this.given.get(row) ?? []), text]);
    });
  }

  /** `recent` has the latest step first. */
  sheetAt(sight: Sight, recent: readonly Moment[]): [Sheet, Scroll] {
    const { grid, study } = this;
    const { recording } = study;
    const step = this.shownStep(sight.step);
    const isPast = step !== sight.step;
    const since = isPast ? step : sight.since;
    return recording.read(step, (reader) => {
      const calls = grid.callsAt(reader, isPast ? null : recent[0].point);
      const cells = grid.cellsIn(reader, calls);
      const working = isPast ? [] : calls;
      const marks = cells ? marksOf(reader, grid, cells, working) : [];
      const scroll = this.scrollOf(cells, sight.window, marks);
      const { shown } = scroll;
      const seen = cells ? seenIn(reader, cells, shown) : [];
      // Rows may share one block. A cell then goes by the row that the code is at.
      const marked = marks.find(({ axis }) => axis === "row")?.at;
      const preferred = [
        ...seen.filter(({ row }) => row === marked),
        ...seen.filter(({ row }) => row !== marked),
      ];
      const looks = seen.map((each) => this.lookOf(reader, each));
      const whole: CellAt = [cells?.rows ?? 0, cells?.lengthOf(0) ?? 0];
      const { all, kept } = this.namesOf(reader, cells, calls);
      const pointers = pointerMarksOf(reader, working.at(0), seen, all);
      const trail = cells ? trailOf(reader, grid, cells, this.recursiveAmong(working)) : [];

      // This goes back in the run, so it comes last.
      const { read, written, last } = changesOf(
        recording,
        reader,
        preferred,
        since,
        isPast ? [] : recent,
      );
      const sharers = kept.length > 1 ? kept : [];
      const sheet: Sheet = {
        name: grid.variable.name,
        aliases: all.filter((name) => name !== grid.variable.name),
        sharers,
        changedTogether: written.size > 0 ? sharers : [],
        isPast,
        size: whole[0] > shown.rows || whole[1] > shown.cols ? whole : null,
        shown,
        cells: seen.map((each, i) => ({
          row: each.row,
          col: each.col,
          text: each.text,
          look: written.has(each) ? "now" : looks[i],
          isRead: read.has(each) && !written.has(each),
        })),
        marks: [...marks, ...pointers],
        written: last && {
          at: cellAt(last.cell),
          was: last.was,
          from: last.from.map(cellAt),
          rows: seen.flatMap(({ row, datum }) =>
            datum.address === last.cell.datum.address ? row : [],
          ),
          isUndone: last.was !== last.cell.text && this.givenAt(last.cell) === last.cell.text,
        },
        trail: this.isScanned ? [] : trail.slice(-MAX_TRAIL),
      };
      return [sheet, scroll];
    });
  }

  placeOf(now: number, row: number, col: number): Place | null {
    const { grid } = this;
    const step = this.shownStep(now);
    const datum = this.study.recording.read(step, (reader) => grid.cellsIn(reader)?.at(row, col));
    return datum ? { step, datum, variable: grid.variable.root.name ?? undefined } : null;
  }

  thumbnailOf(reader: Reader): Thumbnail | null {
    const { rows, cols } = this.extent;
    const calls = this.grid.callsAt(reader);
    const cells = Math.max(rows, cols) <= THUMBNAIL_SIDE && this.grid.cellsIn(reader, calls);
    if (!cells) return null;
    const here = String(trailOf(reader, this.grid, cells, calls.slice(0, 1)).at(0));
    const shapes = seenIn(reader, cells, { row: 0, col: 0, rows, cols }).map((each) => {
      const look = String(cellAt(each)) === here ? "now" : this.lookOf(reader, each);
      return { x: each.col, y: each.row, text: look === "idle" ? "" : each.text, look };
    });
    return { width: cols, height: rows, shapes };
  }

  private givenAt({ row, col }: Seen): string | undefined {
    return this.given.get(row)?.[col];
  }

  private recursiveAmong(calls: readonly Activation[]): Activation[] {
    return calls.filter(({ frame }) => this.study.recursive.has(frame.code));
  }

  /** Once the table is gone for good, it is drawn as it was at its last use. */
  private shownStep(step: number): number {
    const { grid, study } = this;
    const last = grid.accesses.at(-1)?.step ?? step;
    if (step <= last || !study.isWhole) return step;
    const isThere = study.recording.read(step, (reader) => grid.cellsIn(reader)?.at(0, 0));
    return isThere ? step : last;
  }

  private lookOf(reader: Reader, cell: Seen): Look {
    const { datum, text } = cell;
    if (!reader.isInitialised(datum) && datum.type.kind !== "struct") return "empty";
    const given = this.givenAt(cell);
    const isBlank = BLANKS.includes(text);
    const isWorked = cell.stamp >= this.begun;
    const isSure = given === undefined ? rangeOf(datum).size >= 4 || !isBlank : given !== text;
    return isWorked && isSure ? "active" : isBlank ? "idle" : "plain";
  }

  private scrollOf(cells: Cells | null, window: Window, marks: readonly TableMark[]): Scroll {
    const [row, col] = ["row", "col"].map((axis) => marks.find((each) => each.axis === axis)?.at);
    // The study has seen only a part of a long run, so there the table may yet prove larger.
    const isOpenEnded = !this.study.isWhole && cells !== null;
    if (isOpenEnded && row !== undefined && col !== undefined && cells.at(row, col))
      this.extent = {
        rows: Math.max(this.extent.rows, row + 1),
        cols: Math.max(this.extent.cols, col + 1),
      };
    const { extent } = this;
    const rows = Math.max(extent.rows, isOpenEnded ? cells.rows : 0);
    const cols = Math.max(extent.cols, isOpenEnded ? cells.lengthOf(0) : 0);
    const size = {
      rows: Math.min(extent.rows, window.rows),
      cols: Math.min(extent.cols, window.cols),
    };
    const start = window.isFollowing
      ? {
          row: windowStart(window.row, size.rows, extent.rows, row),
          col: windowStart(window.col, size.cols, extent.cols, col),
        }
      : {
          row: windowStart(window.row, size.rows, rows),
          col: windowStart(window.col, size.cols, cols),
        };
    return { shown: { ...start, ...size }, rows, cols };
  }

  /** Its names in the innermost call and in `main`, and the global ones. `kept` are no parameters. */
  private namesOf(
    reader: Reader,
    cells: Cells | null,
    calls: readonly Activation[],
  ): { all: string[]; kept: string[] } {
    const variables = [undefined, calls.at(-1), calls[0]].flatMap((call) =>
      cells ? namesIn(reader, this.grid, cells, call) : [],
    );
    const kept = variables.filter((each) => !isParameter(each));
    return {
      all: [...new Set(variables.map(({ name }) => name))],
      kept: [...new Set(kept.map(({ name }) => name))],
    };
  }
}

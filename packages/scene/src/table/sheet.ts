import { latest, overlap, rangeOf, type Datum, type Moment, type Reader } from "@mazestep/recorder";
import type { Look, Scroll, Sight, Thumbnail, Window } from "../contract/figure";
import type { Place } from "../contract/picture";
import { datumIn, isParameter, variablesOf, type Activation } from "../shapes/variables";
import { windowStart } from "../shapes/window";
import type { Study } from "../study/facts";
import type { Cells, StudiedGrid } from "../study/grids";
import { cellText, extentOf, type Extent } from "./extent";
import { marksOf, namesIn, trailOf } from "./marks";
import type { CellAt, Sheet, TableMark } from "./types";

/** What a table held before the work began is kept for so many rows and columns. */
const REMEMBERED = 32;
const THUMBNAIL_SIDE = 12;

/** Cells that are written all at once, as by `memset`, are not each asked whether they were undone. */
const MAX_UNDONE = 4;

interface Seen {
  readonly row: number;
  readonly col: number;
  readonly datum: Datum;
}

function seenIn(cells: Cells, { row: top, col: left, rows, cols }: Scroll["shown"]): Seen[] {
  const seen: Seen[] = [];
  for (let row = top; row < top + rows; row++)
    for (let col = left; col < left + cols; col++) {
      const datum = cells.at(row, col);
      if (datum) seen.push({ row, col, datum });
    }
  return seen;
}

/** One table of a run. */
export class OpenSheet {
  extent: Extent;
  /** The step at which the program began to work on it, after it had filled it. */
  private readonly begun: number;
  /** For a table that a recursion changes, what it held then. Loops only ever fill one in. */
  private readonly given = new Map<string, string>();

  constructor(
    private readonly study: Study,
    private readonly grid: StudiedGrid,
  ) {
    this.extent = extentOf(study, grid);
    const { accesses } = grid;
    const recursive = accesses.find(({ isWrite, call }) => isWrite && call.isInRecursion);
    const read = accesses.find(({ isWrite, isPrinting }) => !isWrite && !isPrinting);
    this.begun = recursive?.step ?? read?.step ?? accesses.at(0)?.step ?? 1;
    if (!recursive) return;
    study.recording.read(this.begun - 1, (reader) => {
      const cells = grid.cellsIn(reader);
      const part = { row: 0, col: 0, rows: REMEMBERED, cols: REMEMBERED };
      for (const { row, col, datum } of cells ? seenIn(cells, part) : [])
        this.given.set(`${row} ${col}`, cellText(reader, datum));
    });
  }

  /** `recent` has the latest step first. */
  sheetAt({ step, since, window }: Sight, recent: readonly Moment[]): [Sheet, Scroll] {
    const { grid } = this;
    const { recording } = this.study;
    return recording.read(step, (reader) => {
      const calls = grid.callsAt(reader, recent[0].point);
      const cells = grid.cellsIn(reader, calls);
      const marks = cells ? marksOf(reader, grid, cells, calls) : [];
      const scroll = this.scrollOf(cells, window, marks);
      const { shown } = scroll;
      const seen = cells ? seenIn(cells, shown) : [];
      const whole: CellAt = [cells?.rows ?? 0, cells?.lengthOf(0) ?? 0];
      const isPart = whole[0] > shown.rows || whole[1] > shown.cols;

      const byAddress = new Map(seen.map((each) => [each.datum.address, each]));
      const readIn = ({ reads }: Moment): Seen[] =>
        reads.flatMap(({ address, size }) => {
          const cell = byAddress.get(address);
          return cell && size <= rangeOf(cell.datum).size ? cell : [];
        });
      const read = new Set(recent.flatMap(readIn));
      const stampOf = ({ datum }: Seen): number => reader.lastWrite(rangeOf(datum));
      const writing = (cell: Seen): Moment | undefined =>
        recent.find(({ writes }) => writes.some((each) => overlap(each, rangeOf(cell.datum))));
      // Memory stamps whole words, so the steps themselves say which character of a word it was.
      const isKnown = (cell: Seen): boolean =>
        rangeOf(cell.datum).size < 4 && stampOf(cell) >= (recent.at(-1)?.step ?? 0);
      const stamped = seen.filter(
        (each) => stampOf(each) > since && reader.isInitialised(each.datum),
      );
      const texts = new Map(seen.map((each) => [each, cellText(reader, each.datum)]));
      const small = stamped.filter((each) => rangeOf(each.datum).size < 4 && !writing(each));
      const unchanged = recording.read(since, (then) =>
        small.filter((each) => isKnown(each) || cellText(then, each.datum) === texts.get(each)),
      );
      const written = stamped.filter((each) => !unchanged.includes(each));
      const last =
        written.length <= MAX_UNDONE ? [...written].sort((a, b) => stampOf(b) - stampOf(a)) : [];
      const pasts = new Map(last.map((each) => [each, this.pastOf(each.datum, since)]));
      const isUndone = (cell: Seen): boolean => {
        const [was, before] = pasts.get(cell) ?? [];
        return before === texts.get(cell) && was !== before && this.given.size > 0;
      };
      const [newest] = last;
      const moment = newest && writing(newest);
      const names = cells ? this.namesOf(reader, cells, calls) : { all: [], kept: [] };

      const sheet: Sheet = {
        name: grid.variable.name,
        aliases: names.all.filter((name) => name !== grid.variable.name),
        changedTogether: written.length > 0 && names.kept.length > 1 ? names.kept : [],
        size: isPart ? whole : null,
        shown,
        cells: seen.map((each) => ({
          row: each.row,
          col: each.col,
          text: texts.get(each) ?? "",
          look: written.includes(each) ? "now" : this.lookOf(reader, each, texts.get(each) ?? ""),
          isRead: read.has(each) && !written.includes(each),
          isUndone: isUndone(each),
        })),
        marks: [...marks, ...this.pointerMarks(reader, calls[0], byAddress, names.all)],
        written: newest
          ? {
              at: [newest.row, newest.col],
              was: pasts.get(newest)?.[0] ?? "",
              from: [...new Set(moment ? readIn(moment) : [])]
                .filter((each) => each !== newest)
                .map(({ row, col }) => [row, col]),
            }
          : null,
        trail: cells
          ? trailOf(
              reader,
              grid,
              cells,
              calls.filter(({ frame }) => this.study.recursive.has(frame.code)),
            )
          : [],
      };
      return [sheet, scroll];
    });
  }

  placeOf(step: number, row: number, col: number): Place | null {
    const datum = this.study.recording.read(step, (reader) =>
      this.grid.cellsIn(reader)?.at(row, col),
    );
    return datum ? { step, datum, variable: this.grid.variable.root.name ?? undefined } : null;
  }

  thumbnailOf(reader: Reader): Thumbnail | null {
    const { rows, cols } = this.extent;
    const calls = this.grid.callsAt(reader);
    const cells = Math.max(rows, cols) <= THUMBNAIL_SIDE && this.grid.cellsIn(reader, calls);
    if (!cells) return null;
    const here = trailOf(reader, this.grid, cells, calls.slice(0, 1)).at(0);
    const shapes = seenIn(cells, { row: 0, col: 0, rows, cols }).map((each) => {
      const text = cellText(reader, each.datum);
      const isHere = here?.[0] === each.row && here[1] === each.col;
      return {
        x: each.col,
        y: each.row,
        text,
        look: isHere ? "now" : this.lookOf(reader, each, text),
      };
    });
    return { width: cols, height: rows, shapes };
  }

  private lookOf(reader: Reader, { row, col, datum }: Seen, text: string): Look {
    if (!reader.isInitialised(datum) && datum.type.kind !== "struct") return "empty";
    const given = this.given.get(`${row} ${col}`);
    const isBlank = ["0", "F", "", ".", " "].includes(text);
    const isWorked = reader.lastWrite(rangeOf(datum)) >= this.begun;
    const isSure = given === undefined ? rangeOf(datum).size >= 4 || !isBlank : given !== text;
    return isWorked && isSure ? "active" : isBlank ? "idle" : "plain";
  }

  /** What a cell held at `since`, and what it held before that was written. */
  private pastOf(datum: Datum, since: number): [was: string, before?: string] {
    const { recording } = this.study;
    const was = recording.read(since, (reader) => cellText(reader, datum));
    if (this.given.size === 0) return [was];
    const track = recording.track({ writes: [rangeOf(datum)], to: since });
    const set = latest(track, since)?.step ?? 0;
    if (set < this.begun) return [was];
    return [was, recording.read(set - 1, (reader) => cellText(reader, datum))];
  }

  private scrollOf(cells: Cells | null, window: Window, marks: readonly TableMark[]): Scroll {
    const focus = (axis: TableMark["axis"]): number | undefined =>
      marks.find((each) => each.axis === axis)?.at;
    const [row, col] = [focus("row"), focus("col")];
    // The study has seen only a part of a long run, so there the table may yet prove larger.
    const isOpenEnded = !this.study.isWhole && cells !== null;
    if (isOpenEnded && row !== undefined && col !== undefined && cells.at(row, col))
      this.extent = {
        rows: Math.max(this.extent.rows, row + 1),
        cols: Math.max(this.extent.cols, col + 1),
      };
    const rows = Math.max(this.extent.rows, isOpenEnded ? cells.rows : 0);
    const cols = Math.max(this.extent.cols, isOpenEnded ? cells.lengthOf(0) : 0);
    const size = {
      rows: Math.min(this.extent.rows, window.rows),
      cols: Math.min(this.extent.cols, window.cols),
    };
    const { isFollowing } = window;
    const [lastRow, lastCol] = isFollowing ? [this.extent.rows, this.extent.cols] : [rows, cols];
    const shown = {
      row: windowStart(window.row, size.rows, lastRow, isFollowing ? row : undefined),
      col: windowStart(window.col, size.cols, lastCol, isFollowing ? col : undefined),
      ...size,
    };
    return { shown, rows, cols };
  }

  /** Its names in the innermost call and in `main`, and the global ones. `kept` are no parameters. */
  private namesOf(
    reader: Reader,
    cells: Cells,
    calls: readonly Activation[],
  ): { all: string[]; kept: string[] } {
    const variables = [undefined, calls.at(-1), calls[0]].flatMap((call) =>
      namesIn(reader, this.grid, cells, call),
    );
    const kept = variables.filter((each) => !isParameter(each));
    return {
      all: [...new Set(variables.map(({ name }) => name))],
      kept: [...new Set(kept.map(({ name }) => name))],
    };
  }

  /** A pointer to a cell marks its row, and its column too unless it stands for the whole row. */
  private pointerMarks(
    reader: Reader,
    call: Activation | undefined,
    byAddress: ReadonlyMap<number, Seen>,
    names: readonly string[],
  ): TableMark[] {
    const variables = (call && variablesOf(reader.program).get(call.frame.code)) ?? [];
    return variables.flatMap((variable): TableMark[] => {
      const { name, type } = variable;
      const datum =
        type.kind === "pointer" && !names.includes(name) && datumIn(reader, variable, call);
      const cell = datum ? byAddress.get(reader.follow(datum.address).address) : undefined;
      if (!cell) return [];
      const row = { name, axis: "row", at: cell.row } as const;
      return cell.col === 0 ? [row] : [row, { name, axis: "col", at: cell.col }];
    });
  }
}

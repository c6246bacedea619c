import { rangeOf, type Frame, type Reader, type Sequence, type Work } from "@mazestep/recorder";
import type { Figure, FigureProposal, OpenFigure, Sight, Thumbnail } from "../contract/figure";
import type { FigurePart } from "../contract/figure";
import type { Place } from "../contract/picture";
import { covers } from "../shapes/recent";
import { levelsOf } from "../shapes/rows";
import { datumIn, type Activation, type Variable } from "../shapes/variables";
import { elementType, integerIn } from "../shapes/ways";
import { windowStart } from "../shapes/window";
import type { Study } from "../study/facts";
import { Rank } from "../study/rank";
import { choicesOf, countTried, firstTried } from "./habits/choices";
import { elementsIn, habitsOf, type Habits } from "./habits/habits";
import { isSequence, rankedSequences } from "./habits/ranking";
import { innermostRecursive } from "./habits/recursion";
import { cursorOf, topOf } from "./strips/progress";
import { StripReader } from "./strips/strip-reader";
import type { BoardScene, Mark, Piece } from "./types";

/** Smaller than this, any few flags would pass for a board. */
const LEAST_SIZE = 3;
const MAX_THUMBNAIL = 12;

/** A refused column is left within so many steps: perhaps a `continue`, and then the loop's step. */
const STEPS_TO_LEAVE = 2;

/** The numbers of its rows and columns, and whether the run's values keep to them. */
function gridOf({ use, extent }: Habits): { first: number; size: number; fits: boolean } {
  const chosen = use.accesses.filter(({ isWrite, call }) => isWrite && call.isInRecursion);
  const isFromOne = chosen.length > 0 && chosen.every(({ col }) => col > 0);
  const first = Number(isFromOne);
  const rows = chosen.reduce((count, { col }) => Math.max(count, col + 1), 0) || extent;
  // A loop that counts in the element itself ends one past the last column.
  const values = chosen.flatMap(({ value, was }) =>
    value === rows && was === rows - 1 ? [] : (value ?? []),
  );
  const most = values.reduce((a, b) => Math.max(a, b), 0);
  // A search that fails may never come to its last rows.
  const size = Math.max(rows, most + 1) - first;
  const isSquare = most + 1 <= 2 * rows && most + 2 >= rows;
  return { first, size, fits: size >= LEAST_SIZE && most > 1 && isSquare };
}

function* propose(study: Study): Work<FigureProposal[]> {
  return (yield* rankedSequences(study)).flatMap(({ habits, rank }) => {
    const { variable, filling, counting, isBacktracked } = habits;
    const isSearched = filling !== null || isBacktracked || counting?.pops.length;
    if (!isSearched || !holdsIntegers(variable) || !gridOf(habits).fits) return [];
    // Any permutation is a board too, but a teacher draws it as a row.
    if (!choicesOf(study, variable).areCoordinates) return [];
    return {
      variables: [variable],
      rank: rank >= Rank.aliased ? rank - 0.5 : Rank.changed + Rank.view,
    };
  });
}

const holdsIntegers = ({ type }: Variable): boolean =>
  levelsOf(type) === 1 && elementType(type)?.kind === "integer";

/** The call that is choosing a column for its row. */
interface Turn {
  readonly frame: Frame;
  readonly row: Mark;
  readonly col: (Mark & { readonly variable: Variable; readonly address: number }) | null;
}

class Board implements OpenFigure<BoardScene> {
  private readonly strips: StripReader;
  private readonly habits: Habits;
  private readonly grid: ReturnType<typeof gridOf>;
  private readonly candidates: readonly Variable[];
  /** The step of the recursion's first write. What was there before it is no piece. */
  private readonly begun: number;

  constructor(
    private readonly study: Study,
    variable: Variable,
  ) {
    this.strips = new StripReader(study, [variable]);
    this.habits = habitsOf(study, variable);
    this.candidates = choicesOf(study, variable).candidates;
    const { accesses } = this.habits.use;
    this.begun = accesses.find(({ isWrite, call }) => isWrite && call.isInRecursion)?.step ?? 0;
    // A wrong search may never put a piece in the last columns that it tries.
    const grid = gridOf(this.habits);
    const tried = this.candidates
      .filter((each) => firstTried(study, each) === grid.first)
      .map((each) => countTried(study, each, this.begun))
      .filter((count) => count <= 2 * grid.size);
    this.grid = { ...grid, size: Math.max(grid.size, ...tried) };
  }

  sceneAt(sight: Sight): BoardScene {
    const { step, window } = sight;
    const { recording } = this.study;
    const { first, size } = this.grid;
    const { point } = recording.moment(step);
    const [turn, all, shown] = recording.read(step, (reader) => {
      const calls = this.strips.lanes.callsAt(reader, point);
      const turn = this.turnIn(reader, calls);
      const [rows, cols] = [Math.min(size, window.rows), Math.min(size, window.cols)];
      const focus = (mark?: Mark | null): number | null =>
        mark && window.isFollowing ? mark.index - first : null;
      const row = windowStart(window.row, rows, size, focus(turn?.row));
      const col = windowStart(window.col, cols, size, focus(turn?.col));
      const pieces = this.piecesIn(reader, calls, turn, first + row, rows);
      return [turn, pieces, { row, col, rows, cols }] as const;
    });
    const cols = shown.rows + first;
    const array = this.strips.sceneAt({
      ...sight,
      window: { ...window, col: shown.row, cols, isFollowing: false },
    });
    const [strip] = array.strips;
    const pieces = all.map((piece): Piece => {
      const slot = strip.slots.find(({ index }) => index === piece.row);
      const look = slot?.look === "now" || slot?.look === "wrong" ? slot.look : piece.look;
      return { ...piece, look, isRead: slot?.isRead ?? false };
    });
    const start = turn?.col ? firstTried(this.study, turn.col.variable) : null;
    const tried = start === null || !turn?.col ? [] : [start, turn.col.index];
    const columns = Array.from({ length: shown.cols }, (_, i) => first + shown.col + i);
    const isPlaced = pieces.some(({ row }) => row === turn?.row.index);
    const room = { slots: strip.room.slots, marks: 0, brackets: 0, hasNotes: false };
    return {
      kind: "board",
      first,
      size,
      pieces,
      row: turn?.row ?? null,
      col: turn?.col ? { label: turn.col.label, index: turn.col.index } : null,
      left: columns.filter((col) => col >= tried[0] && col < tried[1]),
      isRefused: !isPlaced && turn !== null && this.isRefused(step, turn),
      array: { ...array, strips: [{ ...strip, marks: [], brackets: [], room }] },
      scroll: { shown, rows: size, cols: size },
    };
  }

  placeOf(step: number, part: FigurePart): Place | null {
    return this.strips.placeOf(step, part);
  }

  thumbnailOf(reader: Reader): Thumbnail | null {
    const { first, size } = this.grid;
    if (size > MAX_THUMBNAIL) return this.strips.thumbnailOf(reader);
    const calls = this.strips.lanes.callsAt(reader);
    const turn = this.turnIn(reader, calls);
    const squares = Array.from({ length: size * size }, (_, i) => {
      const [x, y] = [i % size, Math.floor(i / size)];
      return { x, y, look: (x + y) % 2 === 0 ? "idle" : "plain" } as const;
    });
    const pieces = this.piecesIn(reader, calls, turn, first, size)
      .filter(({ row }) => row !== turn?.row.index)
      .map(
        ({ row, col }) =>
          ({ x: col - first, y: row - first, look: "active", isRound: true }) as const,
      );
    return { width: size, height: size, shapes: [...squares, ...pieces] };
  }

  private turnIn(reader: Reader, calls: readonly Activation[]): Turn | null {
    const call = innermostRecursive(this.study, calls);
    const row = call && this.rowIn(reader, calls, call.frame);
    if (!call || !row) return null;
    const { frame } = call;
    const [col = null] = this.candidates.flatMap((variable) => {
      const datum = variable.code === frame.code ? datumIn(reader, variable, call) : null;
      const index = integerIn(reader, datum);
      return datum && index !== null
        ? { label: variable.name, index, variable, address: datum.address }
        : [];
    });
    return { frame, row, col };
  }

  /** The row that a call fills: by a parameter, or else the one after those that its callers pushed. */
  private rowIn(reader: Reader, calls: readonly Activation[], frame: Frame): Mark | null {
    const { variable, filling, range, counting, use } = this.habits;
    const parameter = range && range.start !== null && range.code.parameters[range.start];
    const rule = filling ?? (parameter ? { code: range.code, parameter, offset: 0 } : null);
    if (rule) {
      const index = cursorOf(reader, rule, calls)?.index;
      const label = rule.offset === 0 ? (rule.parameter.name ?? "") : "";
      return index === undefined ? null : { label, index };
    }
    const elements = elementsIn(reader, variable, calls);
    if (!elements || (!counting && use.resizes.length === 0)) return null;
    const top = (counting && topOf(reader, counting, elements, calls)) ?? elements.count;
    const isOwn = top > 0 && reader.lastWrite(rangeOf(elements.at(top - 1))) > frame.entered;
    return { label: "", index: top - Number(isOwn) };
  }

  /** In a call, those of its callers, and its own while it tries that column. */
  private piecesIn(
    reader: Reader,
    calls: readonly Activation[],
    turn: Turn | null,
    from: number,
    count: number,
  ): Piece[] {
    const { first, size } = this.grid;
    const elements = elementsIn(reader, this.habits.variable, calls);
    const rows = Array.from({ length: count }, (_, i) => from + i);
    const pieces = rows.flatMap((row): Piece[] => {
      const datum = elements && row < elements.count ? elements.at(row) : null;
      const col = integerIn(reader, datum);
      if (!datum || col === null || col < first || col >= first + size) return [];
      const written = reader.lastWrite(rangeOf(datum));
      const piece = { row, col, isRead: false, part: [0, row] };
      if (!turn) return written >= this.begun ? [{ ...piece, look: "plain" }] : [];
      const chosen = turn.col ? reader.lastWrite({ address: turn.col.address, size: 4 }) : 0;
      const isOwn =
        written > Math.max(turn.frame.entered, chosen) && col === (turn.col?.index ?? col);
      const isHeld = row < turn.row.index || (row === turn.row.index && isOwn);
      return isHeld ? [{ ...piece, look: "active" }] : [];
    });
    // A search that has cleared every row has left zeros, and no pieces.
    const isCleared = !turn && this.habits.isBacktracked && pieces.every(({ col }) => col === 0);
    return isCleared || (!turn && this.isLeftOver(reader, elements, rows)) ? [] : pieces;
  }

  /** After a search for all solutions, a row is older than the one above it: they never stood together. */
  private isLeftOver(reader: Reader, elements: Sequence | null, rows: readonly number[]): boolean {
    if (!elements || !this.habits.filling) return false;
    const stamps = rows.flatMap((row) =>
      row < elements.count ? reader.lastWrite(rangeOf(elements.at(row))) : [],
    );
    return stamps.some((stamp, i) => stamp < stamps[i - 1]);
  }

  /** Whether the call goes on to its next column with nothing more tested or called. */
  private isRefused(step: number, { col, frame }: Turn): boolean {
    const { recording } = this.study;
    const { decisions, isReturning } = recording.moment(step);
    if (!col || (decisions.length === 0 && !isReturning)) return false;
    let left = STEPS_TO_LEAVE;
    for (let next = step + 1; left > 0 && next <= Math.min(recording.length, step + 6); next++) {
      const { point, writes, isReturning } = recording.moment(next);
      const isHelperEnding = isReturning || point.kind === "resume";
      if (point.kind === "enter" || (point.kind === "test" && !isHelperEnding)) return false;
      if (recording.read(next, ({ depth }) => depth) < frame.depth) return false;
      if (writes.some((write) => covers(write, col.address))) return true;
      if (!isHelperEnding) left--;
    }
    return false;
  }
}

/** An array as a square: each index is a row, and its value is the column of that row's piece. */
export const board: Figure<BoardScene> = {
  kind: "board",
  fits: (study, variable) => isSequence(study, variable) && holdsIntegers(variable),
  propose,
  open: (study, [variable]) => new Board(study, variable),
};

import { MAX_SIDE } from "../maze";
import { commonest } from "../tally";
import { sharedIndent, trimTail, type Line } from "./lines";
import { Refusal } from "./reading";
import { ragged, tooLarge, unknownSymbol, type Row, type Sheet } from "./sheet";
import { isEndLetter, isExitLetter } from "./symbols";

const POSTS = "+o";

interface Layout {
  readonly indent: number;
  /** Characters from one post to the next: 2 in `+-+`, 4 in `+---+`. */
  readonly pitch: number;
  readonly width: number;
}

export function isThinWall(lines: readonly Line[]): boolean {
  return (
    lines.some((line) => /[+o]-+[+o]/.test(line.text)) &&
    lines.some((line) => line.text.includes("|"))
  );
}

/** Each post, wall and room becomes a cell, so n rooms a side give 2n+1. Walls come out as `#`. */
export function readThinWall(lines: readonly Line[]): Sheet {
  const layout = measure(lines);
  const { indent, pitch, width } = layout;
  if (lines.length > MAX_SIDE || (2 * (width - 1)) / pitch + 1 > MAX_SIDE) throw tooLarge();
  const rows = lines.map((line, index) => readLine(line, index % 2 === 0, layout));
  if (lines.length % 2 === 0) {
    throw new Refusal({ kind: "unfinished", line: lines[lines.length - 1].number });
  }
  const shortAt = lines.findIndex((line) => line.text.length < indent + width);
  if (shortAt < 0) return { form: "thin-wall", rows, assumptions: [] };
  // A drawing whose exit is marked somewhere else has no use for a gap in this row.
  const { number, text } = lines[shortAt];
  if (!rows[shortAt].cells.some(isEndLetter) && rows.some((row) => row.cells.some(isExitLetter))) {
    throw ragged(number, text.length - indent, width);
  }
  return { form: "thin-wall", rows, assumptions: [{ kind: "padded-row", line: number }] };
}

function measure(lines: readonly Line[]): Layout {
  const indent = sharedIndent(lines);
  const fences = lines
    .map((line) => trimTail(line.text).slice(indent))
    .filter((text) => /[+o]/.test(text));
  const gaps = fences.flatMap((text) => text.split(/[+o]/).slice(1, -1));
  const pitch = Math.max(2, commonest(gaps.map((gap) => gap.length + 1)));
  const rooms = Math.round((commonest(fences.map((text) => text.length)) - 1) / pitch);
  return { indent, pitch, width: rooms * pitch + 1 };
}

/** A fence is a line of posts; the lines between fences hold the rooms. */
function readLine(line: Line, isFence: boolean, { indent, pitch, width }: Layout): Row {
  const text = trimTail(line.text).slice(indent);
  // A line of rooms that is open on the right may have lost its trailing spaces.
  const mayBeShort = !isFence && (!text.endsWith("|") || (text.length - 1) % pitch === 0);
  if (text.length > width || (text.length < width && !mayBeShort)) {
    throw ragged(line.number, text.length, width);
  }

  const starts: number[] = [];
  const cells: string[] = [];
  const add = (start: number, length: number, wall: string): void => {
    const piece = text.slice(start, start + length);
    const mark = piece.trim();
    const isWall = piece !== "" && [...piece].every((character) => wall.includes(character));
    if (!isWall && mark !== "" && !isEndLetter(mark)) {
      const foreign = [...piece].findIndex((c) => c !== " " && !wall.includes(c));
      const at = foreign >= 0 ? foreign : piece.indexOf(" ");
      throw unknownSymbol(piece[at], { line: line.number, column: indent + start + at + 1 });
    }
    cells.push(isWall ? "#" : mark || " ");
    starts.push(start + Math.max(0, piece.indexOf(mark)));
  };
  for (let post = 0; post < width; post += pitch) {
    add(post, 1, isFence ? `${POSTS}-|` : "|");
    if (post + 1 < width) add(post + 1, pitch - 1, isFence ? "-" : "");
  }
  return { cells, locate: (index) => ({ line: line.number, column: indent + starts[index] + 1 }) };
}

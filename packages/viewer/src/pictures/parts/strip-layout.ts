import type { Mark, Strip, Strips as Stepped } from "@mazestep/scene";
import { CHARACTER } from "./room";

/** The layout does not depend on the step. */
export type Strips = Omit<Stepped, "step">;

/** Heights and widths, in ems of the code's type. */
export const EM = {
  margin: 0.6,
  title: 1.5,
  index: 1.2,
  note: 1.2,
  mark: 1.2,
  tip: 0.7,
  bracket: 2.3,
  arrow: 2.4,
  shortArrow: 1.5,
  /** A name with its details. */
  nameBox: 2.6,
  gap: 0.35,
  leastCell: 1.5,
  greatestCell: 3.6,
} as const;

/** Longer values are clipped. */
const MAX_CHARACTERS = 14;
const MAX_LABEL = 14;

/** In less width than this, in ems, a name has no room for its details. */
const NARROW = 29;

export interface Box {
  readonly width: number;
  readonly height: number;
  readonly fontSize: number;
  /** The width of a character of a value, in ems. */
  readonly character: number;
}

/** Where the strips go, in pixels. It depends on their `room`, so it is the same from step to step. */
export interface StripLayout {
  /** Under 1 if even the least layout is too high for the box. */
  readonly scale: number;
  readonly left: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly valueSize: number;
  readonly perLine: number;
  readonly nameWidth: number;
  readonly arrowWidth: number;
  readonly hasDetails: boolean;
  readonly isTitleAbove: boolean;
  /** For each strip, the top of its first line of cells, and the distance to its next line. */
  readonly lanes: readonly { readonly top: number; readonly pitch: number }[];
}

const widthOf = (text: string, fontSize: number): number =>
  Math.min(text.length, MAX_LABEL) * CHARACTER * fontSize;

const leastWidthOf = ({ characters }: Strips, { fontSize, character }: Box): number =>
  Math.max(1.6, Math.min(characters, MAX_CHARACTERS) * character + 0.35) * fontSize;

/** What lies under a line of cells, in ems. */
const belowOf = ({ room }: Strip): number =>
  (room.hasNotes ? EM.note : 0) +
  (room.marks > 0 ? EM.tip + room.marks * EM.mark : 0) +
  room.brackets * EM.bracket;

/** The width of the names' boxes, and of the room for their arrows. */
function namesIn(
  { names }: Strips,
  { width, fontSize }: Box,
): { width: number; arrow: number; hasDetails: boolean } {
  if (names.length === 0) return { width: 0, arrow: 0, hasDetails: false };
  const isWide = width >= NARROW * fontSize;
  const hasDetails = isWide && names.some(({ detail }) => detail);
  // The counter's digits are not measured, since they change.
  const texts = names.flatMap(({ name, detail }) =>
    detail && hasDetails ? [name, `${detail[0].replace(/\d+$/, "00")} ${detail[1]}`] : name,
  );
  const widest = Math.max(...texts.map((text) => widthOf(text, fontSize)));
  const arrow = (isWide ? EM.arrow : EM.shortArrow) * fontSize;
  return { width: widest + (isWide ? 1.2 : 0.95) * fontSize, arrow, hasDetails };
}

/** Lines of a multiple of five are easy to count along. */
const wrapped = (fitting: number): number => (fitting >= 10 ? fitting - (fitting % 5) : fitting);

/** How many slots fit on one line, and in all where a strip may wrap. */
export function capacityOf(scene: Strips, box: Box): { perLine: number; slots: number } {
  const { width, height, fontSize } = box;
  const names = namesIn(scene, box);
  const free = width - 2 * EM.margin * fontSize - names.width - names.arrow;
  const perLine = Math.max(1, Math.floor(free / leastWidthOf(scene, box)));
  const canWrap = names.width === 0 && scene.strips.every(({ room }) => room.brackets === 0);
  const fixed = scene.strips.length * (EM.title + EM.gap);
  const pitch = scene.strips.reduce(
    (sum, each) => sum + EM.index + EM.leastCell + belowOf(each),
    0,
  );
  const lines = canWrap ? Math.floor((height / fontSize - fixed) / pitch) : 1;
  return { perLine, slots: Math.max(perLine, wrapped(perLine) * lines) };
}

export function layOut(scene: Strips, box: Box): StripLayout {
  const { strips } = scene;
  const { width, height, fontSize } = box;
  const least = leastWidthOf(scene, box);
  const most = Math.max(1, ...strips.map(({ room }) => room.slots));
  const fitting = capacityOf(scene, box).perLine;
  const perLine = most <= fitting ? most : wrapped(fitting);
  const names = namesIn(scene, box);
  const inner = width - 2 * EM.margin * fontSize;
  const title = Math.max(...strips.map(({ name }) => widthOf(name, fontSize))) + fontSize;
  const isTitleAbove = names.width === 0 && (inner - title) / perLine < 1.15 * least;
  const side = names.width > 0 ? names.width + names.arrow : isTitleAbove ? 0 : title;
  const cellWidth = Math.min(
    (inner - side) / perLine,
    Math.max((names.hasDetails ? 2.4 : 1.3) * least, EM.greatestCell * fontSize),
  );

  const lines = strips.map(({ room }) => Math.max(1, Math.ceil(room.slots / perLine)));
  const hasTitle = ({ name }: Strip): boolean =>
    isTitleAbove || (names.width > 0 && !scene.names.some((each) => each.name === name));
  const heightWith = (cell: number): number =>
    strips.reduce(
      (sum, strip, i) =>
        sum +
        ((hasTitle(strip) ? EM.title : 0) + lines[i] * (EM.index + cell + belowOf(strip)) + EM.gap),
      // The last name's box is higher than its cells.
      names.hasDetails ? (EM.nameBox - EM.leastCell) / 2 : 0,
    ) * fontSize;
  const spare = (height - heightWith(0)) / fontSize / lines.reduce((a, b) => a + b);
  const cell = Math.max(
    EM.leastCell,
    Math.min(spare, EM.greatestCell - 0.4, (1.15 * cellWidth) / fontSize),
  );
  const scale = Math.min(1, height / heightWith(cell));

  let y = Math.max(0, height - heightWith(cell)) / 2 + (EM.gap * fontSize) / 2;
  const lanes = strips.map((strip, i) => {
    const pitch = (EM.index + cell + belowOf(strip)) * fontSize;
    const top = y + ((hasTitle(strip) ? EM.title : 0) + EM.index) * fontSize;
    y = top + lines[i] * pitch + (EM.gap - EM.index) * fontSize;
    return { top, pitch };
  });
  return {
    scale,
    left: (width - side - perLine * cellWidth) / 2 + side,
    cellWidth,
    cellHeight: cell * fontSize,
    valueSize: Math.max(fontSize, Math.min(0.42 * cell * fontSize, (fontSize * cellWidth) / least)),
    perLine,
    nameWidth: names.width,
    arrowWidth: names.arrow,
    hasDetails: names.hasDetails,
    isTitleAbove,
    lanes,
  };
}

/** Where height is short, the outer calls' brackets go first, and then the old values and the last strips. */
export function fitted(scene: Strips, box: Box): Strips {
  const lessened = (brackets: number, hasNotes: boolean, count: number): Strips => ({
    ...scene,
    strips: scene.strips.slice(0, count).map((strip) => ({
      ...strip,
      brackets: strip.brackets.slice(0, brackets),
      room: {
        ...strip.room,
        brackets: Math.min(brackets, strip.room.brackets),
        hasNotes: strip.room.hasNotes && hasNotes,
      },
    })),
  });
  // Names need their strips, and the old values that show the damage.
  const isPlain = scene.names.length === 0;
  const all = scene.strips.length;
  const choices = [
    scene,
    ...[3, 2, 1].map((brackets) => lessened(brackets, true, all)),
    ...(isPlain ? [all, 3, 2, 1].map((count) => lessened(1, false, count)) : []),
  ];
  return choices.find((each) => layOut(each, box).scale === 1) ?? choices[choices.length - 1];
}

/** Puts each mark on the first of the lines where its label is clear of the others. */
export function stackMarks<Placed extends Mark & { x: number; y: number }>(
  marks: readonly Placed[],
  lines: number,
  fontSize: number,
): (Placed & { line: number })[] {
  const placed: (Placed & { line: number })[] = [];
  for (const mark of marks) {
    const clashes = placed.filter(
      ({ x, y, label }) =>
        y === mark.y &&
        Math.abs(x - mark.x) <
          widthOf(` ${label}`, fontSize) / 2 + widthOf(mark.label, fontSize) / 2,
    );
    let line = 0;
    while (clashes.some((each) => each.line === line)) line++;
    const twin = line >= lines ? clashes.find(({ x }) => x === mark.x) : undefined;
    if (twin) placed[placed.indexOf(twin)] = { ...twin, label: `${twin.label},${mark.label}` };
    else placed.push({ ...mark, line });
  }
  return placed;
}

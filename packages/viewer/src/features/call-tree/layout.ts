import { stratify, tree, type HierarchyNode } from "d3-hierarchy";
import { columnsOf } from "../../pictures/viewport/clipped";
import { fullText, headOf, NOTES, notesOf, ownArguments, wrapped } from "./cards";
import type { Form, Notes, TreeNode } from "./cards";

/** Every measure here is in these units, with type of this size. The drawing is then scaled. */
export const TYPE = 13;
export const LINE = 16;
/** A copy of the picture has cells of this size, and then shrinks to keep within the other two. */
const COPY = { cell: 15, width: 120, height: 58 };
const COLUMN = 0.6 * TYPE;
const PAD = 4;
const MARGIN = 10;

/** The room for a note, in columns and lines. */
const NOTE_COLUMNS: Record<Form, number> = { full: 30, short: 14, stacked: 9 };
const NOTE_LINES = 4;

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room that is kept for a note, so that nothing moves when it appears. */
export interface NoteSlot extends Point {
  readonly note: keyof Notes;
  readonly columns: number;
  readonly lines: number;
}

/** A call's box. What is in it is placed from the box's corner. */
interface Card {
  readonly width: number;
  readonly height: number;
  readonly head: Point & { readonly lines: readonly string[] };
  readonly copy: (Point & Size) | null;
  readonly slots: readonly NoteSlot[];
}

export interface PlacedCall extends TreeNode, Card, Point {
  /** The SVG path from its parent, and where on that its caller's choice is written. */
  readonly link: string | null;
  readonly choiceAt: Point;
  readonly isLeaf: boolean;
}

export interface TreeLayout {
  readonly isOutline: boolean;
  /** In the order in which they were made. */
  readonly calls: readonly PlacedCall[];
  /** The call that a whole level shares, written once at its left. */
  readonly levels: readonly (Point & { readonly text: string; readonly entered: number })[];
  readonly width: number;
  readonly height: number;
}

const hasCopy = ({ thumbnail }: TreeNode): boolean => thumbnail !== null;

const hierarchyOf = (nodes: readonly TreeNode[]): HierarchyNode<TreeNode> =>
  stratify<TreeNode>()
    .id(({ entered }) => String(entered))
    .parentId(({ parent }) => parent?.toString())([...nodes]);

const widest = (lines: readonly string[]): number => Math.max(0, ...lines.map(columnsOf));

export const choiceText = ({ choice, label }: TreeNode): string =>
  choice && !label?.part ? `${choice.name}=${choice.value}` : "";

function copySize({ thumbnail }: TreeNode): Size {
  if (!thumbnail) return { width: 0, height: 0 };
  const { width, height } = thumbnail;
  const cell = Math.min(COPY.cell, COPY.width / width, COPY.height / height);
  return { width: width * cell, height: height * cell };
}

/** The copy, the call, and then its notes, one under another. */
function cardOf(node: TreeNode, head: string[], form: Form): Card {
  const notes = notesOf(node, node.last, true);
  const room = Math.max(NOTE_COLUMNS[form], widest(head));
  const texts = NOTES.map((note) => wrapped(notes[note], room, NOTE_LINES));
  const columns = widest([...head, ...texts.flat()]);
  const size = copySize(node);
  const width = Math.max(columns * COLUMN, size.width, LINE - PAD) + 2 * PAD;
  const top = PAD / 2 + (hasCopy(node) ? size.height + PAD : 0);
  let y = top + head.length * LINE;
  const slots = NOTES.flatMap((note, i) => {
    const lines = texts[i].length;
    y += lines * LINE;
    return lines > 0 ? { note, x: width / 2, y: y - lines * LINE, columns, lines } : [];
  });
  const copy = hasCopy(node) ? { x: (width - size.width) / 2, y: PAD, ...size } : null;
  return { width, height: y + PAD / 2, head: { x: width / 2, y: top, lines: head }, copy, slots };
}

/** The usual drawing, with the first call on top. */
function topDown(nodes: readonly TreeNode[], form: Form): TreeLayout {
  const root = hierarchyOf(nodes);
  const rows: TreeNode[][] = [];
  root.each(({ depth, data }) => (rows[depth] ??= []).push(data));
  const isByLevel =
    nodes.some(hasCopy) &&
    rows.some((row) => row.length > 1) &&
    rows.every((row) => row.every((node) => fullText(node) === fullText(row[0])));
  const own = ownArguments(nodes);
  const cards = new Map(
    nodes.map((node) => {
      const head = isByLevel && hasCopy(node) ? [] : headOf(node, form, own(node));
      return [node, cardOf(node, head, form)];
    }),
  );
  const card = (node: TreeNode): Card => cards.get(node) as Card;
  const roomOf = (node: TreeNode): number =>
    Math.max(card(node).width, columnsOf(choiceText(node)) * COLUMN);
  const gap = { full: 14, short: 6, stacked: 3 }[form];
  const placed = tree<TreeNode>()
    .nodeSize([1, 1])
    .separation((a, b) => (roomOf(a.data) + roomOf(b.data)) / 2 + gap)(root)
    .descendants();

  const tops: number[] = [];
  let bottom = MARGIN;
  for (const [depth, row] of rows.entries()) {
    const above = row.some(choiceText) ? 34 : row.length > rows[depth - 1]?.length ? 20 : 10;
    tops.push(bottom + (depth > 0 ? above : 0));
    bottom = tops[depth] + Math.max(...row.map((node) => card(node).height));
  }
  const levels = rows.flatMap(([first], depth) => {
    const place = { x: MARGIN, y: tops[depth] + PAD + copySize(first).height / 2 };
    return isByLevel && hasCopy(first)
      ? { ...place, text: fullText(first), entered: first.entered }
      : [];
  });
  const gutter = levels.length > 0 ? widest(levels.map(({ text }) => text)) * COLUMN + PAD : 0;
  const across = MARGIN + gutter - Math.min(...placed.map(({ x, data }) => x - roomOf(data) / 2));
  const calls = placed.map(({ data, x: middle, depth, parent, children }): PlacedCall => {
    const [x, y] = [middle + across, tops[depth]];
    const from = parent && { x: parent.x + across, y: tops[depth - 1] + card(parent.data).height };
    const bend = from && (from.y + y - (choiceText(data) ? LINE : 0)) / 2;
    const end = choiceText(data) ? y - LINE : y;
    return {
      ...data,
      ...card(data),
      x: x - card(data).width / 2,
      y,
      link: from && `M${from.x},${from.y}C${from.x},${bend} ${x},${bend} ${x},${end}V${y}`,
      choiceAt: { x, y: y - 0.7 * LINE },
      isLeaf: !children,
    };
  });
  const width = across + MARGIN + Math.max(...placed.map(({ x, data }) => x + roomOf(data) / 2));
  calls.sort((a, b) => a.entered - b.entered);
  return { isOutline: false, calls, levels, width, height: bottom + MARGIN };
}

/** A call to a row, indented under its caller. However many calls there are, it fits `room`. */
export function outline(nodes: readonly TreeNode[], room: number): TreeLayout {
  const root = hierarchyOf(nodes);
  const indent = Math.min(18, (0.45 * room) / Math.max(1, root.height));
  const calls = new Map<TreeNode, PlacedCall>();
  let y = MARGIN;
  root.eachBefore(({ data, depth, parent, children }) => {
    const x = MARGIN + depth * indent;
    const size = copySize(data);
    const left = PAD + (hasCopy(data) ? size.width + PAD : 0);
    const choice = columnsOf(choiceText(data));
    const columns = Math.max(8, Math.floor((room - MARGIN - x - left - PAD) / COLUMN));
    const lines = wrapped(
      headOf(data, "full", null)[0],
      Math.max(8, columns - choice - 1),
      NOTE_LINES,
    );
    const width = left + widest(lines) * COLUMN + PAD;
    const height = PAD + Math.max(lines.length * LINE, size.height + PAD);
    const top = (height - lines.length * LINE) / 2;

    // A note stands to the right of the box while there is room, and then under it.
    const notes = notesOf(data, data.last, true);
    let used = widest(lines) + 2 + (choice > 0 ? choice + 1 : 0);
    let bottom = height;
    const slots = NOTES.filter((note) => notes[note]).map((note): NoteSlot => {
      const wanted = columnsOf(notes[note]);
      if (used + wanted <= columns) {
        used += wanted + 1;
        return { note, x: left + (used - wanted - 1) * COLUMN, y: top, columns: wanted, lines: 1 };
      }
      const count = wrapped(notes[note], columns - 3, NOTE_LINES).length;
      bottom += count * LINE;
      return { note, x: 3 * COLUMN, y: bottom - count * LINE, columns: columns - 3, lines: count };
    });
    const from = parent && calls.get(parent.data);
    calls.set(data, {
      ...data,
      x,
      y,
      width,
      height,
      head: { x: left, y: top, lines },
      copy: hasCopy(data) ? { x: PAD, y: (height - size.height) / 2, ...size } : null,
      slots,
      link: from ? `M${from.x + indent / 2},${from.y + from.height}V${y + height / 2}H${x}` : null,
      choiceAt: { x: x + width + COLUMN, y: y + top + LINE / 2 },
      isLeaf: !children,
    });
    y += bottom + PAD;
  });
  return {
    isOutline: true,
    calls: [...calls.values()],
    levels: [],
    width: room,
    height: y + MARGIN,
  };
}

/** The widest form that fits `room`, or else the narrowest. */
export function fittest(nodes: readonly TreeNode[], room: number): TreeLayout {
  for (const form of ["full", "short"] as const) {
    const layout = topDown(nodes, form);
    if (layout.width <= room) return layout;
  }
  return topDown(nodes, "stacked");
}

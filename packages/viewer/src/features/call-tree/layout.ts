import { formatCell } from "@mazestep/core";
import type { ShownNode } from "@mazestep/workbench";
import { stratify, tree } from "d3-hierarchy";

export interface PlacedCall extends ShownNode {
  readonly caption: string;
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** From its parent. */
  readonly link: string | null;
  readonly isLeaf: boolean;
}

export interface TreeLayout {
  readonly calls: readonly PlacedCall[];
  readonly width: number;
  readonly height: number;
  readonly nodeHeight: number;
}

const MAX_CAPTION = 24;

function captionOf({ label, text }: ShownNode): string {
  if (label?.cell) return formatCell(label.cell);
  return text.length > MAX_CAPTION ? `${text.slice(0, MAX_CAPTION - 1)}…` : text;
}

/** A result that is not a maze's yes or no is shown under the call. */
export const showsResult = ({ label, result, parent }: ShownNode): boolean =>
  !label?.cell && result !== null && parent !== null;

/** Lays out a whole page of calls, and centres it in `room`. */
export function layOut(nodes: readonly ShownNode[], fontSize: number, room: number): TreeLayout {
  const nodeHeight = 1.5 * fontSize;
  const level = nodeHeight + (nodes.some(showsResult) ? 1.9 : 0.65) * fontSize;
  const widthOf = (node: ShownNode): number => (0.6 * captionOf(node).length + 0.8) * fontSize;
  const root = stratify<ShownNode>()
    .id(({ entered }) => String(entered))
    .parentId(({ parent }) => parent?.toString())([...nodes]);
  const placed = tree<ShownNode>()
    .nodeSize([1, level])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + 1.1 * fontSize)(root)
    .descendants();

  const left = Math.min(...placed.map(({ x, data }) => x - widthOf(data) / 2));
  const extent = Math.max(...placed.map(({ x, data }) => x + widthOf(data) / 2)) - left;
  const width = Math.max(room, extent + 2 * fontSize);
  const [across, down] = [(width - extent) / 2 - left, nodeHeight];
  const calls = placed.map(({ data, x, y, parent, children }) => ({
    ...data,
    caption: captionOf(data),
    x: x + across,
    y: y + down,
    width: widthOf(data),
    link:
      parent &&
      `M${parent.x + across},${parent.y + down + nodeHeight / 2}V${y + down - nodeHeight / 2 - 0.3 * fontSize}H${x + across}V${y + down - nodeHeight / 2}`,
    isLeaf: !children,
  }));
  return { calls, width, height: (root.height + 1) * level + nodeHeight, nodeHeight };
}

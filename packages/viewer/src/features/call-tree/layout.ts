import type { CallNode } from "@mazestep/debugger";
import type { Labelled } from "@mazestep/scene";
import { stratify, tree } from "d3-hierarchy";
import type { NodeMeaning } from "../../pictures/contract";
import { clipped } from "../../pictures/viewport/clipped";

export type TreeNode = Labelled<CallNode, NodeMeaning>;

export interface PlacedCall extends TreeNode {
  readonly caption: string;
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** The SVG path from its parent. */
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

const captionOf = ({ label, text }: TreeNode): string =>
  label?.caption ?? clipped(text, MAX_CAPTION);

/** A call that stands for a part of the picture shows its outcome by its look instead. */
export const showsResult = ({ label, result, parent }: TreeNode): boolean =>
  !label?.part && result !== null && parent !== null;

/** Lays out a whole page of calls, and centres it in `room`. */
export function layOut(nodes: readonly TreeNode[], fontSize: number, room: number): TreeLayout {
  const nodeHeight = 1.5 * fontSize;
  const level = nodeHeight + (nodes.some(showsResult) ? 1.9 : 0.65) * fontSize;
  const widthOf = (node: TreeNode): number => (0.6 * captionOf(node).length + 0.8) * fontSize;
  const root = stratify<TreeNode>()
    .id(({ entered }) => String(entered))
    .parentId(({ parent }) => parent?.toString())([...nodes]);
  const placed = tree<TreeNode>()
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

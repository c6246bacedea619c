import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Spots } from "../linked/drawing";
import type { Member } from "../linked/node-type";
import { keyIn, linkKey, type Web, type WebNode } from "../linked/web";

/** Null is an empty place, which keeps an only child on its own side. */
type Branch = { readonly key: string; readonly children: readonly Branch[] } | null;

export interface Forest {
  readonly trees: readonly NonNullable<Branch>[];
  /** The keys of the links that they are made of. */
  readonly branches: readonly string[];
  readonly isBinary: boolean;
}

/** In units of one node: nodes at fixed places stay at least this far apart. */
const LEAST_GAP = 1.15;
const LEAST_SLANT = 0.3;

/** Fixed places use no more of a wide pane than this. */
const MOST_COLS = 20;

/** Each node hangs from the first link that reaches it. A second link, or a cycle, is left over. */
export function forestOf(web: Web, onward: readonly Member[]): Forest {
  const linksOf = ({ links }: WebNode): WebNode["links"] =>
    links.filter(({ member }) => onward.includes(member));
  const all = [...web.values()];
  const isBinary = all.every((node) => !node.isAlive || linksOf(node).length === 2);
  const led = new Set(
    all.flatMap((node) => (node.isLost ? [] : linksOf(node).map((link) => keyIn(web, link)))),
  );
  const [taken, branches] = [new Set<string>(), [] as string[]];
  function grow(node: WebNode): NonNullable<Branch> {
    const children = linksOf(node).map((link) => {
      const child = web.get(keyIn(web, link) ?? "");
      if (!child || taken.has(child.key)) return null;
      taken.add(child.key);
      branches.push(linkKey(node.key, link));
      return child;
    });
    const kept = isBinary && children.some(Boolean) ? children : children.filter(Boolean);
    return { key: node.key, children: kept.map((child) => child && grow(child)) };
  }
  const ledByAny = new Set(all.flatMap((node) => linksOf(node).map((link) => keyIn(web, link))));
  const starts = [
    ...all.filter(({ key, isLost }) => !isLost && !led.has(key)),
    ...all.filter(({ isLost }) => !isLost),
    ...all.filter(({ key }) => !ledByAny.has(key)),
    ...all,
  ];
  const trees = starts.flatMap((node) => {
    if (taken.has(node.key)) return [];
    taken.add(node.key);
    return grow(node);
  });
  return { trees, branches, isBinary };
}

/**
 * A node's place follows from its path alone, so no node moves when another comes or goes. Nodes
 * that are not linked yet wait at the top right. Null if there is too little room for that.
 */
export function fixedSpots({ trees, isBinary }: Forest, room: number): Spots | null {
  const loose = trees.filter(({ children }) => children.length === 0);
  const main = trees.find(({ children }) => children.length > 0) ?? loose.shift();
  if (!isBinary || !main || trees.length > loose.length + 1) return null;
  const cols = Math.min(room, MOST_COLS);
  const spots = new Map<string, { row: number; col: number }>();
  const lastCols: number[] = [];
  function put(branch: Branch, row: number, col: number): boolean {
    if (!branch) return true;
    const slant = (cols - 1) / 2 ** (row + 2);
    if (col - (lastCols[row] ?? -Infinity) < LEAST_GAP) return false;
    if (branch.children.length > 0 && slant < LEAST_SLANT) return false;
    spots.set(branch.key, { row, col: (lastCols[row] = col) });
    return branch.children.every((child, i) => put(child, row + 1, col + (i ? slant : -slant)));
  }
  const fits =
    put(main, 0, (cols - 1) / 2) &&
    loose.every((each, i) => put(each, 0, cols - 2.5 - 2 * (loose.length - 1 - i)));
  // The empty key claims the whole width, so that the drawing does not slide as the tree grows.
  return fits ? spots.set("", { row: -1, col: cols - 1 }) : null;
}

/** The trees side by side, each as narrow as it can be. It is stretched towards `room`. */
export function tidySpots({ trees }: Forest, room: number): Spots {
  const top = hierarchy<Branch>({ key: "", children: trees }, (each) => each?.children);
  const placed = tidyTree<Branch>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.data && b.data ? 1 : 0.8))(top)
    .descendants()
    .flatMap(({ data, x, depth }) => (data && depth > 0 ? { key: data.key, x, depth } : []));
  const left = Math.min(...placed.map(({ x }) => x));
  const width = Math.max(...placed.map(({ x }) => x)) - left;
  const stretch = Math.max(1, Math.min(2, (room - 1.001) / width));
  return new Map(
    placed.map(({ key, x, depth }) => [key, { row: depth - 1, col: (x - left) * stretch }]),
  );
}

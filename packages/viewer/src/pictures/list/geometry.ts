import type { ShownLink } from "@mazestep/scene";

export type Point = readonly [x: number, y: number];

/** A node on the page. `x` and `y` are the centre of its value. */
export interface Box {
  readonly row: number;
  readonly col: number;
  readonly x: number;
  readonly y: number;
}

/** In pixels. A node is its value, with a slot for a link on its right and perhaps on its left. */
export interface Sizes {
  readonly value: number;
  readonly slot: number;
  readonly height: number;
  readonly hasBackLinks: boolean;
}

export interface Curve {
  readonly from: Point;
  readonly to: Point;
  readonly leaves?: Point;
  readonly arrives?: Point;
}

/** The middle of the slot that a link lies in. */
export const slotOf = ({ x, y }: Box, { order }: ShownLink, { value, slot }: Sizes): Point => [
  x + ((order ? 1 : -1) * (value + slot)) / 2,
  y,
];

/** Straight to the neighbour on the link's own side. Any other way goes round, under the row. */
export function curveOf(from: Box, to: Box, link: ShownLink, sizes: Sizes): Curve {
  const { value, slot, height, hasBackLinks } = sizes;
  const side = link.order ? 1 : -1;
  const [x, y] = slotOf(from, link, sizes);
  const span = to.col - from.col;
  if (to.row === from.row && span === side) {
    const lane = y - (hasBackLinks ? (side * height) / 5 : 0);
    return { from: [x, lane], to: [to.x - side * (value / 2 + (hasBackLinks ? slot : 0)), lane] };
  }
  if (to.row > from.row) {
    const reach = Math.min(2.4 * height, (to.y - y) * 0.75);
    const corner: Point = [to.x - (side * value) / 2.4, to.y - height / 2];
    return { from: [x, y], to: corner, leaves: [0, reach], arrives: [0, reach * 0.8] };
  }
  const depth = height * Math.min(1.25, 0.6 + 0.17 * Math.abs(span) + (link.order ? 0 : 0.15));
  const foot: Point = [to.x + ((span > 0 ? -1 : 1) * value) / 6, to.y + height / 2];
  return { from: [x, y], to: foot, leaves: [0, depth + height / 2], arrives: [0, -depth] };
}

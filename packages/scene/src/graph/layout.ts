import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";

type Pair = readonly [from: number, to: number];

interface Point {
  x: number;
  y: number;
}

export interface Layout {
  /** From 0 to 1 on both axes. */
  readonly points: readonly Readonly<Point>[];
  readonly aspect: number;
}

const EDGE = 60;
const TICKS = 150;

/** Each attempt starts from the vertices in another order round a ring. Large graphs get fewer. */
const STRIDES = [1, 3, 5, 7, 11, 13];
const WORK = 100;

const onRing = (turn: number, radius: number): Point => ({
  x: -radius * Math.cos(2 * Math.PI * turn),
  y: -radius * Math.sin(2 * Math.PI * turn),
});

function settled(count: number, pairs: readonly Pair[], stride: number): Point[] {
  const points = Array.from({ length: count }, (_, i) =>
    onRing((i * stride) / (count + 0.37), EDGE),
  );
  const links = pairs.map(([source, target]) => ({ source, target }));
  forceSimulation(points)
    .force("edges", forceLink(links).distance(EDGE).iterations(2))
    .force("apart", forceManyBody().strength(-300))
    .force("room", forceCollide(EDGE / 2))
    .force("x", forceX().strength(0.08))
    .force("y", forceY().strength(0.1))
    .alphaDecay(1 - 0.001 ** (1 / TICKS))
    .stop()
    .tick(TICKS);
  return points;
}

const side = (a: Point, b: Point, c: Point): number =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Counts crossings. An edge that runs through a vertex would be misread, so that counts for more. */
function clutterOf(points: readonly Point[], pairs: readonly Pair[]): number {
  const lines = pairs.map(([from, to]) => [points[from], points[to]]);
  let clutter = 0;
  for (const [i, [a, b]] of lines.entries()) {
    for (const [c, d] of lines.slice(0, i))
      if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) clutter++;
    for (const c of points) {
      const isBetween = (c.x - a.x) * (c.x - b.x) + (c.y - a.y) * (c.y - b.y) < 0;
      if (isBetween && Math.abs(side(a, b, c)) < (EDGE / 4) * Math.hypot(b.x - a.x, b.y - a.y))
        clutter += 4;
    }
  }
  return clutter;
}

/** Turns the drawing so that it lies flat, with the first vertex on the left. */
function normalised(points: readonly Point[]): Layout {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const skew = mean(({ x, y }) => (x - midX) * (y - midY));
  const spread = mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2);
  const angle = Math.atan2(2 * skew, spread) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const axes = [
    points.map(({ x, y }) => x * cos + y * sin),
    points.map(({ x, y }) => y * cos - x * sin),
  ];
  const sizes = axes.map((axis) => Math.max(EDGE, Math.max(...axis) - Math.min(...axis)));
  const [xs, ys] = axes.map((axis, i) => {
    const middle = (Math.max(...axis) + Math.min(...axis)) / 2;
    const sign = (axis[i] ?? middle) > middle ? -1 : 1;
    return axis.map((each) => 0.5 + (sign * (each - middle)) / sizes[i]);
  });
  return { points: xs.map((x, i) => ({ x, y: ys[i] })), aspect: sizes[0] / sizes[1] };
}

/** The same graph always gets the same layout. Vertices count from 0. */
export function layoutOf(count: number, arcs: readonly Pair[]): Layout {
  const byEnds = new Map(
    arcs.map(([a, b]) => [String([Math.min(a, b), Math.max(a, b)]), [a, b] as const]),
  );
  const pairs = [...byEnds.values()].filter(([a, b]) => a !== b);
  const ring = Array.from({ length: count }, (_, i) =>
    onRing(i / count, Math.max(EDGE, (count * EDGE) / 6)),
  );
  const isDense = pairs.length > 3 * count;
  const strides = isDense ? [] : STRIDES.slice(0, Math.ceil(WORK / count));
  const tries = [...strides.map((stride) => settled(count, pairs, stride)), ring];
  const clutters = tries.map((points) => (isDense ? 0 : clutterOf(points, pairs)));
  return normalised(tries[clutters.indexOf(Math.min(...clutters))]);
}

import type { Reader } from "@mazestep/recorder";
import type { Look, Thumbnail } from "../contract/figure";
import type { Spots } from "./drawing";
import type { Glimpse } from "./glimpse";
import type { Habit } from "./habit";
import { valueText } from "./node-type";
import { keyIn } from "./web";

/** From one node to the next, which leaves room for the link. */
const PITCH = 1.3;

export function thumbnailOf(
  reader: Reader,
  habit: Habit,
  { web, path, current }: Glimpse,
  spots: Spots,
): Thumbnail | null {
  const placed = [...web.values()].flatMap((node) => {
    const spot = spots.get(node.key);
    return spot ? { node, x: spot.col * PITCH, y: spot.row * PITCH } : [];
  });
  if (placed.length === 0) return null;
  const lookOf = (key: string): Look =>
    key === current ? "now" : path.includes(key) ? "active" : "plain";
  return {
    width: Math.max(...placed.map(({ x }) => x)) + 1,
    height: Math.max(...placed.map(({ y }) => y)) + 1,
    shapes: placed.map(({ node, x, y }) => ({
      x,
      y,
      look: node.isAlive ? lookOf(node.key) : "empty",
      text: node.isAlive ? valueText(reader, habit.node, node.address) : "",
      isRound: habit.kind === "tree",
    })),
    lines: placed.flatMap(({ node, x, y }) =>
      node.links.flatMap((link) => {
        const to = placed.find((each) => each.node.key === keyIn(web, link));
        return to ? [[x + 0.5, y + 0.5, to.x + 0.5, to.y + 0.5] as const] : [];
      }),
    ),
  };
}

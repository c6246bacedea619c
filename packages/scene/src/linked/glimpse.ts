import type { Reader, Recording } from "@mazestep/recorder";
import { activationsOf, type Activation } from "../shapes/variables";
import type { Habit } from "./habit";
import type { NodeType } from "./node-type";
import { handlesOf, isNode, type Handle, type Target } from "./pointers";
import { blocksOf, keyIn, webOf, withoutNode, type Web } from "./web";

/** The nodes at one instant, and the ways into them. */
export interface Glimpse {
  readonly web: Web;
  readonly handles: readonly Handle[];
  /** The nodes that the calls of a recursion were given, innermost first. */
  readonly path: readonly string[];
  /** The node that the innermost call was given. */
  readonly current: string | null;
}

/** Gives the nodes to reach before any others, where not all can be. */
export type Keeping = (reader: Reader, handles: readonly Handle[]) => readonly Target[];

/** Frees that lie within so many steps of each other belong to one clearing up. */
const CLEARING_GAP = 24;

export function glimpseOf(
  reader: Reader,
  { node, sentinel, recursive }: Habit,
  most: number,
  point: Activation["point"] = null,
  keeping?: Keeping,
): Glimpse {
  const calls = activationsOf(reader, point);
  const all = handlesOf(reader, calls, node);
  const depthOf = ({ call }: Handle): number => call?.frame.depth ?? 0;
  // The owners first, so that a structure is met at its head.
  const targets = [...all].sort((a, b) => depthOf(a) - depthOf(b)).map(({ target }) => target);
  const starts = [...(keeping?.(reader, all) ?? []), ...targets];
  const whole = webOf(reader, node, starts, Math.max(most, targets.length));

  const own = all.find(({ variable }) => variable === sentinel);
  const nil = own ? keyIn(whole, own) : null;
  const web = nil ? withoutNode(whole, nil) : whole;
  const handles = all
    .filter(({ slot }) => slot !== own?.slot)
    .map((each): Handle =>
      isNode(each.target) && each.target.key === nil ? { ...each, target: "null" } : each,
    );

  const given = handles.filter((each) => each.isArgument && each.variable.way.hops.length === 0);
  const path = given.flatMap((each) =>
    each.call && recursive.has(each.call.frame.code) ? (keyIn(web, each) ?? []) : [],
  );
  const first = given.find(({ call }) => call === calls[0]);
  return { web, handles, path, current: first ? keyIn(web, first) : null };
}

export function glimpseAt(
  recording: Recording,
  step: number,
  habit: Habit,
  most: number,
  keeping?: Keeping,
): Glimpse {
  const { point } = recording.moment(step);
  return recording.read(step, (reader) => glimpseOf(reader, habit, most, point, keeping));
}

/** The step to draw. At the end of a run that has freed every node, it is the one before that. */
export function shownStep(recording: Recording, node: NodeType, step: number): number {
  if (recording.ending?.status !== "exited" || step < recording.length) return step;
  const blocks = recording.read(step, (reader) => blocksOf(reader, node));
  if (blocks.length === 0 || blocks.some(({ isAlive }) => isAlive)) return step;
  const frees = blocks.map(({ heap }) => heap?.freed?.step ?? step).sort((a, b) => b - a);
  const first = frees.find((each, i) => each - (frees[i + 1] ?? -Infinity) > CLEARING_GAP);
  return (first ?? step) - 1;
}

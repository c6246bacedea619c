import { overlap, rangeOf, sizeOf, summarise } from "@mazestep/recorder";
import type { ByteRange, Reader } from "@mazestep/recorder";
import type { FigurePart, Look, Sight, Window } from "../contract/figure";
import type { Place } from "../contract/picture";
import { recentMoments } from "../shapes/recent";
import { activationsOf, type Activation } from "../shapes/variables";
import { elementType } from "../shapes/ways";
import { windowStart } from "../shapes/window";
import type { Study } from "../study/facts";
import type { Habit } from "./habit";
import { memberAt, pointeeOf } from "./node-type";
import { handlesOf, isNode, targetAt, type Handle, type Target } from "./pointers";
import type { LinkedScene, NodeMark, ShownLink, ShownNode } from "./types";
import { blocksOf, keyIn, linksAt, webOf, type Link, type Web, type WebNode } from "./web";

/** Where each node stands, in units of one node. */
export type Spots = ReadonlyMap<string, { readonly row: number; readonly col: number }>;

/** The nodes at one instant, and the ways into them. */
export interface Glimpse {
  readonly web: Web;
  readonly handles: readonly Handle[];
  /** The nodes that the calls in progress were given, innermost first. */
  readonly path: readonly string[];
  /** The node that the innermost call was given. */
  readonly current: string | null;
}

const IDLE_TEXT = { null: "NULL", unset: "?", wild: "✕" };

/** Frees that lie within so many steps of each other belong to one clearing up. */
const CLEARING_GAP = 24;

/** A node shows so many of its values. */
const MAX_VALUES = 3;

/** What lists and trees share: all but where their nodes stand. */
export class LinkedDrawing {
  private characters = 2;

  constructor(
    private readonly study: Study,
    readonly habit: Habit,
  ) {}

  /** `kept` are nodes to reach before any others, where not all can be. */
  glimpse(
    reader: Reader,
    calls: readonly Activation[],
    most: number,
    kept: (handles: readonly Handle[]) => readonly Target[] = () => [],
  ): Glimpse {
    const { node } = this.habit;
    const handles = handlesOf(reader, calls, node);
    const isOwn = ({ call }: Handle): boolean => call === calls[0];
    // The owners first, so that a structure is met at its head.
    const targets = [...handles.filter((each) => !isOwn(each)).reverse(), ...handles.filter(isOwn)];
    const starts = [...kept(handles), ...targets.map(({ target }) => target)];
    const web = webOf(reader, node, starts, Math.max(most, starts.length));
    const given = handles.filter((each) => each.isArgument && each.variable.way.hops.length === 0);
    const path = given.flatMap((each) => keyIn(web, each) ?? []);
    const own = given.find(isOwn);
    return { web, handles, path, current: own ? keyIn(web, own) : null };
  }

  glimpseAt(step: number, most: number, kept?: Parameters<LinkedDrawing["glimpse"]>[3]): Glimpse {
    const { recording } = this.study;
    const { point } = recording.moment(step);
    return recording.read(step, (reader) =>
      this.glimpse(reader, activationsOf(reader, point), most, kept),
    );
  }

  /** The step to draw. At the end of a run that has freed every node, it is the one before that. */
  shownStep(step: number): number {
    const { recording } = this.study;
    if (recording.ending?.status !== "exited" || step < recording.length) return step;
    const blocks = recording.read(step, (reader) => blocksOf(reader, this.habit.node));
    if (blocks.length === 0 || blocks.some(({ isAlive }) => isAlive)) return step;
    const frees = blocks.map(({ heap }) => heap?.freed?.step ?? step).sort((a, b) => b - a);
    const first = frees.find((each, i) => each - (frees[i + 1] ?? -Infinity) > CLEARING_GAP);
    return (first ?? step) - 1;
  }

  textOf(reader: Reader, { address, isAlive }: WebNode, index: number = 0): string {
    const member = this.habit.node.values.at(index);
    if (!isAlive || !member) return "";
    const datum = memberAt(member, address);
    const target = pointeeOf(datum.type);
    const { address: at, size } = reader.follow(datum.address);
    // A node that holds a pointer is known by what that leads to.
    const isOne = target && target.kind !== "void" && size === sizeOf(target);
    const text = summarise(reader, isOne ? { type: target, address: at } : datum);
    return text.replace(/^(?:→ )?(["'])(.+)\1$/, "$2");
  }

  /** `isCurrentLit` makes the node of the innermost call look like one that was just written. */
  scene(
    sight: Sight,
    step: number,
    { web, handles, path, current }: Glimpse,
    spots: Spots,
    isCurrentLit: boolean,
  ): LinkedScene {
    const { recording } = this.study;
    const { node, back } = this.habit;
    const isPast = step !== sight.step;
    const since = isPast ? step : sight.since;
    const reads = recentMoments(recording, since, step).flatMap((each) => each.reads);
    const isRead = (range: ByteRange): boolean => reads.some((each) => overlap(each, range));
    const depth = recording.read(step, (reader) => reader.depth);
    const marks = isPast ? new Map<string, NodeMark[]>() : marksOf(handles, web, depth);
    const inner = handles.filter(({ call }) => call?.frame.depth === depth);

    return recording.read(step, (reader) => {
      const isWritten = (range: ByteRange): boolean => reader.lastWrite(range) > since;
      const whole = ({ address }: WebNode): ByteRange => ({ address, size: sizeOf(node.type) });
      const isChanged = (each: WebNode): boolean =>
        isWritten(whole(each)) || (reader.block(each.block)?.heap?.allocated.step ?? 0) > since;
      const all = [...web.values()];
      const focus =
        all.find((each) => each.isAlive && isChanged(each))?.key ??
        all.find((each) => isRead(whole(each)))?.key ??
        inner.flatMap((each) => keyIn(web, each) ?? []).at(-1);
      const scroll = scrollOf(spots, sight.window, focus);
      const { shown } = scroll;
      const placed = all.flatMap((each) => {
        const { row = -1, col = -1 } = spots.get(each.key) ?? {};
        const spot = { row: row - shown.row, col: col - shown.col };
        const isInView =
          spot.row >= 0 && spot.row < shown.rows && spot.col >= 0 && spot.col <= shown.cols - 1;
        return isInView ? { each, spot } : [];
      });
      const drawn = new Set(placed.map(({ each }) => each.key));
      const drawnKey = (target: Target): string | null =>
        isNode(target) && drawn.has(target.key) ? target.key : null;

      function lookOf(each: WebNode): Look {
        if (!each.isAlive) return "empty";
        if (each.isLost) return "wrong";
        if (isPast) return "idle";
        const isCurrent = isCurrentLit && current === each.key;
        return isCurrent || isChanged(each) ? "now" : path.includes(each.key) ? "active" : "plain";
      }
      const nodes = placed.map(({ each, spot }): ShownNode => {
        const others = each.isAlive ? node.values.slice(1, MAX_VALUES) : [];
        return {
          key: each.key,
          ...spot,
          text: this.textOf(reader, each),
          note: others
            .map(({ name }, i) => `${name}=${this.textOf(reader, each, i + 1)}`)
            .join(" "),
          look: lookOf(each),
          isRead: node.values.some((member) => isRead(rangeOf(memberAt(member, each.address)))),
          fate: each.isLost ? "lost" : each.isAlive ? null : "freed",
          marks: marks.get(each.key) ?? [],
          part: [step, each.address, -1],
        };
      });
      this.characters = Math.max(this.characters, ...nodes.map(({ text }) => text.length));

      function stateOf(from: string, link: Link): ShownLink["state"] {
        const range = { address: link.slot, size: 8 };
        if (isWritten(range)) return "written";
        const isOnPath = path.includes(from) && path.includes(keyIn(web, link) ?? "");
        if (isOnPath && link.member !== back && !isPast) return "active";
        return isRead(range) ? "read" : "plain";
      }
      const links = placed.flatMap(({ each }) => {
        const onward = each.links.filter(({ member }) => this.habit.onward.includes(member));
        return each.links.flatMap((link, i) => {
          if (link.member !== back && !onward.includes(link)) return [];
          const { member, index, slot, target } = link;
          const to = drawnKey(target);
          const view: Omit<ShownLink, "was"> = {
            key: linkKey(each.key, link),
            from: each.key,
            name: index === null ? member.name : `${member.name}[${index}]`,
            order: member === back ? null : [onward.indexOf(link), onward.length],
            end: isNode(target) ? (to ? "node" : "more") : target,
            to,
            state: stateOf(each.key, link),
            part: [step, each.address, i],
          };
          return { view, slot, each };
        });
      });
      // The earlier reader is asked last, so that the machine goes back only once.
      const withPast = links.map(({ view, slot, each }): ShownLink => {
        const was =
          view.state === "written" && since > 0
            ? recording.read(since, (then) =>
                each.block === 0 || then.block(each.block)?.isAlive
                  ? drawnKey(targetAt(then, slot, node))
                  : null,
              )
            : null;
        return { ...view, was: was === view.to ? null : was };
      });
      const idle = (isPast ? [] : handles)
        .filter(({ call }) => !call || call.frame.depth === depth)
        .flatMap(({ name, target }) => (isNode(target) ? [] : `${name} = ${IDLE_TEXT[target]}`));
      return { nodes, links: withPast, idle, isPast, characters: this.characters, scroll };
    });
  }

  /** A part is the step that was drawn, a node's address, and one of its links or -1 for its value. */
  placeOf([step, address, index]: FigurePart): Place | null {
    const { node } = this.habit;
    if (index < 0) {
      const [value] = node.values;
      return { step, datum: value ? memberAt(value, address) : { type: node.type, address } };
    }
    const link = this.study.recording.read(step, (reader) => linksAt(reader, address, node)[index]);
    if (!link) return null;
    const { type } = link.member.datum;
    const pointer = link.index === null ? type : elementType(type);
    return pointer && { step, datum: { type: pointer, address: link.slot } };
  }
}

export const linkKey = (from: string, { member, index }: Link): string =>
  `${from} ${member.name} ${index}`;

/**
 * Each pointer once, by its innermost name. The calls that wait in a recursion show as a path, so
 * only the outermost call keeps its marks.
 */
function marksOf(handles: readonly Handle[], web: Web, depth: number): Map<string, NodeMark[]> {
  const marks = new Map<string, NodeMark[]>();
  const [slots, names] = [new Set<number>(), new Map<string, string | null>()];
  for (const handle of handles) {
    const { name, call, slot, isArgument } = handle;
    const isOuter = call !== undefined && call.frame.depth < depth;
    const isRepeated = handles.some(
      (each) =>
        each.variable === handle.variable &&
        (each.call?.frame.depth ?? 0) > (call?.frame.depth ?? 0),
    );
    if (slots.has(slot) || isRepeated || (isOuter && isArgument)) continue;
    slots.add(slot);
    const key = keyIn(web, handle);
    const isHidden = names.has(name);
    if (isHidden && names.get(name) === key) continue;
    if (!isHidden) names.set(name, key);
    const owner = call?.frame.code.name ?? "";
    const label = isHidden ? `${owner}::${name}` : name;
    const mark = { key: `${owner} ${name}`, label, isOuter: isOuter || handle.isInArray };
    if (key !== null) marks.set(key, [...(marks.get(key) ?? []), mark]);
  }
  return marks;
}

function scrollOf(spots: Spots, window: Window, focus?: string): LinkedScene["scroll"] {
  const all = [...spots.values()];
  const rows = Math.max(1, ...all.map(({ row }) => row + 1));
  const cols = Math.max(1, ...all.map(({ col }) => Math.ceil(col) + 1));
  const at = window.isFollowing ? spots.get(focus ?? "") : undefined;
  const size = { rows: Math.min(rows, window.rows), cols: Math.min(cols, window.cols) };
  const row = windowStart(window.row, size.rows, rows, at?.row);
  const col = windowStart(window.col, size.cols, cols, at?.col);
  return { shown: { row, col, ...size }, rows, cols };
}

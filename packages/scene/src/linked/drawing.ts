// What lists and trees share: all but where their nodes stand.
import { overlap, rangeOf, sizeOf } from "@mazestep/recorder";
import type { ByteRange, Reader, Recording } from "@mazestep/recorder";
import type { FigurePart, Look, Scroll, Sight, Window } from "../contract/figure";
import type { Place } from "../contract/picture";
import { recentMoments } from "../shapes/recent";
import { elementType } from "../shapes/ways";
import { windowStart } from "../shapes/window";
import type { Glimpse } from "./glimpse";
import type { Habit } from "./habit";
import { marksOf } from "./marks";
import { linkAt, memberAt, valueText, type NodeType } from "./node-type";
import { isNode, targetsIn, type Target } from "./pointers";
import type { LinkedScene, ShownLink, ShownNode } from "./types";
import { keyIn, linkKey, linksAt, type Link, type WebNode } from "./web";

/** In units of one node. */
interface Spot {
  readonly row: number;
  readonly col: number;
}

/** Where each node stands. */
export type Spots = ReadonlyMap<string, Spot>;

/** A node shows so many of its values. */
const MAX_VALUES = 3;

/** `step` is the one to draw, which `shownStep` gives. */
export function linkedScene(
  recording: Recording,
  habit: Habit,
  sight: Sight,
  step: number,
  glimpse: Glimpse,
  spots: Spots,
): LinkedScene {
  const isPast = step !== sight.step;
  const since = isPast ? step : sight.since;
  const reads = isPast ? [] : recentMoments(recording, since, step).flatMap((each) => each.reads);
  const still = isPast ? { web: glimpse.web, handles: [], path: [], current: null } : glimpse;
  return recording.read(step, (reader) => ({
    ...new Drawing(recording, reader, habit, still, since, reads).scene(spots, sight.window),
    isPast,
  }));
}

/** A part is the step that was drawn, a node's address, and one of its links or -1 for its value. */
export function placeIn(
  recording: Recording,
  node: NodeType,
  [step, address, index]: FigurePart,
): Place | null {
  if (index < 0) {
    const [value] = node.values;
    return { step, datum: value ? memberAt(value, address) : { type: node.type, address } };
  }
  const link = recording.read(step, (reader) => linksAt(reader, address, node).at(index));
  if (!link) return null;
  const { type } = link.member.datum;
  const pointer = link.index === null ? type : elementType(type);
  return pointer && { step, datum: { type: pointer, address: link.slot } };
}

class Drawing {
  private readonly drawn = new Map<string, Spot>();

  constructor(
    private readonly recording: Recording,
    private readonly reader: Reader,
    private readonly habit: Habit,
    private readonly glimpse: Glimpse,
    private readonly since: number,
    private readonly reads: readonly ByteRange[],
  ) {}

  scene(spots: Spots, window: Window): Omit<LinkedScene, "isPast"> {
    const { reader, habit, drawn } = this;
    const { web, handles } = this.glimpse;
    const { depth, step } = reader;
    const own = handles.filter(({ call }) => !call || call.frame.depth === depth);
    const all = [...web.values()];
    const focus =
      all.find((each) => this.isChanged(each))?.key ??
      all.find((each) => this.isRead(this.bytesOf(each)))?.key ??
      own.flatMap((each) => (each.call && keyIn(web, each)) ?? []).at(-1);
    const scroll = scrollOf(spots, window, focus);
    const { shown } = scroll;
    const marks = marksOf(handles, web, depth);
    const nodes = all.flatMap((each): ShownNode[] => {
      const { row = -1, col = -1 } = spots.get(each.key) ?? {};
      const spot = { row: row - shown.row, col: col - shown.col };
      if (spot.row < 0 || spot.row >= shown.rows || spot.col < 0 || spot.col > shown.cols - 1)
        return [];
      drawn.set(each.key, spot);
      const part = [step, each.address, -1];
      return [{ marks: marks.get(each.key) ?? [], part, ...spot, ...this.nodeOf(each) }];
    });
    const hidden = all.filter(({ key }) => !drawn.has(key));
    const entered = hidden.flatMap(({ links }) =>
      links.flatMap(({ member, target }) => (member !== habit.back && this.drawnKey(target)) || []),
    );
    const links = all.flatMap((each) => (drawn.has(each.key) ? this.linksOf(each, step) : []));
    const nil = habit.sentinel?.name.replace(/.*\./, "") ?? String(habit.node.pool?.nil ?? "NULL");
    const signs = { null: nil, unset: "?", wild: "✕" };
    return {
      nodes,
      entered,
      // These come last, so that the machine goes back only once.
      links: links.map(([link, was]) => ({ was: was(), ...link })),
      idle: own.flatMap(({ name, target }) => (isNode(target) ? [] : `${name} = ${signs[target]}`)),
      nil,
      characters: Math.max(habit.characters, ...nodes.map(({ text }) => text.length)),
      scroll,
    };
  }

  private nodeOf(each: WebNode): Omit<ShownNode, keyof Spot | "marks" | "part"> {
    const { reader } = this;
    const { node } = this.habit;
    const values = each.isAlive ? node.values : [];
    // A word, such as RED, speaks for itself.
    const notes = values.slice(1, MAX_VALUES).map(({ name }, i) => {
      const text = valueText(reader, node, each.address, i + 1);
      return /^[A-Z_]{2,}$/.test(text) ? text : `${name}=${text}`;
    });
    return {
      key: each.key,
      text: each.isAlive ? valueText(reader, node, each.address) : "",
      note: (node.pool ? [each.key, ...notes] : notes).join(" "),
      look: this.lookOf(each),
      isRead: values.some((member) => this.isRead(rangeOf(memberAt(member, each.address)))),
      fate: each.isLost ? "lost" : each.isAlive ? null : "freed",
    };
  }

  /** In a tree, the node of the innermost call is `now` too. */
  private lookOf(each: WebNode): Look {
    const { path, current } = this.glimpse;
    if (!each.isAlive) return "empty";
    if (each.isLost) return "wrong";
    if (this.isChanged(each) || (this.habit.kind === "tree" && current === each.key)) return "now";
    return path.includes(each.key) ? "active" : "plain";
  }

  private linksOf(
    from: WebNode,
    step: number,
  ): [Omit<ShownLink, "was">, was: () => string | null][] {
    const { onward, back, firstLetter } = this.habit;
    const ahead = from.links.filter(({ member }) => onward.includes(member));
    return from.links.flatMap((link, i) => {
      const { member, index, target } = link;
      if (member !== back && !ahead.includes(link)) return [];
      const [to, state] = [this.drawnKey(target), this.stateOf(from, link)];
      // A trie has many links that lead nowhere.
      if (index !== null && ahead.length > 2 && !isNode(target) && state !== "read") return [];
      const tag =
        index === null
          ? null
          : firstLetter
            ? String.fromCharCode(firstLetter + index)
            : String(index);
      const shown: Omit<ShownLink, "was"> = {
        key: linkKey(from.key, link),
        from: from.key,
        name: index === null ? member.name : `${member.name}[${index}]`,
        tag: ahead.length > 2 && member.datum.type.kind !== "struct" ? (tag ?? member.name) : null,
        order: member === back ? null : [ahead.indexOf(link), ahead.length],
        end: isNode(target) ? (to ? "node" : "more") : target,
        to,
        state,
        part: [step, from.address, i],
      };
      const was = (): string | null => {
        const former = state === "written" ? this.formerTarget(from, link) : null;
        return former === to ? null : former;
      };
      return [[shown, was]];
    });
  }

  private stateOf({ key }: WebNode, link: Link): ShownLink["state"] {
    const { web, path } = this.glimpse;
    const range = rangeOf(linkAt(this.habit.node, link.slot));
    if (this.reader.lastWrite(range) > this.since) return "written";
    const isOnPath = path.includes(key) && path.includes(keyIn(web, link) ?? "");
    if (isOnPath && link.member !== this.habit.back) return "active";
    return this.isRead(range) ? "read" : "plain";
  }

  private formerTarget({ block }: WebNode, { slot }: Link): string | null {
    return this.recording.read(this.since, (then) =>
      block === 0 || then.block(block)?.isAlive
        ? this.drawnKey(targetsIn(then, this.habit.node)(slot))
        : null,
    );
  }

  private drawnKey(target: Target): string | null {
    return isNode(target) && this.drawn.has(target.key) ? target.key : null;
  }

  private bytesOf({ address }: WebNode): ByteRange {
    return { address, size: sizeOf(this.habit.node.type) };
  }

  private isRead(range: ByteRange): boolean {
    return this.reads.some((each) => overlap(each, range));
  }

  private isChanged(each: WebNode): boolean {
    const { reader, since } = this;
    const born = reader.block(each.block)?.heap?.allocated.step ?? 0;
    return each.isAlive && Math.max(born, reader.lastWrite(this.bytesOf(each))) > since;
  }
}

function scrollOf(spots: Spots, window: Window, focus?: string): Scroll {
  const all = [...spots.values()];
  const rows = Math.max(1, ...all.map(({ row }) => row + 1));
  const cols = Math.max(1, ...all.map(({ col }) => Math.ceil(col) + 1));
  const at = window.isFollowing && focus ? spots.get(focus) : undefined;
  const size = { rows: Math.min(rows, window.rows), cols: Math.min(cols, window.cols) };
  const row = windowStart(window.row, size.rows, rows, at?.row);
  const col = windowStart(window.col, size.cols, cols, at?.col);
  return { shown: { row, col, ...size }, rows, cols };
}

import type { Reader, Recording } from "@mazestep/recorder";
import type { Figure, FigurePart, OpenFigure, Sight, Thumbnail } from "../contract/figure";
import type { Place } from "../contract/picture";
import { linkedScene, placeIn, type Spots } from "../linked/drawing";
import { glimpseAt, glimpseOf, shownStep, type Glimpse, type Keeping } from "../linked/glimpse";
import type { Habit } from "../linked/habit";
import { isNode } from "../linked/pointers";
import { fitsAs, habitBehind, proposeAs } from "../linked/propose";
import { thumbnailOf } from "../linked/thumbnail";
import type { ListScene } from "../linked/types";
import { isHeapSmall, keyIn, type Web } from "../linked/web";
import { activationsOf } from "../shapes/variables";
import { arranged, type Lanes } from "./lanes";

const THUMBNAIL = { nodes: 12, cols: 6 };

export const list: Figure<ListScene> = {
  kind: "list",
  fits: (study, variable) => fitsAs("list", study, variable),
  propose: (study) => proposeAs("list", study),
  open: (study, [variable]) => new OpenList(study.recording, habitBehind(study, variable)),
};

/** A lane that is longer than a row goes on in the next. */
function spotsOf(lanes: Lanes, cols: number): Spots {
  const rows = lanes.flatMap((lane) =>
    Array.from({ length: Math.ceil(lane.length / cols) }, (_, i) =>
      lane.slice(i * cols, (i + 1) * cols),
    ),
  );
  return new Map(rows.flatMap((keys, row) => keys.map((key, col) => [key, { row, col }])));
}

/** Of a long list, the same nodes are shown for as long as every pointer stays among them. */
const keepingTo =
  (web: Web): Keeping =>
  (reader, handles) => {
    const hasLeft = handles.some(({ target }) => isNode(target) && !web.has(target.key));
    if (hasLeft || isHeapSmall(reader)) return [];
    return [...web.values()].filter(({ block }) => reader.block(block)?.isAlive);
  };

class OpenList implements OpenFigure<ListScene> {
  /** What was drawn last. A step from there leaves the nodes where they stood. */
  private last: { step: number; since: number; lanes: Lanes; web: Web } | null = null;

  constructor(
    private readonly recording: Recording,
    private readonly habit: Habit,
  ) {}

  sceneAt(sight: Sight): ListScene {
    const { recording, habit, last } = this;
    const { since, window } = sight;
    const step = shownStep(recording, habit.node, sight.step);
    // Of a long list, each pointer has a lane of its own, whose last row is not full.
    const most = Math.max(1, window.rows - 1) * window.cols;
    const isNear = last !== null && ([step, since].includes(last.step) || last.since === step);
    const before = isNear ? last.lanes : this.lanesBefore(step, Math.min(since, step), most);
    const glimpse = glimpseAt(
      recording,
      step,
      habit,
      most,
      isNear && last.web.size <= most ? keepingTo(last.web) : undefined,
    );
    const lanes = this.lanesOf(before, glimpse);
    this.last = { step, since, lanes, web: glimpse.web };
    const scene = linkedScene(recording, habit, sight, step, glimpse, spotsOf(lanes, window.cols));
    return { kind: "list", most: habit.size, hasBackLinks: habit.back !== null, ...scene };
  }

  placeOf(_: number, part: FigurePart): Place | null {
    return placeIn(this.recording, this.habit.node, part);
  }

  thumbnailOf(reader: Reader): Thumbnail | null {
    const glimpse = glimpseOf(reader, this.habit, THUMBNAIL.nodes + 1);
    if (glimpse.web.size > THUMBNAIL.nodes) return null;
    return thumbnailOf(
      reader,
      this.habit,
      glimpse,
      spotsOf(this.lanesOf([], glimpse), THUMBNAIL.cols),
    );
  }

  /** After a jump, the nodes stand as they did when `main` made the call in progress. */
  private lanesBefore(step: number, since: number, most: number): Lanes {
    const { recording, habit } = this;
    const entered = recording.read(step, (reader) =>
      isHeapSmall(reader)
        ? (activationsOf(reader).find(({ frame }) => frame.depth === 2)?.frame.entered ?? since)
        : 0,
    );
    return [...new Set([entered, since])]
      .filter((each) => entered > 0 && each >= entered)
      .reduce(
        (lanes: Lanes, each) => this.lanesOf(lanes, glimpseAt(recording, each, habit, most)),
        [],
      );
  }

  private lanesOf(before: Lanes, { web, handles }: Glimpse): Lanes {
    const [onward] = this.habit.onward;
    const next = new Map<string, string>();
    for (const { key, links } of web.values()) {
      const link = links.find(({ member }) => member === onward);
      const to = link && keyIn(web, link);
      if (to) next.set(key, to);
    }
    const freed = [...web.values()].flatMap(({ key, isAlive }) => (isAlive ? [] : key));
    const lanes = arranged(before, [...web.keys()], next, new Set(freed));
    // The lists of an array, such as a hash table, stand in its order.
    const heads = handles.filter(({ isInArray }) => isInArray).map((each) => keyIn(web, each));
    const rankOf = (lane: readonly string[]): number => {
      const rank = heads.findIndex((key) => key !== null && lane.includes(key));
      return rank < 0 ? heads.length : rank;
    };
    return [...lanes].sort((a, b) => rankOf(a) - rankOf(b));
  }
}

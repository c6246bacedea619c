import type { Reader } from "@mazestep/recorder";
import type { Figure, FigurePart, OpenFigure, Sight, Thumbnail } from "../contract/figure";
import type { Place } from "../contract/picture";
import { LinkedDrawing, type Glimpse, type Spots } from "../linked/drawing";
import { fitsAs, habitBehind, proposeAs } from "../linked/habit";
import { isNode, type Handle, type Target } from "../linked/pointers";
import { thumbnailOf } from "../linked/thumbnail";
import type { ListScene } from "../linked/types";
import { isHeapSmall, keyIn, type Web } from "../linked/web";
import { activationsOf } from "../shapes/variables";
import type { Study } from "../study/facts";
import { arranged, type Lanes } from "./lanes";

const THUMBNAIL = { nodes: 12, cols: 4 };

export const list: Figure<ListScene> = {
  kind: "list",
  fits: (study, variable) => fitsAs("list", study, variable),
  propose: (study) => proposeAs("list", study),
  open: (study, [variable]) =>
    new OpenList(study, new LinkedDrawing(study, habitBehind(study, variable))),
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

class OpenList implements OpenFigure<ListScene> {
  /** What was drawn last. A step from there leaves the nodes where they stood. */
  private last: { step: number; since: number; lanes: Lanes; web: Web } | null = null;

  constructor(
    private readonly study: Study,
    private readonly drawing: LinkedDrawing,
  ) {}

  sceneAt(sight: Sight): ListScene {
    const { drawing, last } = this;
    const { since, window } = sight;
    const step = drawing.shownStep(sight.step);
    const most = window.rows * window.cols;
    const isNear = last !== null && ([step, since].includes(last.step) || last.since === step);
    const before = isNear ? last.lanes : this.lanesBefore(step, most);
    const glimpse = drawing.glimpseAt(step, most, (handles) =>
      isNear ? this.stillInView(step, last.web, handles) : [],
    );
    const lanes = this.lanesOf(before, glimpse);
    this.last = { step, since, lanes, web: glimpse.web };
    return {
      kind: "list",
      most: drawing.habit.size,
      hasBackLinks: drawing.habit.back !== null,
      ...drawing.scene(sight, step, glimpse, spotsOf(lanes, window.cols), false),
    };
  }

  placeOf(_: number, part: FigurePart): Place | null {
    return this.drawing.placeOf(part);
  }

  thumbnailOf(reader: Reader): Thumbnail | null {
    const glimpse = this.drawing.glimpse(reader, activationsOf(reader), THUMBNAIL.nodes);
    if (glimpse.web.size > THUMBNAIL.nodes) return null;
    const spots = spotsOf(this.lanesOf([], glimpse), THUMBNAIL.cols);
    return thumbnailOf(reader, this.drawing, glimpse, spots, false);
  }

  /** Of a long list, the same nodes are shown for as long as every pointer stays among them. */
  private stillInView(step: number, web: Web, handles: readonly Handle[]): Target[] {
    return this.study.recording.read(step, (reader) => {
      const hasLeft = handles.some(({ target }) => isNode(target) && !web.has(target.key));
      if (hasLeft || isHeapSmall(reader)) return [];
      return [...web.values()].filter(({ block }) => reader.block(block)?.isAlive);
    });
  }

  /** After a jump, the nodes stand as they did when `main` made the call in progress. */
  private lanesBefore(step: number, most: number): Lanes {
    const entered = this.study.recording.read(
      step,
      (reader) => activationsOf(reader).find(({ frame }) => frame.depth === 2)?.frame.entered,
    );
    return entered ? this.lanesOf([], this.drawing.glimpseAt(entered, most)) : [];
  }

  private lanesOf(before: Lanes, { web }: Glimpse): Lanes {
    const [onward] = this.drawing.habit.onward;
    const next = new Map<string, string>();
    for (const { key, links } of web.values()) {
      const link = links.find(({ member }) => member === onward);
      const to = link && keyIn(web, link);
      if (to) next.set(key, to);
    }
    const freed = [...web.values()].flatMap(({ key, isAlive }) => (isAlive ? [] : key));
    return arranged(before, [...web.keys()], next, new Set(freed));
  }
}

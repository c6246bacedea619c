import {
  isStop,
  overlap,
  rangeOf,
  summarise,
  type Instant,
  type Program,
  type Reader,
} from "@mazestep/recorder";

import type { Run } from "../run/run";
import { SLOTS_PER_ROW, type Slot } from "./boxes";
import { changedSince } from "../values/changes";
import type { Arrow, Diagram, DiagramRequest, Field, Spot } from "./diagram";
import { HeapColumn } from "./heap-column";
import { conditionOf, targetOf } from "../values/parts";
import { windowOn } from "../values/strips";
import { stackColumn, type NamedSlot, type Sketch } from "./stack-column";

type Drawn = NamedSlot & { readonly spot: Spot; readonly box: Sketch };

function spotIn(
  { column, top }: Pick<Sketch, "column" | "top">,
  isGrid: boolean,
  index: number,
): Spot {
  if (!isGrid) return { column, row: top + 1 + index, place: null };
  return { column, row: top + 1 + Math.floor(index / SLOTS_PER_ROW), place: index % SLOTS_PER_ROW };
}

/** In a block of one element, `[0].next` is just `next`. */
function labelOf({ root, path, box, spot }: Drawn): string {
  if (spot.place !== null) return String(path[0]);
  const isSingle = box.kind === "block" && box.slots.every((slot) => slot.path[0] === 0);
  const text = path
    .slice(isSingle ? 1 : 0)
    .map((key) => (typeof key === "number" ? `[${key}]` : key))
    .join("");
  return box.kind === "block" ? text.replace(/^\./, "") : root + text;
}

/** Null if the pointer's target is not drawn. The pointer's text still names the target. */
function arrowFrom(
  reader: Reader,
  from: Drawn,
  all: readonly Drawn[],
  heap: HeapColumn,
): Arrow | null {
  if (!from.isInScope || from.box.state === "freed") return null;
  const { address } = from.isReference ? from.datum : reader.pointer(from.datum);
  const block = from.isReference ? reader.blockAt(address) : targetOf(reader, from.datum);
  if (!block && !from.isReference) return null;
  const isAt = ({ datum }: Slot): boolean => overlap(rangeOf(datum), { address, size: 1 });
  if (!block?.heap) {
    const to =
      block?.isAlive === false ? undefined : all.find((each) => !each.isReference && isAt(each));
    return to ? { from: from.spot, to: to.spot, state: null } : null;
  }
  const top = heap.topOf(block);
  if (top === undefined) return null;
  const { slots, isGrid } = heap.shapeOf(block);
  const index = address === block.start ? -1 : slots.findIndex(isAt);
  return {
    from: from.spot,
    to: spotIn({ column: "heap", top }, isGrid && index >= 0, index),
    state: !block.isAlive
      ? "dangling"
      : heap.sharersOf(block).some(({ datum }) => datum === from.datum)
        ? "shared"
        : null,
  };
}

function mayAllocate({ functions }: Program): boolean {
  return functions.some(
    ({ instructions, isHidden }) =>
      !isHidden && instructions.some((each) => each.kind === "library" && each.allocates),
  );
}

/** The globals, the calls up to `depth` and the heap, with an arrow for each pointer. */
export function diagramAt(
  run: Run,
  now: Instant,
  since: Instant,
  { depth, room, rows, scrolled = {} }: DiagramRequest,
): Diagram {
  const { recording } = run;
  const at = run.positionOf(now);
  const { point } = recording.moment(now);
  const isMidStatement = isStop(now) && ["resume", "part", "brace"].includes(point.kind);
  return recording.read(now, (reader) => {
    const stack = stackColumn(reader, point, depth, room, scrolled);
    const heap = new HeapColumn(
      reader,
      stack.flatMap(({ slots }) => slots),
      scrolled,
    );
    // Where only the nearest blocks are drawn, the variables lead to them all.
    const leaked = new Set(heap.undrawn > 0 ? [] : reader.leakedBlocks(isMidStatement));
    const sketches = [
      ...stack.map((each) => ({ ...each, isGrid: false })),
      ...heap.sketches(rows, leaked),
    ];
    const all = sketches.flatMap((box) =>
      box.slots.map((slot, i): Drawn => ({ ...slot, box, spot: spotIn(box, box.isGrid, i) })),
    );
    const isNear = ({ row }: Spot): boolean =>
      row > rows.first - rows.count && row < rows.first + 2 * rows.count;
    const windows = new Map(
      all
        .filter(
          ({ spot, isInScope, more }) => isNear(spot) && spot.place === null && isInScope && !more,
        )
        .map((each) => [each, windowOn(reader, each.datum, each.whole, scrolled)]),
    );
    const changed = changedSince(
      recording,
      since,
      now,
      all.flatMap((each) => (each.more ? [] : [each.datum, ...(windows.get(each)?.data ?? [])])),
    );

    function fieldOf(drawn: Drawn): Field {
      const { root, depth, path, datum, spot, more = 0 } = drawn;
      const isInScope = drawn.isInScope && more === 0;
      const condition = isInScope ? conditionOf(reader, datum) : null;
      return {
        ...spot,
        label: labelOf(drawn),
        text: isInScope ? summarise(reader, datum) : "",
        condition,
        isChanged: isInScope && condition !== "uninitialised" && changed.has(datum),
        subject: isInScope ? { root, depth, path, at } : null,
        more,
        scroll: drawn.scroll ?? null,
        strip: windows.get(drawn)?.read(changed) ?? null,
      };
    }
    return {
      height: Math.max(heap.height, ...stack.map(({ top, rows }) => top + 1 + rows)),
      hasHeap: heap.height > 0 || mayAllocate(recording.program),
      undrawnBlocks: heap.undrawn,
      boxes: sketches.map((box) => ({
        ...box,
        slots: undefined,
        fields: all.filter((each) => each.box === box).map(fieldOf),
      })),
      arrows: all.flatMap((each) => arrowFrom(reader, each, all, heap) ?? []),
    };
  });
}

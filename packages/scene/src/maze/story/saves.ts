import { rangeOf, type ByteRange, type Datum } from "@mazestep/recorder";
import { cellAt, countOf, neighboursOf, NO_CELLS, sameCells, type Cells } from "../model/cells";
import type { Scene } from "../scene/scene";
import { markIn } from "../scene/tiles";
import type { Search } from "../search/search";
import { isAmong, previousMove } from "./evidence";
import type { Saved } from "./story";

export function savedStory(search: Search, step: number, scene: Scene): Saved {
  const { recording, bound } = search;
  const how = savedAs(search, step);
  const since = previousMove(search, step);
  const { cells, length, heap } = recording.read(step, () => ({
    cells: bound.answer?.cells() ?? NO_CELLS,
    length: bound.answer?.length ?? 0,
    heap: bound.pointing?.answer.block?.heap,
  }));
  const last = cellAt(cells, -1);
  return {
    kind: "saved",
    reason: (scene.rule === "wavefront" && tracedAs(scene, cells)) || how,
    length,
    freedBy: heap?.freed && heap.freed.step > since && how === "alias" ? heap.freed : null,
    last,
    lastMark: last && markIn(scene, last),
  };
}

/** What has been done to the answer since the latest move. A save may return without saving. */
export function savedAs(search: Search, step: number): Saved["reason"] {
  const { recording, bound } = search;
  const { answer, pointing } = bound;
  if (!answer) return "plain";
  const since = previousMove(search, step);
  const before = recording.read(since, () => answer.cells());
  const isWritten = (ranges: ByteRange[]): boolean => recording.lastWrite(ranges, step) > since;
  const isSet = (datum: Datum | null): boolean => datum !== null && isWritten([rangeOf(datum)]);

  return recording.read(step, () => {
    const cells = answer.cells();
    const { length } = answer;
    const isWhole = length > 0 && countOf(cells) === length && length === bound.frontierLength;
    if (pointing?.answer.block?.heap && isWhole && sameCells(cells, bound.frontierCells())) {
      if (bound.isJoined && isSet(pointing.answer.items.datum())) return "alias";
      if (!bound.isJoined && isSet(answer.datum(0)) && isSet(answer.datum(length - 1)))
        return "copy";
    }
    return sameCells(before, cells) && !isWritten(answer.counters()) ? "unchanged" : "plain";
  });
}

/** Null unless the last cell begins at an exit, or steps down the marks from the one before it. */
function tracedAs(scene: Scene, cells: Cells): Saved["reason"] | null {
  const [last, previous] = [cellAt(cells, -1), cellAt(cells, -2)];
  const mark = last && markIn(scene, last);
  if (!last || mark === null) return null;
  if (!previous) return isAmong(scene.exits, last) ? "traced-first" : null;
  const isNext = isAmong(neighboursOf(previous), last) && markIn(scene, previous) === mark + 1;
  return isNext ? "traced" : null;
}

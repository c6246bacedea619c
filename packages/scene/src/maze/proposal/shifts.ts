import { sizeOf, type Reader, type Work } from "@mazestep/recorder";
import { firstMove } from "../moves/first-move";
import type { ListBinding } from "../model/binding";
import { itemsPath, pathOf } from "../memory/list";
import { Slots } from "../memory/slots";
import type { Walker } from "../memory/walker";
import { elementType } from "../../shapes/ways";
import type { ListShape } from "./lists";
import { Sightings, type Site } from "./site";

/** With this shift, a counter's first change alters the length, whether it began at -1 or at 0. */
const COUNTING = [0, 1] as const;

/** A list begins at slot 0 or 1, and may already hold the entry. So its first push goes no higher. */
const LAST_FIRST_SLOT = 2;

/** Before a queue first loses a cell, it can gain only the entry and its eight neighbours. */
const GAINS_BEFORE_A_TAKE = 9;

interface Shifted {
  readonly list: ListBinding;
  /** The list makes no move up to this step. */
  readonly since: number;
}

/**
 * Finds the shifts that turn a list's counters into the slots in use. In one program `top` is the
 * slot of the newest cell, and in another it is the free slot above. Slots may begin at 0 or at 1.
 * To tell which, we look at the slots that are filled after the counter first changes.
 * The result has each way to read the list as a queue, and then the way to read it as a stack.
 */
export function* shifted(site: Site, { list, cells, starts }: ListShape): Work<Shifted[]> {
  if (list.end === undefined || list.next !== undefined) return [{ list, since: site.call.step }];
  const counting = (end: string | undefined): Walker | null =>
    site.walker({ ...cells[0], frontier: { ...list, end, shift: COUNTING } });

  const walker = counting(list.end);
  const count = walker && (yield* firstCount(site, walker));
  const slots = walker?.frontier;
  if (!count || !(slots instanceof Slots)) return [];
  const counter = Math.max(count.before, count.after);
  if (counter > LAST_FIRST_SLOT) return [];
  const filled = site.recording.read(count.step, (reader) => filledSlots(reader, slots, counter));
  if (!filled) return [];
  const endShift = filled.newest + 1 - counter;

  const lists: Shifted[] = [];
  for (const start of starts) {
    const front = counting(start);
    const take = front && (yield* firstCount(site, front));
    if (!take || take.after < take.before) continue;
    const startShift = filled.oldest - take.before;
    if (startShift !== 0 && startShift !== 1) continue;
    if (site.recording.read(take.step, () => slots.length) <= counter + GAINS_BEFORE_A_TAKE)
      lists.push({
        list: { ...list, start, shift: [startShift, endShift] },
        since: Math.min(count.since, take.since),
      });
  }
  return [...lists, { list: { ...list, shift: [filled.oldest, endShift] }, since: count.since }];
}

/** The first time that a counter goes up or down by one. */
interface Count {
  /** The step before the change. */
  readonly since: number;
  /** The step that finishes the push or the pop. */
  readonly step: number;
  /** The counter's value on each side of the change. */
  readonly before: number;
  readonly after: number;
}

const counts = new Sightings<Count>();

/** Many arrays may share one counter, so the result is kept for each counter. */
function* firstCount(site: Site, walker: Walker): Work<Count | null> {
  const { recording, call, limit } = site;
  const { frontier } = walker;
  if (!frontier) return null;
  const { end = "" } = frontier.binding;
  const isPointer = site.typeOf(pathOf(frontier.binding, end))?.kind === "pointer";
  const key = [pathOf(frontier.binding, end), isPointer && itemsPath(frontier.binding)].join();
  return yield* counts.of(site, key, function* () {
    const first = yield* firstMove(recording, walker, call.step, limit);
    return (
      first && {
        since: first.step - 1,
        step: first.finished,
        before: first.lengthBefore - 1,
        after: recording.read(first.finished, () => frontier.length) - 1,
      }
    );
  });
}

/** The lowest and the highest slot that hold a cell. Null unless the highest fits the counter. */
function filledSlots(
  reader: Reader,
  slots: Slots,
  counter: number,
): { oldest: number; newest: number } | null {
  const storage = slots.storage();
  const item = elementType(slots.items.way.type);
  if (!item || counter < 0) return null;
  const written = (slot: number): number =>
    reader.lastWrite({ address: slots.addressIn(storage, slot), size: sizeOf(item) });
  // A cleared array has a value in every slot. A slot counts only if written after the last one.
  const cleared = storage.capacity > counter + 1 ? written(storage.capacity - 1) : 0;
  const filled = [0, 1, 2].filter(
    (slot) => slot <= counter && slots.slot(slot, storage) !== null && written(slot) > cleared,
  );
  const newest = filled.at(-1);
  return newest === undefined || newest < counter - 1 ? null : { oldest: filled[0], newest };
}

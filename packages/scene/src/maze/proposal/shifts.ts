import { sizeOf, type Work } from "@mazestep/recorder";
import { firstMove } from "../moves/first-move";
import type { ListBinding } from "../model/binding";
import { itemsPath, pathOf } from "../memory/list";
import { Slots } from "../memory/slots";
import type { Walker } from "../memory/walker";
import { elementType } from "../../shapes/ways";
import type { ListShape } from "./lists";
import type { Site } from "./site";

/** Read so, a counter's first count changes the length, whether it began at -1 or at 0. */
const COUNTING = [0, 1] as const;

/** A list begins at slot 0 or 1, and may hold the entry before it first counts. */
const LAST_FIRST_SLOT = 2;

/** The entry and its neighbours are all that a queue gains before it first loses one. */
const GAINS_BEFORE_A_TAKE = 9;

interface Shifted {
  readonly list: ListBinding;
  /** It makes no move up to this step. */
  readonly since: number;
}

/**
 * Programs differ on what a counter points at: the top cell or the slot above, from 0 or from 1. The
 * slots that are filled when it first counts tell which. Queues come first, then the stack.
 */
export function* shifted(site: Site, { list, cells, starts }: ListShape): Work<Shifted[]> {
  if (list.end === undefined || list.next !== undefined) return [{ list, since: site.call.step }];
  const counting = (end: string | undefined): Walker | null =>
    site.walker({ ...cells[0], frontier: { ...list, end, shift: COUNTING } });

  const walker = counting(list.end);
  const count = walker && (yield* firstCount(site, walker));
  if (!count || !(walker.frontier instanceof Slots)) return [];
  const counter = Math.max(count.before, count.after);
  if (counter > LAST_FIRST_SLOT) return [];
  site.recording.at(count.step);
  const filled = filledSlots(walker.frontier, site, counter);
  if (!filled) return [];
  const endShift = filled.newest + 1 - counter;

  const lists: Shifted[] = [];
  for (const start of starts) {
    const front = counting(start);
    const take = front && (yield* firstCount(site, front));
    if (!take || take.after < take.before) continue;
    const startShift = filled.oldest - take.before;
    if (startShift !== 0 && startShift !== 1) continue;
    site.recording.at(take.step);
    if (walker.frontier.length <= counter + GAINS_BEFORE_A_TAKE)
      lists.push({
        list: { ...list, start, shift: [startShift, endShift] },
        since: Math.min(count.since, take.since),
      });
  }
  return [...lists, { list: { ...list, shift: [filled.oldest, endShift] }, since: count.since }];
}

/** A counter's first count: the step before it, and the one that makes that push whole. */
interface Count {
  readonly since: number;
  readonly step: number;
  readonly before: number;
  readonly after: number;
}

const counts = new WeakMap<Site, Map<string, Count | null>>();

/** Many arrays share a counter, and it is watched once. */
function* firstCount(site: Site, walker: Walker): Work<Count | null> {
  const { recording, call, limit } = site;
  const known = counts.get(site) ?? new Map<string, Count | null>();
  counts.set(site, known);
  const { frontier } = walker;
  if (!frontier) return null;
  const { end = "" } = frontier.binding;
  const isPointer = site.scope.find(pathOf(frontier.binding, end))?.way.type.kind === "pointer";
  const key = [pathOf(frontier.binding, end), isPointer && itemsPath(frontier.binding)].join();
  if (!known.has(key)) {
    const first = yield* firstMove(recording, walker, call.step, limit);
    const { step } = recording.reader;
    known.set(
      key,
      first && {
        since: first.step - 1,
        step,
        before: first.lengthBefore - 1,
        after: frontier.length - 1,
      },
    );
  }
  return known.get(key) ?? null;
}

function filledSlots(
  slots: Slots,
  { recording }: Site,
  counter: number,
): { oldest: number; newest: number } | null {
  const storage = slots.storage();
  const item = elementType(slots.items.way.type);
  if (!item || counter < 0) return null;
  const written = (slot: number): number =>
    recording.reader.state.memory.lastWrite(storage.addressOf(slot), sizeOf(item));
  // An array that was cleared has values everywhere, but none newer than its last slot's.
  const cleared = storage.capacity > counter + 1 ? written(storage.capacity - 1) : 0;
  const filled = [0, 1, 2].filter(
    (slot) => slot <= counter && slots.slot(slot, storage) !== null && written(slot) > cleared,
  );
  const newest = filled.at(-1);
  return newest === undefined || newest < counter - 1 ? null : { oldest: filled[0], newest };
}

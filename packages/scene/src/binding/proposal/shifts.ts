import { sizeOf, type Work } from "@mazestep/recorder";
import { firstMove } from "../../search/first-move";
import type { ListBinding } from "../binding";
import { Slots } from "../lists/slots";
import { elementType } from "../paths";
import type { ListShape } from "./lists";
import type { Site } from "./site";

/** Read so, a counter's first count changes the length, whether it began at -1 or at 0. */
const COUNTING = [0, 1] as const;

/** The entry and its neighbours are all that a queue gains before it first loses one. */
const GAINS_BEFORE_A_TAKE = 9;

/**
 * Programs differ on what a counter points at: the top cell or the slot above, from 0 or from 1. The
 * slots that are filled when it first counts tell which. Queues come first, then the stack.
 */
export function* shifted(site: Site, { list, cells, starts }: ListShape): Work<ListBinding[]> {
  if (list.end === undefined || list.next !== undefined) return [list];
  const { recording, call, limit } = site;
  const counting = (end: string | undefined): ReturnType<Site["walker"]> =>
    site.walker({ ...cells[0], frontier: { ...list, end, shift: COUNTING } });

  const walker = counting(list.end);
  const first = walker && (yield* firstMove(recording, walker, call.step, limit));
  if (!first || !(walker.frontier instanceof Slots)) return [];
  const counter = Math.max(first.lengthBefore, walker.frontier.length) - 1;
  const filled = filledSlots(walker.frontier, site, counter);
  if (!filled) return [];
  const endShift = filled.newest + 1 - counter;

  const lists: ListBinding[] = [];
  for (const start of starts) {
    const front = counting(start);
    const take = front && (yield* firstMove(recording, front, call.step, limit));
    if (!take || (front.frontier?.length ?? 0) < take.lengthBefore) continue;
    if (walker.frontier.length > first.lengthBefore + GAINS_BEFORE_A_TAKE) continue;
    const startShift = filled.oldest - (take.lengthBefore - 1);
    if (startShift === 0 || startShift === 1)
      lists.push({ ...list, start, shift: [startShift, endShift] });
  }
  return [...lists, { ...list, shift: [filled.oldest, endShift] }];
}

function filledSlots(
  slots: Slots,
  { recording }: Site,
  counter: number,
): { oldest: number; newest: number } | null {
  const storage = slots.storage();
  const item = elementType(slots.items.way.type);
  if (!item || counter < 0 || counter > 2) return null;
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

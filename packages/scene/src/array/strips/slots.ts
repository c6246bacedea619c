import { entryAt, type Reader, type Sequence } from "@mazestep/recorder";
import type { Look } from "../../contract/figure";
import { textOf } from "../habits/habits";
import type { Slot } from "../types";
import type { RecentUses } from "./recent-uses";
import type { Lane, Texts } from "./lanes";

/** The values in a lane's view at several times. Each list begins at `first`. */
export interface Versions {
  readonly lane: Lane;
  readonly first: number;
  readonly now: Texts;
  /** Where Back would go. It has one more, which a container may just have lost. */
  readonly before: Texts;
  /** When the innermost recursive call began. Empty unless calls undo what they write. */
  readonly found: Texts;
  /** When it was kept as an answer. Empty unless it was. */
  readonly kept: Texts;
  /** For an element that has not just changed. */
  readonly looks: readonly Look[];
}

/** In a set or a map, an index means nothing. */
export function withKey(reader: Reader, elements: Sequence | null, slot: Slot): Slot {
  if (elements?.role === "set") return { ...slot, key: "" };
  if (elements?.role !== "map" || slot.index >= elements.count) return slot;
  const [key, value] = entryAt(reader, elements, slot.index);
  return { ...slot, key: String(key).slice(1, -1), text: textOf(reader, value) };
}

export function slotsOf(all: readonly Versions[], i: number, uses: RecentUses): Slot[] {
  const { lane, first, now, before, found, kept, looks } = all[i];
  const { habits, state, elements } = lane;
  // A container moves all its elements as it grows, so only a difference shows what is new.
  const isContainer = habits.use.resizes.length > 0;
  // In a queue, every element moves up when the front leaves.
  const isQueue = elements?.role === "queue";
  const isKeyed = elements?.role === "set" || elements?.role === "map";
  const isNew = (habits.isPerCall || !isContainer) && before.every((text) => text === undefined);

  function sourceOf(index: number, text: string): Slot["from"] {
    for (const [other, at] of uses.sourcesOf(i, index)) {
      const { first, now, before } = all[other];
      if (now[at - first] === text || before[at - first] === text) return [other, at];
    }
    return undefined;
  }

  const slots = now.map((text = "", k): Slot => {
    const index = first + k;
    const isChanged = !isNew && !isQueue && (isKeyed ? !before.includes(text) : text !== before[k]);
    const mayBeWritten = !isContainer || (isQueue && index === elements.count - 1);
    const isNow =
      state === "present" &&
      text !== "" &&
      (isChanged || (mayBeWritten && uses.isWritten(i, index)));
    const slot = {
      index,
      text,
      part: [i, index],
      isRead: !isNow && uses.isRead(i, index),
      from: isNow ? sourceOf(index, text) : undefined,
    };
    if (kept[k] && kept[k] !== text) return { ...slot, look: "wrong", was: kept[k], isNow };
    if (!isNow) return { ...slot, look: text === "" ? "empty" : looks[k] };
    const was = (isChanged && !isKeyed && before[k]) || undefined;
    return { ...slot, look: "now", was, isUndone: isChanged && found[k] === text };
  });

  const lost = kept.slice(now.length).flatMap((was, k): Slot[] => {
    const index = first + now.length + k;
    return was && isContainer ? [{ index, text: "", look: "wrong", was }] : [];
  });
  if (lost.length > 0) return [...slots, ...lost];

  const [index, was] = [first + now.length, before[now.length]];
  if (was && isContainer && !isQueue && !isKeyed && index === elements?.count)
    slots.push({ index, text: "", look: "empty", was, isUndone: habits.isBacktracked });
  return slots;
}

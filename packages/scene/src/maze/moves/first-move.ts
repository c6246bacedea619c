import type { Cell } from "@mazestep/core";
import { awaited, overlap, recordTo } from "@mazestep/recorder";
import type { ByteRange, Recording, Track, Work } from "@mazestep/recorder";
import { fillsOf } from "../memory/fills";
import type { Walker } from "../memory/walker";

/** Where a search gets going. */
export interface FirstMove {
  /** The step that first counts the frontier up or down. */
  readonly step: number;
  /** The step that finishes that move. A push may count first and fill its slot afterwards. */
  readonly finished: number;
  /** What the frontier held before: 1 if the entry was put there without a push. */
  readonly lengthBefore: number;
  /** The entry, and the cell after it if this move gained that. */
  readonly cells: readonly Cell[];
}

/**
 * Setting a list up takes a few writes. A list that takes more before its first move is no
 * frontier.
 */
const MAX_SET_UP = 24;

/** Null if the call of the search that begins at `call` makes no move by `limit`. */
export function* firstMove(
  recording: Recording,
  walker: Walker,
  call: number,
  limit: number = Infinity,
): Work<FirstMove | null> {
  const { frontier } = walker;
  const present = (...cells: (Cell | null)[]): Cell[] => cells.filter((cell) => cell !== null);
  const newestAt = (step: number): Cell | null => recording.read(step, () => walker.newestCell());
  if (!frontier)
    return { step: call, finished: call, lengthBefore: 0, cells: present(newestAt(call)) };

  let step: number | null = call;
  let track: Track | null = null;
  for (let count = 0; count < MAX_SET_UP; count++) {
    // The list may not exist yet, so the pointers that lead to it are watched too.
    const passed: ByteRange[] = [];
    const counters = recording.read(step, () => frontier.counters(passed));
    const writes = [...counters, ...passed];
    if (!track || JSON.stringify(writes) !== JSON.stringify(track.probe.writes))
      track = recording.track({ writes, from: step + 1, to: limit });
    step = yield* awaited(recording, track, step, limit);
    if (step === null) return null;

    const [lengthBefore, seated] = recording.read(
      step - 1,
      () => [frontier.length, frontier.cell(0)] as const,
    );
    const moment = recording.moment(step);
    const length = recording.read(step, () => (walker.isSearching ? frontier.length : null));
    if (length === null) return null;
    // `top = -1` sets a stack up, and `top++` uses it.
    const isCounted = counters.some((counter) =>
      [moment.reads, moment.writes].every((ranges) => ranges.some((one) => overlap(one, counter))),
    );
    const isUsed = isCounted || frontier.binding.next !== undefined;
    if (!isUsed || Math.abs(length - lengthBefore) !== 1) continue;

    const finished = yield* endOfPush(recording, step);
    const gained = length > lengthBefore ? newestAt(finished) : null;
    return { step, finished, lengthBefore, cells: present(seated, gained) };
  }
  return null;
}

function* endOfPush(recording: Recording, from: number): Work<number> {
  const fills = fillsOf(recording.program);
  for (let step = from; ; step++) {
    const { next } = recording.moment(step);
    if (!next || !fills.has(next)) return step;
    yield* recordTo(recording, step + 1);
    if (step === recording.length) return step;
  }
}

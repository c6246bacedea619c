import type { Cell } from "@mazestep/core";
import { overlap } from "@mazestep/recorder";
import type { ByteRange, Recording, Track, Work } from "@mazestep/recorder";
import { fillsOf } from "../../shapes/fills";
import type { Walker } from "../memory/walker";
import { awaited, recordTo } from "@mazestep/recorder";

/** Where a search gets going. */
export interface FirstMove {
  /** The step that first counts the frontier up or down. */
  readonly step: number;
  /** What the frontier held before: 1 if the entry was put there without a push. */
  readonly lengthBefore: number;
  /** The entry, and the cell after it if this move gained that. */
  readonly cells: readonly Cell[];
}

/** Setting a list up takes a few writes. One that takes more than this is not a frontier. */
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
  recording.at(call);
  if (!frontier) return { step: call, lengthBefore: 0, cells: present(walker.newestCell()) };

  let step: number | null = call;
  let track: Track | null = null;
  for (let count = 0; count < MAX_SET_UP; count++) {
    // The list may not exist yet, so the pointers that lead to it are watched too.
    const passed: ByteRange[] = [];
    recording.at(step);
    const counters = frontier.counters(passed);
    const writes = [...counters, ...passed];
    if (!track || JSON.stringify(writes) !== JSON.stringify(track.probe.writes))
      track = recording.track({ writes, from: step + 1, to: limit });
    step = yield* awaited(recording, track, step, limit);
    if (step === null) return null;

    recording.at(step - 1);
    const [lengthBefore, seated] = [frontier.length, frontier.cell(0)];
    const moment = recording.moment(step);
    if (!walker.isSearching) return null;
    // `top = -1` sets a stack up, and `top++` uses it.
    const isCounted = counters.some((counter) =>
      [moment.reads, moment.writes].every((ranges) => ranges.some((one) => overlap(one, counter))),
    );
    const isUsed = isCounted || frontier.binding.next !== undefined;
    if (!isUsed || Math.abs(frontier.length - lengthBefore) !== 1) continue;

    const isGain = frontier.length > lengthBefore;
    yield* finishPush(recording, step);
    return { step, lengthBefore, cells: present(seated, isGain ? walker.newestCell() : null) };
  }
  return null;
}

function* finishPush(recording: Recording, from: number): Work<void> {
  const fills = fillsOf(recording.program);
  for (let step = from; ; step++) {
    const { next } = recording.moment(step);
    if (!next || !fills.has(next)) return;
    yield* recordTo(recording, step + 1);
    if (step === recording.length) return void recording.at(step);
  }
}

import type { Moment } from "./moment";
import type { Recording } from "./recording";
import type { Track } from "./track";
import type { Work } from "./work";

/** The first event after `step`, recording on until `limit` if it must. */
export function* awaited(
  recording: Recording,
  track: Track,
  step: number,
  limit: number = Infinity,
): Work<number | null> {
  for (let from = step; ;) {
    const { length, ending } = recording;
    const event = yield* track.find(from, 1);
    if (event) return event.step <= limit ? event.step : null;
    if (ending || length >= limit) return null;
    from = Math.max(from, length);
    yield yield* recording.advancing();
  }
}

/** Records up to `step`, or to the end of the run if that comes first. */
export function* recordTo(recording: Recording, step: number): Work<void> {
  while (!recording.ending && recording.length < step) yield recording.advanceBriefly();
}

/** What each of these steps did, as far as the run goes. */
export function* momentsOf(recording: Recording, from: number, to: number): Generator<Moment> {
  for (let step = Math.max(1, from); step <= to; step++) {
    if (step > recording.length) recording.advance();
    if (step > recording.length) return;
    yield recording.moment(step);
  }
}

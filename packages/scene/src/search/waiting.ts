import type { Recording, Track, Work } from "@mazestep/recorder";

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
    yield recording.advance();
  }
}

/** Or to the end, if that comes first. */
export function* recordTo(recording: Recording, step: number): Work<void> {
  while (!recording.ending && recording.length < step) yield recording.advance();
}

import { INTERVAL, type Event, type Probe, type Recording, type Work } from "@mazestep/recorder";

/** A probe that reads much at each event would hold up a step, if it ran for a whole interval. */
const STEPS_PER_SLICE = 1024;

/** Replays an interval a little at a time, until it is done or `isEnough` says so. */
export function* replayInSlices(
  recording: Recording,
  interval: number,
  probe: Probe,
  isEnough: () => boolean,
): Work<Event[]> {
  const events: Event[] = [];
  const last = Math.min((interval + 1) * INTERVAL, recording.length);
  for (let from = interval * INTERVAL + 1; from <= last && !isEnough(); from += STEPS_PER_SLICE) {
    const { steps, values } = recording.replay(interval, {
      ...probe,
      from,
      to: from + STEPS_PER_SLICE - 1,
    });
    yield steps.forEach((step, i) => events.push({ step, value: values[i] }));
  }
  return events;
}

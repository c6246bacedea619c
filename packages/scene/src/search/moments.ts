import type { Moment, Recording } from "@mazestep/recorder";

/** What each of these steps did, as far as the run goes. The machine stands after the step given. */
export function* momentsOf(recording: Recording, from: number, to: number): Generator<Moment> {
  for (let step = Math.max(1, from); step <= to; step++) {
    if (step > recording.length) recording.advance();
    if (step > recording.length) return;
    yield recording.moment(step);
  }
}

import { rangeOf, type Datum, type Reader, type Recording } from "@mazestep/recorder";

/** A value's bytes and whether they are initialised. */
function snapshot(reader: Reader, datum: Datum): Uint8Array[] {
  const { address, size } = rangeOf(datum);
  const { bytes, shadow } = reader.state.memory;
  return [bytes, shadow].map((each) => each.slice(address, address + size));
}

/** Which of these differ at `step` from what they were at `since`. The machine is left at `step`. */
export function changedSince(
  recording: Recording,
  since: number,
  step: number,
  data: readonly Datum[],
): Set<Datum> {
  const before = data.map((datum) => snapshot(recording.at(since), datum));
  const reader = recording.at(step);
  const differs = (now: Uint8Array, then: Uint8Array): boolean =>
    now.some((byte, i) => byte !== then[i]);
  return new Set(
    data.filter((datum, i) =>
      snapshot(reader, datum).some((now, half) => differs(now, before[i][half])),
    ),
  );
}

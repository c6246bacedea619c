import { holdsContainer, rangeOf, resolve, stepsDone } from "@mazestep/recorder";
import type { Datum, Instant, Reader, Recording, StepPoint } from "@mazestep/recorder";
import { declares } from "../story/writes";

/** How many containers, and runs of their elements, are compared for one value. */
const MAX_PIECES = 256;

/** A longer value is compared only this far. The cells on show of it are compared one by one. */
const MAX_BYTES = 1 << 14;

/** Where a value lies: its own bytes, and then the elements of its containers. */
function piecesOf(reader: Reader, whole: Datum): Datum[] {
  const pieces = [whole];
  for (const piece of pieces) {
    if (!holdsContainer(piece.type)) continue;
    const { elements, members } = resolve(reader, piece);
    pieces.push(...members.map(([, member]) => member).filter(({ type }) => holdsContainer(type)));
    if (!elements) continue;
    const { type, count, chunk } = elements;
    const length = chunk !== null || holdsContainer(type) ? 1 : count;
    for (let i = 0; i < count && pieces.length < MAX_PIECES; i += length) {
      const run = { ...elements.at(i), type: { kind: "array", element: type, length } as const };
      pieces.push(length > 1 ? run : elements.at(i));
    }
  }
  return pieces;
}

/** A value's bytes and whether they are initialised. */
function snapshot(reader: Reader, datum: Datum): Uint8Array[] {
  const { bytes, shadow } = reader.state.memory;
  return piecesOf(reader, datum)
    .map(rangeOf)
    .flatMap(({ address, size }) =>
      [bytes, shadow].map((each) => each.slice(address, address + Math.min(size, MAX_BYTES))),
    );
}

/**
 * Whether the variable was created after `since`. What its memory held before was not its value.
 */
function isNew(reader: Reader, datum: Datum, since: number, point: StepPoint): boolean {
  const { frame, variable } = reader.variableAt(datum.address) ?? {};
  if (!frame || !variable) return false;
  return frame.entered > since || (frame.depth === reader.depth && declares(point, variable));
}

/** Which of these are new at `now`, or differ from what they were at `since`. */
export function changedSince(
  recording: Recording,
  since: Instant,
  now: Instant,
  data: readonly Datum[],
): Set<Datum> {
  const before = recording.read(since, (reader) => data.map((datum) => snapshot(reader, datum)));
  const { point } = recording.moment(now);
  const differs = (now: Uint8Array, then: Uint8Array | undefined): boolean =>
    now.some((byte, i) => byte !== then?.[i]);
  const changed = recording.read(now, (reader) =>
    data.filter(
      (datum, i) =>
        isNew(reader, datum, stepsDone(since), point) ||
        snapshot(reader, datum).some((now, piece) => differs(now, before[i][piece])),
    ),
  );
  return new Set(changed);
}

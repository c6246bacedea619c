import { INTERVAL, momentsOf, sizeOf, type Datum, type Recording } from "@mazestep/recorder";
import { unpack } from "../model/cells";
import type { List } from "../memory/list";
import { Slots } from "../memory/slots";
import { listOf, type Candidate } from "./answer-lists";
import type { Site } from "./site";

/**
 * Whether the program reads a value after its last move. What it reads then is taken to be its
 * answer.
 */
export type Reads = (datum: Datum | null | undefined) => boolean;

interface Reading {
  /**
   * The candidate, shifted to the slots that the program reads. That may be one more than it
   * filled.
   */
  readonly candidate: Candidate;
  readonly isRead: boolean;
  /** The list's own pointer is read too, so this is not just another name for the same memory. */
  readonly isReadThrough: boolean;
}

/** How long after its last move a program may take to read its answer. */
const STEPS = INTERVAL;

/** Of a longer read, such as a copy of a whole array, only this much is noted. */
const MAX_BYTES = 4096;

/** Fewer cells than this may be in the output by chance. */
const LEAST_PRINTED = 3;

export function readsAfter(recording: Recording, lastMove: number): Reads {
  const bytes = new Set<number>();
  for (const { reads } of momentsOf(recording, lastMove + 1, lastMove + STEPS))
    for (const { address, size } of reads)
      for (let i = 0; i < Math.min(size, MAX_BYTES); i++) bytes.add(address + i);
  return (datum) => {
    for (let i = 0; datum && i < sizeOf(datum.type); i++)
      if (bytes.has(datum.address + i)) return true;
    return false;
  };
}

/** Whether the program reads the whole list, as the list is at `step`. */
export function asRead(site: Site, held: Candidate, wasRead: Reads, step: number): Reading {
  for (const candidate of [...widened(held), held]) {
    const list = listOf(site, candidate);
    if (!list || !site.recording.read(step, () => isAllRead(list, wasRead))) continue;
    const isReadThrough =
      list instanceof Slots &&
      list.hasPointer &&
      wasRead(site.recording.read(step, () => list.items.datum()));
    return { candidate, isRead: true, isReadThrough };
  }
  return { candidate: held, isRead: false, isReadThrough: false };
}

function isAllRead(list: List, wasRead: Reads): boolean {
  const { length } = list;
  if (length === 0 || length > STEPS) return false;
  const columns = list instanceof Slots && list.binding.columns !== undefined ? list : null;
  return Array.from({ length }).every(
    (_, i) => wasRead(list.datum(i)) && (!columns || wasRead(columns.columnDatum(i))),
  );
}

/**
 * Whether only some of the list's cells are printed. A program may read them all only to reverse
 * them.
 */
export function isPrintedInPart(
  site: Site,
  candidate: Candidate,
  [lastMove, step]: readonly [number, number],
): boolean {
  const { recording } = site;
  const list = listOf(site, candidate);
  const outputLength = recording.read(lastMove, (reader) => reader.outputLength);
  const printed = recording.program.codec.decode(recording.output.bytes.subarray(outputLength));
  const numbers = (printed.match(/\d+/g) ?? []).map(Number);
  const pairs = new Set(numbers.slice(1).map((second, i) => `${numbers[i]},${second}`));
  const cells = list ? unpack(recording.read(step, () => list.cells())) : [];
  // It may count from 1, and may print the column first.
  const counts = [0, 1, -1].flatMap((base) =>
    [cells, cells.map(([row, col]) => [col, row])].map(
      (each) => each.filter(([a, b]) => pairs.has(`${a + base},${b + base}`)).length,
    ),
  );
  const most = Math.max(...counts);
  return most >= LEAST_PRINTED && most < cells.length;
}

/** With one more slot at the end, or at the start. */
function widened(candidate: Candidate): Candidate[] {
  const { list } = candidate;
  if (!list.shift || list.next !== undefined) return [];
  const [start, end] = list.shift;
  const shifts = [[start, end + 1] as const, ...(start > 0 ? [[start - 1, end] as const] : [])];
  return shifts.map((shift) => ({ ...candidate, list: { ...list, shift } }));
}

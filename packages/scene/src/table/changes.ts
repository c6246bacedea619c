import { overlap, rangeOf } from "@mazestep/recorder";
import type { Datum, Moment, Reader, Recording } from "@mazestep/recorder";
import { withoutPrinting } from "../shapes/recent";
import { cellText } from "./extent";

/** A cell that is in view. */
export interface Seen {
  readonly row: number;
  readonly col: number;
  readonly datum: Datum;
  readonly text: string;
  /** The last step that wrote to its word. */
  readonly stamp: number;
}

export interface Changes {
  readonly read: ReadonlySet<Seen>;
  readonly written: ReadonlySet<Seen>;
  /** The cell that was written last, and the cells that the same step read. */
  readonly last: { readonly cell: Seen; readonly was: string; readonly from: Seen[] } | null;
}

/** Where more cells than this were written, as by `memset`, none of them is the last. */
const MAX_SINGLED_OUT = 4;

/** One step of hidden code, such as a sort, makes thousands. */
const MAX_READS = 64;

/** What has just happened to the cells. `recent` has the latest step first. */
export function changesOf(
  recording: Recording,
  reader: Reader,
  seen: readonly Seen[],
  since: number,
  recent: readonly Moment[],
): Changes {
  const readIn = ({ reads }: Moment): Seen[] =>
    reads.slice(-MAX_READS).flatMap(({ address, size }) => {
      const cell = seen.find(({ datum }) => datum.address === address);
      return cell && size <= rangeOf(cell.datum).size ? cell : [];
    });
  const writing = ({ datum }: Seen): Moment | undefined =>
    recent.find(({ writes }) => writes.some((each) => overlap(each, rangeOf(datum))));

  const stamped = seen.filter((each) => each.stamp > since && reader.isInitialised(each.datum));
  // Memory stamps whole words, so a smaller value may only lie beside one that was written.
  const doubtful = stamped.filter((each) => rangeOf(each.datum).size < 4 && !writing(each));
  const ordered = stamped.sort((a, b) => b.stamp - a.stamp);
  return recording.read(since, (then) => {
    const written = new Set(ordered);
    for (const each of doubtful) if (cellText(then, each.datum) === each.text) written.delete(each);
    const addresses = new Set([...written].map(({ datum }) => datum.address));
    const [cell] = addresses.size <= MAX_SINGLED_OUT ? written : [];
    const moment = cell && writing(cell);
    const from = [...new Set(moment ? readIn(moment) : [])].filter((each) => each !== cell);
    const last = cell ? { cell, was: cellText(then, cell.datum), from } : null;
    return { read: new Set(withoutPrinting(recent).flatMap(readIn)), written, last };
  });
}

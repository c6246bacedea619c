import { overlap, indexAt, sizeOf } from "@mazestep/recorder";
import type { ByteRange, Moment, Sequence } from "@mazestep/recorder";
import { covers } from "../../shapes/recent";

/** One step of hidden code makes thousands of accesses. The last ones are looked at. */
const MAX_ACCESSES = 128;

const lastOf = <Range>(ranges: readonly Range[]): Range[] => ranges.slice(-MAX_ACCESSES).reverse();

/** An address is looked for in at most so many chunks of a container. */
const MAX_CHUNKS = 128;

export const isSearchable = ({ count, chunk }: Sequence): boolean =>
  chunk === null || count <= MAX_CHUNKS * chunk;

/** What the latest steps did to some sequences. */
export class RecentUses {
  /** Those of the latest step that read or wrote any of them, latest first. */
  readonly reads: readonly ByteRange[];

  /** `moments` are latest first. */
  constructor(
    private readonly moments: readonly Moment[],
    private readonly sequences: readonly (Sequence | null)[],
  ) {
    const isOwn = (range: ByteRange): boolean => this.placeOf(range.address) !== null;
    const latest = moments.find(
      ({ reads, writes }) => lastOf(reads).some(isOwn) || lastOf(writes).some(isOwn),
    );
    this.reads = lastOf(latest?.reads ?? []).filter(isOwn);
  }

  /** Which sequence an address lies in, and at which index. */
  placeOf(address: number): [sequence: number, index: number] | null {
    for (const [i, elements] of this.sequences.entries()) {
      const index = elements && isSearchable(elements) ? indexAt(elements, address) : -1;
      if (index >= 0) return [i, index];
    }
    return null;
  }

  /** The index that was last written or else read in a sequence. */
  focusIn(sequence: number): number | null {
    for (const { reads, writes } of this.moments) {
      for (const { address } of [...lastOf(writes), ...lastOf(reads)]) {
        const place = this.placeOf(address);
        if (place?.[0] === sequence) return place[1];
      }
    }
    return null;
  }

  isRead(sequence: number, index: number): boolean {
    return this.reads.some((read) => this.touches(read, sequence, index));
  }

  isWritten(sequence: number, index: number): boolean {
    return this.moments.some(({ writes }) =>
      lastOf(writes).some((write) => this.touches(write, sequence, index)),
    );
  }

  /** The elements that were read by the step that wrote this one, and by the steps just before. */
  *sourcesOf(sequence: number, index: number): Generator<[sequence: number, index: number]> {
    const address = this.sequences[sequence]?.at(index).address ?? 0;
    const isIt = (write: ByteRange): boolean => covers(write, address);
    const at = this.moments.findIndex(({ writes }) => lastOf(writes).some(isIt));
    const write = lastOf(this.moments[at]?.writes ?? []).find(isIt);
    for (const { reads } of write ? this.moments.slice(at, at + 3) : []) {
      for (const read of lastOf(reads).filter(({ size }) => size === write?.size)) {
        const place = this.placeOf(read.address + address - (write?.address ?? 0));
        if (place && (place[0] !== sequence || place[1] !== index)) yield place;
      }
    }
  }

  private touches(range: ByteRange, sequence: number, index: number): boolean {
    const element = this.sequences[sequence]?.at(index);
    return !!element && overlap(range, { address: element.address, size: sizeOf(element.type) });
  }
}

import type { StepPoint } from "@mazestep/compiler";
import { Register, type Compare, type Machine, type Observer } from "@mazestep/machine";
import type { Reader } from "../values/reader";
import type { ByteRange } from "../values/datum";

export interface Write extends ByteRange {
  /** What was there, and its shadow. Only the start of a long write is kept. */
  readonly before: Uint8Array;
  readonly shadowBefore: Uint8Array;
}

export interface Decision {
  readonly compare: Compare;
  /** A float is given as its bits: see `operandsOf`. */
  readonly left: bigint;
  readonly right: bigint;
  readonly result: boolean;
}

/** What one step did. `Recording.read` gives the state that it left. */
export interface Moment {
  readonly step: number;
  readonly point: StepPoint;
  /** Null after the last step. */
  readonly next: StepPoint | null;
  /** The top frame has returned, and goes with the next step. */
  readonly isReturning: boolean;
  readonly reads: readonly ByteRange[];
  readonly writes: readonly Write[];
  readonly decisions: readonly Decision[];
  readonly libraryCalls: readonly string[];
  /** The bytes of the output that it printed. */
  readonly printed: { readonly start: number; readonly end: number };
  /** The step did so much that only its first part was observed. */
  readonly isCut: boolean;
}

const KEPT_BYTES = 1 << 16;

/** One step of hidden code, such as a sort, can make millions. The last ones are kept. */
const KEPT_ACCESSES = 4096;

function keep<Access>(list: Access[], access: Access): void {
  if (list.push(access) > 2 * KEPT_ACCESSES) list.splice(0, KEPT_ACCESSES);
}

/** A step is observed up to so many reads, which take about a tenth of a second. */
const MOST_READS = 1_000_000;

/** Leaves generated code in the middle of a step. */
class TooLong extends Error {}

/** Keeps what the latest writes replaced. A slice of memory for each would cost more than the write. */
class Overwritten {
  private readonly kept: (ByteRange & { readonly pool: Uint8Array; readonly at: number })[] = [];
  private pool = new Uint8Array(64);
  private used = 0;

  constructor(private readonly memory: Machine["state"]["memory"]) {}

  add(address: number, size: number): void {
    const { bytes, shadow } = this.memory;
    const length = Math.min(size, KEPT_BYTES);
    if (this.used + 2 * length > this.pool.length) {
      this.pool = new Uint8Array(2 * Math.max(length, Math.min(this.pool.length, KEPT_BYTES)));
      this.used = 0;
    }
    const { pool, used: at } = this;
    for (let i = 0; i < length; i++) {
      pool[at + i] = bytes[address + i];
      pool[at + length + i] = shadow[address + i];
    }
    this.used += 2 * length;
    keep(this.kept, { address, size, pool, at });
  }

  get writes(): Write[] {
    return this.kept.map(({ address, size, pool, at }) => {
      const length = Math.min(size, KEPT_BYTES);
      const before = pool.slice(at, at + length);
      return { address, size, before, shadowBefore: pool.slice(at + length, at + 2 * length) };
    });
  }
}

/** Runs the machine's next step in the observed build. `skipRest` must bring it to the step's end. */
export function observeStep(machine: Machine, reader: Reader, skipRest: () => void): Moment {
  const { memory } = machine.state;
  const { registers } = memory;
  const point = reader.next;
  if (!point) throw new Error("The run has ended");

  const reads: ByteRange[] = [];
  const overwritten = new Overwritten(memory);
  const decisions: Decision[] = [];
  const libraryCalls: string[] = [];
  // A test is observed whole, since its decision comes last.
  let readsLeft = point.kind === "test" ? Infinity : MOST_READS;
  const observer: Observer = {
    read(address, size) {
      if (--readsLeft < 0) throw new TooLong();
      keep(reads, { address, size });
    },
    willWrite: (address, size) => overwritten.add(address, size),
    compared: (compare, left, right, result) => decisions.push({ compare, left, right, result }),
    called: (name) => libraryCalls.push(name),
  };
  const start = registers[Register.outputLength];
  try {
    machine.observe(machine.step + 1, observer);
  } catch (thrown) {
    if (!(thrown instanceof TooLong)) throw thrown;
    skipRest();
  }

  const { next } = reader;
  const printed = { start, end: registers[Register.outputLength] };
  const isReturning = next?.kind === "resume";
  return {
    step: machine.step,
    point,
    next,
    isReturning,
    reads,
    writes: overwritten.writes,
    decisions,
    libraryCalls,
    printed,
    isCut: readsLeft < 0,
  };
}

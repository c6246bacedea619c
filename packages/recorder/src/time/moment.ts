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
}

const KEPT_BYTES = 1 << 16;

/** One step of hidden code, such as a sort, can make millions. The last ones are kept. */
const KEPT_ACCESSES = 4096;

function keep<Access>(list: Access[], access: Access): void {
  if (list.push(access) > 2 * KEPT_ACCESSES) list.splice(0, KEPT_ACCESSES);
}

/** Runs the machine's next step in the observed build. */
export function observeStep(machine: Machine, reader: Reader): Moment {
  const { bytes, shadow, registers } = machine.state.memory;
  const point = reader.next;
  if (!point) throw new Error("The run has ended");

  const reads: ByteRange[] = [];
  const writes: Write[] = [];
  const decisions: Decision[] = [];
  const libraryCalls: string[] = [];
  const observer: Observer = {
    read: (address, size) => keep(reads, { address, size }),
    willWrite(address, size) {
      const end = address + Math.min(size, KEPT_BYTES);
      keep(writes, {
        address,
        size,
        before: bytes.slice(address, end),
        shadowBefore: shadow.slice(address, end),
      });
    },
    compared: (compare, left, right, result) => decisions.push({ compare, left, right, result }),
    called: (name) => libraryCalls.push(name),
  };
  const start = registers[Register.outputLength];
  machine.observe(machine.step + 1, observer);

  const { next } = reader;
  const printed = { start, end: registers[Register.outputLength] };
  const isReturning = next?.kind === "resume";
  return {
    step: machine.step,
    point,
    next,
    isReturning,
    reads,
    writes,
    decisions,
    libraryCalls,
    printed,
  };
}

// Where the bytes that were read came from.
import { overlap, rangeOf } from "@mazestep/recorder";
import type { Block, ByteRange, Deed, Frame, Local, Site, Store, Work } from "@mazestep/recorder";
import type { Run } from "../run/run";
import type { Reading, When } from "./query";
import { Statement } from "./statement";

export interface Written {
  readonly kind: "write";
  readonly statement: Statement;
  readonly deed: Deed;
  readonly store: Store;
}

/** How memory came to exist. `step` is the first that can have written to it. */
type Birth = { readonly step: number } & (
  | { readonly kind: "static" | "local"; readonly at: Site }
  | { readonly kind: "parameter"; readonly frame: Frame; readonly variable: Local }
  | { readonly kind: "block"; readonly block: Block; readonly at: Site }
  | { readonly kind: "unknown" }
);

/** A step that did too much to follow each of its writes, such as a large sort. */
interface Bulk {
  readonly kind: "bulk";
  readonly step: number;
  readonly at: Site;
}

export type Origin = Written | Bulk | Birth;

function birthOf({ recording }: Run, address: number, { step }: When): Birth {
  return recording.read(step, (reader): Birth => {
    const found = reader.declaredAt(address);
    if (found && !found.frame) return { kind: "static", at: found.variable.at, step: 0 };
    if (found?.frame) {
      const { frame } = found;
      const variable = frame.code.parameters.find((each) => each === found.variable);
      return variable
        ? { kind: "parameter", frame, variable, step: frame.entered }
        : { kind: "local", at: found.variable.at, step: frame.entered };
    }
    const block = reader.blockAt(address);
    if (!block?.heap) return { kind: "unknown", step: 0 };
    return { kind: "block", block, ...block.heap.allocated };
  });
}

function writeIn(statement: Statement, range: ByteRange, index: number): Written | null {
  const deeds = statement.deeds.filter(
    (deed) => deed.step === statement.step && deed.index < index,
  );
  for (const deed of deeds.reverse()) {
    const store = deed.stores.filter((each) => overlap(each, range)).at(-1);
    // A declaration with no value clears its variable, which is no write of the user's.
    const isBlank = deed.instruction?.kind === "clear" && !deed.instruction.isInitialised;
    if (store && !isBlank) return { kind: "write", statement, deed, store };
  }
  return null;
}

/** In a step that is known to have written to the bytes. */
function* lastWriteIn(run: Run, range: ByteRange, step: number): Work<Origin> {
  const { isCut, point } = run.recording.moment(step);
  if (isCut) return { kind: "bulk", step, at: point.at };
  const statement = yield* Statement.of(run, step);
  const written = writeIn(statement, range, Infinity);
  if (written) return written;
  const isDropped = statement.deeds.some((deed) => deed.isCut);
  return isDropped ? { kind: "bulk", step, at: statement.at } : { kind: "unknown", step: 0 };
}

/** Memory keeps the step of its last write, so this replays one interval however long ago that was. */
export function* originOf(run: Run, { datum, when }: Reading): Work<Origin> {
  const range = rangeOf(datum);
  const isAfterBulk = when.index === Infinity && run.recording.moment(when.step).isCut;
  const here = !isAfterBulk && writeIn(yield* Statement.of(run, when.step), range, when.index);
  if (here) return here;
  const birth = birthOf(run, datum.address, when);
  const writes = run.recording.track({ writes: [range], from: birth.step });
  const last = yield* writes.find(when.step + Number(isAfterBulk), -1);
  return last ? yield* lastWriteIn(run, range, last.step) : birth;
}

/** Follows the copies within one deed of the library, back to memory that it did not write. */
export function sourceOf({ deed, store }: Written, { address, size }: ByteRange): number | null {
  let source: number | null = null;
  for (let index = deed.stores.indexOf(store); index >= 0; index--) {
    const each = deed.stores[index];
    const at: number = source ?? address;
    if (!overlap(each, { address: at, size })) continue;
    const isWithin = at >= each.address && at + size <= each.address + each.size;
    if (each.from === null || !isWithin) return null;
    source = each.from + at - each.address;
  }
  return deed.isCut ? null : source;
}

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

export type Origin = Written | Birth;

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

function writeIn(run: Run, range: ByteRange, { step, index }: When): Written | null {
  const statement = new Statement(run, step);
  const deeds = statement.deeds.filter((deed) => deed.step === step && deed.index < index);
  for (const deed of deeds.reverse()) {
    const store = deed.stores.filter((each) => overlap(each, range)).at(-1);
    // A declaration with no value clears its variable, which is no write of the user's.
    const isBlank = deed.instruction?.kind === "clear" && !deed.instruction.isInitialised;
    if (store && !isBlank) return { kind: "write", statement, deed, store };
  }
  return null;
}

/** Memory keeps the step of its last write, so this replays one interval however long ago that was. */
export function* originOf(run: Run, { datum, when }: Reading): Work<Origin> {
  const range = rangeOf(datum);
  const here = writeIn(run, range, when);
  if (here) return here;
  const birth = birthOf(run, datum.address, when);
  const writes = run.recording.track({ writes: [range], from: birth.step });
  const last = yield* writes.find(when.step, -1);
  if (!last) return birth;
  return writeIn(run, range, { step: last.step, index: Infinity }) ?? { kind: "unknown", step: 0 };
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

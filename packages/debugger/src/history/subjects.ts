import {
  contentsOf,
  endOfCall,
  holdsContainer,
  indexAt,
  rangeOf,
  resolve,
  sizeOf,
  stepsDone,
} from "@mazestep/recorder";
import type { Block, Datum, Frame, Probe, Reader, StepPoint, Work } from "@mazestep/recorder";
import type { Key, Subject } from "../run/marks";
import type { Run } from "../run/run";
import { evaluate } from "../values/evaluate";
import { partOf, partsOf, rootOfBlock, type Parts } from "../values/parts";
import { activationAt, activations, globalsOf, localsOf } from "../values/scopes";

/** A subject found in memory, with the call or the heap block whose life it shares. */
export interface Located {
  readonly step: number;
  readonly datum: Datum;
  readonly frame: Frame | null;
  readonly block: Block | null;
  /** The pointers that lead to it. */
  readonly pointers: readonly Subject[];
}

/**
 * These limit the search for a value's name. Past them, the value is named by its block's number.
 */
const MAX_CALLS = 64;
const MAX_POINTERS = 2;
const MAX_PARTS = 1024;
const MAX_PATH = 12;

function rootDatum(reader: Reader, point: StepPoint, { root, depth }: Subject): Datum | null {
  if (root.startsWith("#")) {
    const serial = Number(root.slice(1));
    const block = reader.block(reader.heapIds().find((id) => reader.serialOf(id) === serial) ?? 0);
    return block ? contentsOf(block) : null;
  }
  if (depth === 0) return globalsOf(reader).find(({ name }) => name === root)?.datum ?? null;
  const activation = activationAt(reader, point, depth);
  const result = activation && evaluate(reader, activation, root);
  return result?.kind === "place" ? result.datum : null;
}

/** Null if this run has no such value at the subject's position. */
export function locate(run: Run, subject: Subject): Located | null {
  const now = run.instantAt(subject.at);
  const { point } = run.recording.moment(now);
  return run.recording.read(now, (reader) => {
    const pointers: Subject[] = [];
    let datum = rootDatum(reader, point, subject);
    for (const [index, key] of subject.path.entries()) {
      if (datum?.type.kind === "pointer")
        pointers.push({ ...subject, path: subject.path.slice(0, index) });
      datum &&= partOf(reader, datum, key);
    }
    if (!datum) return null;
    const frame = reader.variableAt(datum.address)?.frame ?? null;
    const live = reader.blockAt(datum.address);
    const block = live?.heap?.isHidden ? live : reader.ownBlockAt(datum.address);
    return { step: stepsDone(now), datum, frame, block, pointers };
  });
}

/**
 * A probe for the writes to a value. It is limited to the value's life, since other values use the
 * same memory before and after.
 */
export function* writesTo(run: Run, { step, datum, frame, block }: Located): Work<Probe> {
  const { recording } = run;
  const writes = [rangeOf(datum)];
  if (block) {
    const measure = (reader: Reader): number | null => (reader.block(block.id)?.isAlive ? 0 : null);
    return { writes, from: block.heap?.allocated.step, to: block.heap?.freed?.step, measure };
  }
  if (!frame) return { writes };
  const end = yield* run.findInWhole(() => endOfCall(recording, step, frame.depth));
  return { writes, from: frame.entered, to: end === null ? undefined : end - 1 };
}

/**
 * The indexes of the parts that may lead to an address. If the elements are containers, any of them
 * may.
 */
function likelyIndexes(reader: Reader, from: Datum, parts: Parts, address: number): number[] {
  const { type, address: start } = parts.at(0);
  const { elements } = resolve(reader, from);
  const index = elements
    ? indexAt(elements, address)
    : Math.floor((address - start) / sizeOf(type));
  const isNumbered = elements !== null || typeof parts.keyAt(0) === "number";
  if (isNumbered && index >= 0 && index < parts.count) return [index];
  const length = !isNumbered || holdsContainer(type) ? Math.min(parts.count, MAX_PARTS) : 0;
  return Array.from({ length }, (_, each) => each);
}

/** The way from one value down to another, through at most so many pointers. */
function pathTo(
  reader: Reader,
  from: Datum,
  goal: Datum,
  pointers: number,
  room: number = MAX_PATH,
): Key[] | null {
  if (
    from.address === goal.address &&
    from.type.kind === goal.type.kind &&
    sizeOf(from.type) === sizeOf(goal.type)
  )
    return [];
  const left = from.type.kind === "pointer" ? pointers - 1 : pointers;
  if (left < 0 || room === 0) return null;
  const parts = partsOf(reader, from);
  if (parts.count === 0) return null;
  for (const index of likelyIndexes(reader, from, parts, goal.address)) {
    const rest = pathTo(reader, parts.at(index), goal, left, room - 1);
    if (rest) return [parts.keyAt(index), ...rest];
  }
  return null;
}

/** What the user would call a piece of memory. Of several names, one that begins with `liked` wins. */
export function subjectFor(run: Run, step: number, goal: Datum, liked?: string): Subject | null {
  const { recording } = run;
  const at = run.positionOf(step);
  const { point } = recording.moment(step);
  return recording.read(step, (reader) => {
    const roots = globalsOf(reader).map((each) => ({ ...each, depth: 0 }));
    let calls = 0;
    for (const activation of activations(reader, point)) {
      const { depth } = activation.frame;
      if (++calls <= MAX_CALLS || depth === 1)
        roots.push(...localsOf(reader, activation).map((each) => ({ ...each, depth })));
    }
    roots.sort((a, b) => Number(b.name === liked) - Number(a.name === liked));
    for (let pointers = 0; pointers <= MAX_POINTERS; pointers++) {
      for (const { name, datum, depth } of roots) {
        const path = pathTo(reader, datum, goal, pointers);
        if (path) return { root: name, depth, path, at };
      }
    }
    const block = reader.ownBlockAt(goal.address);
    const path = block && pathTo(reader, contentsOf(block), goal, 0);
    return path && { root: rootOfBlock(block), depth: 0, path, at };
  });
}

// What did this call leave changed? A forgotten undo shows here.
import { contentsOf, endOfCall, holdsContainer, rangeOf, resolve } from "@mazestep/recorder";
import type { Datum, Frame, Named, Reader, Work } from "@mazestep/recorder";
import { keyText, type Key } from "../run/marks";
import type { Run } from "../run/run";
import { callName, valueText } from "../story/phrases";
import { partsOf, rootOfBlock } from "../values/parts";
import type { Reason } from "./cause";
import { nameAt } from "./naming";
import { originOf } from "./origin";
import { after, wayTo, type Hop, type Reading } from "./query";

const MAX_SHOWN = 12;
/** How many written values are compared, and how many are looked at to find them. */
const MAX_WRITTEN = 50_000;
const MAX_VISITED = 1_000_000;

/** A value that the call wrote to, as the call left it. */
interface Touched {
  readonly datum: Datum;
  /** A scalar's bits, or a container's size. Null for an array or a struct. */
  readonly measure: string | null;
  readonly parts: readonly (readonly [Key, Touched])[];
}

interface Change {
  readonly name: string;
  readonly datum: Datum;
  readonly was: string | null;
}

function measureOf(reader: Reader, given: Datum): string | null {
  const { datum, elements } = resolve(reader, given);
  if (elements) return elements.role === "array" ? null : String(elements.count);
  if (datum.type.kind === "struct") return null;
  return reader.isInitialised(datum) ? String(reader.scalar(datum)) : "";
}

class LeftoverFinder {
  private written = 0;
  private visited = 0;

  constructor(
    private readonly reader: Reader,
    private readonly since: number,
  ) {}

  get isCut(): boolean {
    return this.written >= MAX_WRITTEN || this.visited >= MAX_VISITED;
  }

  of(datum: Datum): Touched | null {
    const { reader } = this;
    this.visited++;
    const isWritten = reader.lastWrite(rangeOf(datum)) >= this.since;
    if (!isWritten && !holdsContainer(datum.type)) return null;
    const parts: [Key, Touched][] = [];
    const isWhole = ["array", "struct"].includes(resolve(reader, datum).datum.type.kind);
    const all = isWhole ? partsOf(reader, datum) : null;
    for (let index = 0; all && index < all.count && !this.isCut; index++) {
      const part = this.of(all.at(index));
      if (part) parts.push([all.keyAt(index), part]);
    }
    if (!isWritten && parts.length === 0) return null;
    this.written++;
    return { datum, measure: measureOf(reader, datum), parts };
  }
}

/** `reader` shows the run before the call, and `datum` is where the value lay then. */
function* changesIn(
  reader: Reader,
  name: string,
  datum: Datum | null,
  now: Touched,
): Generator<Change> {
  if (!datum || measureOf(reader, datum) !== now.measure)
    return yield { name, datum: now.datum, was: datum && valueText(reader, datum) };
  const parts = now.parts.length > 0 ? partsOf(reader, datum) : null;
  for (const [key, part] of now.parts) {
    const index = parts?.indexOf(key) ?? -1;
    const text = name + keyText(key);
    yield* changesIn(reader, text, parts && index >= 0 ? parts.at(index) : null, part);
  }
}

/** All that outlives the call, and was there before it. */
function* rootsOutside(reader: Reader, call: Frame): Generator<Named> {
  for (const variable of reader.program.statics)
    if (variable.name !== null) yield { name: variable.name, datum: reader.global(variable) };
  const seen = new Set<number>();
  for (const frame of [...reader.frames()].reverse()) {
    if (frame.depth >= call.depth) break;
    for (const variable of [...frame.code.parameters, ...frame.code.locals]) {
      const { name, type } = variable;
      if (name === null || (type.kind === "pointer" && type.implicit === "reference")) continue;
      const datum = reader.local(frame, variable);
      if (!seen.has(datum.address)) yield { name, datum };
      seen.add(datum.address);
    }
  }
  for (const block of reader.heapBlocks()) {
    if (block.isAlive && (block.heap?.allocated.step ?? 0) < call.entered)
      yield { name: rootOfBlock(block), datum: contentsOf(block) };
  }
}

function* hopOf(run: Run, step: number, { name, datum, was }: Change): Work<Hop> {
  const { recording } = run;
  const reading: Reading = {
    kind: "memory",
    name: name.startsWith("#") ? (nameAt(run, step, rangeOf(datum)) ?? name) : name,
    value: recording.read(step, (reader) => valueText(reader, datum)),
    datum,
    when: after(step),
    isInitialised: true,
    pointer: null,
  };
  const origin = yield* originOf(run, reading);
  const written = origin.kind === "write" ? origin.deed.step : step;
  return {
    reason: { kind: "left", name: reading.name, value: reading.value, was: was ?? "?" },
    at: recording.moment(written).point.at,
    step: written,
    leads: [wayTo(reading, true)],
  };
}

export function* leftoversOf(run: Run, now: number, depth: number): Work<Hop[]> {
  const { recording } = run;
  const found = recording.read(now, (reader) => {
    const frame = [...reader.frames()].find((each) => each.depth === depth);
    return frame && { frame, name: callName(recording, reader, frame) };
  });
  if (!found) return [];
  const { frame, name } = found;
  const gone = yield* endOfCall(recording, now, depth);
  const end = gone === null ? recording.length : gone - 1;

  const { touched, isCut, blocks } = recording.read(end, (reader) => {
    const finder = new LeftoverFinder(reader, frame.entered);
    const roots = [...rootsOutside(reader, frame)];
    const all = roots.map((root) => ({ name: root.name, now: finder.of(root.datum) }));
    return { touched: all, isCut: finder.isCut, blocks: reader.heapBlocks() };
  });
  yield;
  const changes = recording.read(frame.entered - 1, (reader) =>
    touched.flatMap((each) =>
      each.now ? [...changesIn(reader, each.name, each.now.datum, each.now)] : [],
    ),
  );

  const { at } = recording.moment(end).point;
  const note = (reason: Reason): Hop => ({ reason, at, step: end, leads: [] });
  const count = changes.length;
  const kind = isCut ? "left-partly-known" : count > 0 ? "left-changed" : "left-nothing";
  const hops = [note({ kind, name, count })];
  const hasReturned = gone !== null || (depth === 1 && recording.ending?.status === "exited");
  if (!hasReturned) hops.unshift(note({ kind: "left-unfinished", name }));
  for (const change of changes.slice(0, MAX_SHOWN)) hops.push(yield* hopOf(run, end, change));
  if (count > MAX_SHOWN) hops.push(note({ kind: "left-more", count: count - MAX_SHOWN }));

  const isNew = ({ heap }: (typeof blocks)[number]): boolean =>
    (heap?.allocated.step ?? 0) >= frame.entered;
  const made = blocks.filter((each) => each.isAlive && isNew(each));
  const freed = blocks.filter(
    (each) => (each.heap?.freed?.step ?? 0) >= frame.entered && !isNew(each),
  );
  if (made.length > 0) hops.push(note({ kind: "left-allocated", count: made.length }));
  if (freed.length > 0) hops.push(note({ kind: "left-freed", count: freed.length }));
  return hops;
}

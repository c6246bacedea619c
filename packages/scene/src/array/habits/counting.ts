import { indexAt, type Datum, type Reader } from "@mazestep/recorder";
import { levelsOf, Rows } from "../../shapes/rows";
import { sequenceOf } from "../../shapes/sequence";
import { share } from "../../shapes/share";
import { activationsOf, datumOf, type Activation, type Variable } from "../../shapes/variables";
import type { Access, Study, Use } from "../../study/facts";

/** A row is filled up to a counter, as in `stack[top++] = x`. */
export interface Counting {
  readonly counter: Variable;
  /** Set if the counter is an element, as `top[1]` is. */
  readonly index: number | null;
  /** Set if that element is in a row of a grid, as `peg[1][0]` is. */
  readonly row?: number;
  /** The counter, as an index, plus this is the index after the top. */
  readonly offset: number;
  /** The index of the lowest element. */
  readonly bottom: number;
  /** Whether the counter goes up in a step of its own, before the element is written. */
  readonly isAhead: boolean;
  /** The steps at which the counter went down by one. */
  readonly pops: readonly number[];
}

/** A push moves its counter within so many steps of its write. */
const NEAR = 4;

/** A counter may also be reset, and a wrong program may miss a beat. */
const LEAST_PAIRED = 0.8;

export function countingOf(study: Study, use: Use, row: number): Counting | null {
  const accesses = use.accesses.filter((each) => each.row === row);
  const stores = accesses.filter(({ isWrite }) => isWrite);
  const candidates = new Map(
    stores.flatMap(({ counters }) => counters.map(({ address, unit }) => [address, unit])),
  );
  for (const [address, unit] of [...candidates].slice(0, 8)) {
    // A row may keep its own height, in element 0.
    const isInRow = stores.some((each) => each.address === address && each.col === 0);
    const writes = stores.filter((each) => !isInRow || each.col > 0);
    const counterIn = ({ counters }: Access): number | undefined =>
      counters.find((each) => each.address === address)?.value;
    const pushes = writes.filter((each) => counterIn(each) !== undefined);
    const first = pushes.at(0);
    if (!first) continue;
    const changes = (study.changes.get(address) ?? []).filter(({ by }) => by !== 0);
    const [rises, pops] = [unit, -unit].map((wanted) =>
      changes.flatMap(({ step, by }) => (by === wanted ? [step] : [])),
    );
    const since = changes.filter(({ step }) => step > first.step);
    const isSteady = share(since, ({ by }) => Math.abs(by) === unit) >= LEAST_PAIRED;
    const later = writes.filter(({ step }) => step >= first.step);
    const pushSteps = pushes.map(({ step }) => step);
    const isPaired =
      share(rises, isNear(pushSteps)) >= LEAST_PAIRED &&
      share(
        later.map(({ step }) => step),
        isNear(rises),
      ) >= LEAST_PAIRED;
    if (rises.length === 0 || !isSteady || !isPaired) continue;

    const rise = rises.find((step) => step >= first.step - NEAR) ?? 0;
    const risen = (counterIn(first) ?? 0) + Number(rise > first.step);
    const named = isInRow
      ? { counter: use.variable, index: 0, ...(levelsOf(use.variable.type) === 2 && { row }) }
      : study.recording.read(first.step, (reader) => nameOf(study, reader, address));
    // A loop's own index passes over the row, and counts nothing.
    const isLoopIndex =
      pops.length === 0 &&
      named?.index === null &&
      named.counter.code === first.call.frame.code &&
      named.counter.name === named.counter.root.name;
    if (!named || isLoopIndex) continue;
    return {
      ...named,
      offset: first.col + 1 - risen,
      bottom: !isInRow && accesses.some(({ col }) => col === 0) ? 0 : 1,
      isAhead: rise < first.step,
      pops: pops.filter((step) => step > first.step),
    };
  }
  return null;
}

export function isNear(steps: readonly number[], within: number = NEAR): (step: number) => boolean {
  const near = new Set(
    steps.flatMap((step) => Array.from({ length: 2 * within + 1 }, (_, i) => step - within + i)),
  );
  return (step) => near.has(step);
}

/** The outermost name of a counter, since that is the one that lasts. */
function nameOf(
  { variables }: Study,
  reader: Reader,
  address: number,
): Pick<Counting, "counter" | "index"> | null {
  const outermostFirst = activationsOf(reader).reverse();
  for (const call of [undefined, ...outermostFirst]) {
    for (const counter of variables.filter(({ code }) => code === (call?.frame.code ?? null))) {
      const datum = datumOf(reader, counter, call ? [call] : []);
      const isScalar = datum?.type.kind === "integer" || datum?.type.kind === "pointer";
      if (isScalar && datum.address === address) return { counter, index: null };
      const elements = levelsOf(counter.type) === 1 ? sequenceOf(reader, datum) : null;
      const index = elements?.type.kind === "integer" ? indexAt(elements, address) : -1;
      if (index >= 0) return { counter, index };
    }
  }
  return null;
}

export function counterIn(
  reader: Reader,
  { counter, index, row = 0 }: Counting,
  calls: readonly Activation[],
): Datum | null {
  const datum = datumOf(reader, counter, calls);
  return index === null ? datum : (Rows.of(reader, datum)?.at(row, index) ?? null);
}

import {
  contains,
  elementsOf,
  membersOf,
  overlap,
  rangeOf,
  resolve,
  sizeOf,
} from "@mazestep/recorder";
import type { ByteRange, Datum, Local, Moment, Named, Reader } from "@mazestep/recorder";
import type { Static, StepPoint, Write } from "@mazestep/recorder";
import { isLinked } from "../recursion/data";
import { briefOf } from "../calls/arguments";
import type { Run } from "../run/run";
import {
  holdsBlock,
  namesOf,
  ownerOf,
  pointersIn,
  pointsToStart,
  tidied,
  type Name,
} from "./names";
import { asPointer, valueText } from "./phrases";
import { sourceAt, withIndexes } from "./source";
import type { Change } from "./story";
import { undoneCall } from "./undo";

/** How many of a step's writes are looked at, and how many changes are told. */
const MAX_WRITES = 64;
const MAX_CHANGES = 2;

function covers(datum: Datum, { address, size }: ByteRange): boolean {
  return datum.address <= address && address + size <= datum.address + sizeOf(datum.type);
}

/** Of the bit-fields that share the written bytes, only one can have changed. */
function isTouched(reader: Reader, datum: Datum, write: Write): boolean {
  if (!datum.bits) return covers(datum, write);
  const before = { ...datum, address: datum.address - write.address };
  return (
    overlap(rangeOf(datum), write) && reader.scalar(before, write.before) !== reader.scalar(datum)
  );
}

/** The smallest part of a value that covers the write. */
function partCovering(reader: Reader, whole: Named, write: Write): Named {
  const { type, address } = whole.datum;
  let inner: Named | undefined;
  const elements = elementsOf(reader, whole.datum);
  if (elements?.role === "array") {
    const index = Math.floor((write.address - address) / sizeOf(elements.type));
    const datum = elements.at(index);
    if (covers(datum, write)) inner = { name: `${whole.name}[${index}]`, datum };
  } else {
    const [name, datum] =
      membersOf(whole.datum).find(([, each]) => isTouched(reader, each, write)) ?? [];
    const isPart = datum?.bits !== undefined || sizeOf(type) > write.size;
    if (datum && isPart) inner = { name: `${whole.name}.${name}`, datum };
  }
  return inner ? partCovering(reader, inner, write) : whole;
}

/** A write that lies in no member of an object with virtual functions is the compiler's own. */
function setsTable({ type }: Datum): boolean {
  return type.kind === "struct" && type.record.hasTable === true;
}

/** Whether the variable's declaration is a part of this step. */
export function declares({ kind, at }: StepPoint, { at: name }: Local | Static): boolean {
  return kind !== "enter" && contains(at, name);
}

/**
 * Whether this step creates the variable at the address. In `int a = f();`, the step after the call
 * finishes the declaration, and `a` is not yet in that step's scope.
 */
function isNewVariable(reader: Reader, point: StepPoint, address: number): boolean {
  const { frame, variable } = reader.variableAt(address) ?? {};
  if (!variable || frame?.depth !== reader.depth) return false;
  return declares(point, variable) || !point.scope.variables().includes(variable);
}

/** The name whose variable comes first in the code. Without one, the first name. */
function asWritten(names: readonly Name[], code: string): Name | undefined {
  const words: string[] = code.match(/[\p{L}\w]+/gu) ?? [];
  const place = ({ root, pointer, isInScope }: Name): number => {
    const member = pointer?.name.replace(/\W.*/, "");
    return isInScope ? words.indexOf(root === "this" ? (member ?? root) : root) : -1;
  };
  const written = names.filter((each) => place(each) >= 0).sort((a, b) => place(a) - place(b));
  // Several rows of one variable may share a block.
  const best = written.find(({ name }) => code.startsWith(name)) ?? written.at(0);
  // A variable that is written through a parameter keeps its own name, as in the pictures.
  return !best || (best.isLent && !names[0].pointer) ? names.at(0) : best;
}

/** What a write changed, by the name that the code used and by any others. */
function target(
  reader: Reader,
  point: StepPoint,
  code: string,
  write: Write,
): (Named & { others: string[] }) | null {
  const names = namesOf(reader, point, write.address);
  const used = asWritten(names, code);
  if (!used) return null;
  const partOf = (whole: Named): Named => {
    const { name, datum } = partCovering(reader, whole, write);
    const length = Math.floor(write.size / sizeOf(datum.type));
    const [, array, first] = /^(.*)\[(\d+)\]$/.exec(name) ?? [];
    if (length > 1 && array) {
      const type = { kind: "array", element: datum.type, length } as const;
      return {
        name: tidied(`${array}[${first}…${Number(first) + length - 1}]`),
        datum: { ...datum, type },
      };
    }
    return { name: tidied(name), datum };
  };
  const holders = names.filter((each) => holdsBlock(reader, each));
  const part = partOf(used);
  const others = (holders.length > 1 ? holders : [])
    .filter((each) => each !== used)
    .map(partOf)
    .filter(
      ({ name, datum }) => name !== part.name && sizeOf(datum.type) === sizeOf(part.datum.type),
    );
  return { ...part, others: [...new Set(others.map(({ name }) => name))].slice(-2).reverse() };
}

/** What a write of the step just done changed, in the user's terms. */
export function describeWrite(
  run: Run,
  reader: Reader,
  moment: Moment,
  write: Write,
): { name: string; after: string } | null {
  const { point } = moment;
  const part = target(reader, point, withIndexes(reader, moment, sourceAt(run, point.at)), write);
  return part && !setsTable(part.datum)
    ? { name: part.name, after: briefOf(reader, part.datum) }
    : null;
}

/** The pointer in what was written that now shares its block, and the name that it shares it with. */
function sharing(reader: Reader, point: StepPoint, code: string, written: Named): Change["shares"] {
  for (const { name, datum } of pointersIn(written)) {
    if (isLinked(datum.type) || !pointsToStart(reader, datum)) continue;
    const names = namesOf(reader, point, reader.pointer(datum).address).filter(
      (each) =>
        each.pointer?.datum.address !== datum.address &&
        each.root !== "" &&
        (each.isLent
          ? pointsToStart(reader, each.pointer?.datum ?? datum)
          : holdsBlock(reader, each)),
    );
    const other = asWritten(names, code.slice(code.indexOf("=") + 1));
    const otherName = other?.pointer?.name ?? other?.name;
    if (otherName && otherName !== name) return [name, otherName];
  }
  return null;
}

/** `dp[1][2] + 1`, if the step is a plain assignment of something that reads elements. */
function formulaOf(reader: Reader, moment: Moment, code: string): string | null {
  const right = /^[^=]*[^-+*/%&|^<>=!]=([^=;…]*\[[^=;…]*);?$/.exec(code)?.[1].trim();
  const isPlain =
    right && !/\+\+|--|^[{&]|\bnew\b/.test(right) && moment.point.kind === "statement";
  return isPlain ? withIndexes(reader, moment, right) : null;
}

function countOf(reader: Reader, datum: Datum): number | null {
  return datum.type.kind === "struct" ? (resolve(reader, datum).elements?.count ?? null) : null;
}

/** What a step changed, the data before the counters. `reader` shows the run just after the step. */
export function changesIn(run: Run, reader: Reader, moment: Moment): Change[] {
  const { step, point } = moment;
  const code = sourceAt(
    run,
    point.kind === "resume" ? { ...point.at, column: 1, endColumn: Infinity } : point.at,
  );
  const writes = moment.writes.slice(-MAX_WRITES).flatMap((write) => {
    const owner = ownerOf(reader, write.address);
    if (!owner) return [];
    const variable = reader.variableAt(write.address);
    const isNew = isNewVariable(reader, point, write.address);
    const part = partCovering(reader, owner, write);
    if (setsTable(part.datum) && !isNew) return [];
    const isContainer = countOf(reader, part.datum) !== null;
    const isCounter =
      variable !== null && part.datum.type.kind === "integer" && !part.name.includes("[");
    // A declaration is told whole, and not element by element.
    const whole = isNew ? { ...write, ...rangeOf(owner.datum) } : write;
    const rank = isContainer ? Number(variable === null) : isCounter ? 3 : 2;
    return { write: whole, owner, isNew, rank };
  });
  const best = Math.min(...writes.map(({ rank }) => rank));
  const changes = new Map<string, Change>();
  for (const { write, owner, isNew } of writes.filter(({ rank }) => rank === best)) {
    const part = isNew
      ? { ...owner, others: [] }
      : target(reader, point, withIndexes(reader, moment, code), write);
    if (!part || changes.has(part.name) || (!isNew && setsTable(part.datum))) continue;
    const { name, others } = part;
    const datum = asPointer(part.datum);
    const after = valueText(reader, datum);
    // A new variable, block or element has no earlier value. Its memory held only leftovers.
    const [before, countBefore] = run.recording.read(step - 1, (earlier) =>
      isNew ||
      write.shadowBefore.every(Boolean) ||
      ownerOf(earlier, write.address)?.name !== owner.name
        ? [null, null]
        : [valueText(earlier, datum), countOf(earlier, datum)],
    );
    const count = countOf(reader, datum);
    const isCut =
      count !== null && countBefore !== null && count !== countBefore && after.includes("…");
    const isChanged = before !== after;
    changes.set(name, {
      name,
      before,
      after,
      isPointer: datum.type.kind === "pointer" && after !== "NULL" && reader.isInitialised(datum),
      sizes: isCut ? [countBefore, count] : null,
      formula:
        writes.length === 1 && datum.type.kind !== "pointer"
          ? formulaOf(reader, moment, code)
          : null,
      others: isChanged ? others : [],
      shares: sharing(reader, point, code, part),
      undoes: isChanged && before !== null ? undoneCall(run, reader, datum) : null,
    });
    if (changes.size === MAX_CHANGES) break;
  }
  return [...changes.values()];
}

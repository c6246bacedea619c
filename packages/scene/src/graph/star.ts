// Lists that are linked by index: `head[u]` is a vertex's last edge, and `next[e]` the one before.
import { membersOf, summarise, type Datum, type Reader } from "@mazestep/recorder";
import { levelsOf, Rows } from "../shapes/rows";
import { datumOf, type Activation, type Variable } from "../shapes/variables";
import { elementType, integerIn } from "../shapes/ways";
import { MAX_DEGREE, type Arc, type Form } from "./forms";

/** An integer for each edge: an array, or one member of an array of structs. */
interface Column {
  readonly variable: Variable;
  /** Its address is its offset in an element. */
  readonly part: Datum;
}

type Lookup = (index: number) => Datum | null;

/** A program with more arrays than this is not searched. */
const MAX_COLUMNS = 12;
const MAX_HEADS = 200;

function columnsOf(variable: Variable): Column[] {
  const type = levelsOf(variable.type) === 1 ? elementType(variable.type) : null;
  const whole = type ? [{ type, address: 0 }] : [];
  return [...whole, ...whole.flatMap(membersOf).map(([, datum]) => datum)]
    .filter((part) => part.type.kind === "integer")
    .map((part) => ({ variable, part }));
}

function lookup(reader: Reader, calls: readonly Activation[], { variable, part }: Column): Lookup {
  const rows = Rows.of(reader, datumOf(reader, variable, calls));
  return (index) => {
    const element = rows?.at(0, index);
    return element ? { ...part, address: element.address + part.address } : null;
  };
}

/** Each edge was added after the one that it leads to, so a chain only goes down. */
function chainOf(reader: Reader, head: Datum | null, next: Lookup, end: number): number[] {
  const edges: number[] = [];
  for (let edge = integerIn(reader, head); edge !== null && edge > end;) {
    if (edge >= (edges.at(-1) ?? Infinity) || edges.push(edge) === MAX_DEGREE) break;
    edge = integerIn(reader, next(edge));
  }
  return edges;
}

/** `arrays` do not change during the walk. The chains must hold every edge once, with no gaps. */
export function starForms(
  now: Reader,
  nowCalls: readonly Activation[],
  variable: Variable,
  arrays: readonly Variable[],
): Form[] {
  const head = columnsOf(variable).find(({ part }) => part.type === elementType(variable.type));
  const columns = arrays.flatMap(columnsOf);
  if (!head || columns.length > MAX_COLUMNS) return [];
  const headOf = lookup(now, nowCalls, head);
  const heads = Array.from({ length: MAX_HEADS }, (_, i) => headOf(i));
  const isCutAtMinusOne = (next: Lookup): boolean =>
    [next(0), next(1)].some((each) => integerIn(now, each) === -1);
  return columns.flatMap((next) => {
    const nextOf = lookup(now, nowCalls, next);
    const end = isCutAtMinusOne(nextOf) ? -1 : 0;
    // Heads past the last vertex may never have been set to -1.
    const used = end < 0 ? heads.slice(0, lastSet(now, heads) + 1) : heads;
    const chains = used.map((each) => chainOf(now, each, nextOf, end));
    const edges = chains.flat().sort((a, b) => a - b);
    const isWhole = edges.every((edge, i) => edge === edges[0] + i) && edges[0] <= 2;
    if (!isWhole || edges.length < 3 || !chains.some((chain) => chain.length > 1)) return [];
    const others = columns.filter((each) => each !== next);
    return others.map((to): Form => {
      const weight = others.find(
        (each) => each !== to && (each.variable === to.variable || others.length === 2),
      );
      return (reader, calls) => {
        const [headAt, nextAt, toAt] = [head, next, to].map((each) => lookup(reader, calls, each));
        const weightAt = weight && lookup(reader, calls, weight);
        return (from) =>
          chainOf(reader, from < used.length ? headAt(from) : null, nextAt, end).flatMap(
            (edge): Arc[] => {
              const [datum, cost] = [toAt(edge), weightAt?.(edge)];
              const vertex = integerIn(reader, datum);
              if (!datum || vertex === null) return [];
              return [{ to: vertex, weight: cost ? summarise(reader, cost) : null, datum }];
            },
          );
      };
    });
  });
}

function lastSet(reader: Reader, heads: readonly (Datum | null)[]): number {
  return heads.map((each) => Boolean(integerIn(reader, each))).lastIndexOf(true);
}

// The ways in which programs keep a graph's edges.
import { membersOf, summarise, type CType, type Datum, type Reader } from "@mazestep/recorder";
import { memberAt, nodeTypeAt, type NodeType } from "../linked/node-type";
import { isNode, targetsIn } from "../linked/pointers";
import { Rows } from "../shapes/rows";
import { sequenceOf } from "../shapes/sequence";
import { datumOf, type Activation, type Variable } from "../shapes/variables";
import { elementType, integerIn } from "../shapes/ways";
import type { StudiedGrid } from "../study/grids";

export interface Arc {
  readonly to: number;
  readonly weight: string | null;
  /** The value that says that it is there. */
  readonly datum: Datum;
}

/** Gives the arcs that leave a vertex. */
export type Arcs = (vertex: number) => Arc[];

/** Null while the variable does not exist. */
export type Form = (reader: Reader, calls: readonly Activation[]) => Arcs | null;

/** No more of one vertex's arcs are read, so a list that has become a ring ends too. */
export const MAX_DEGREE = 64;

const isNumber = ({ kind }: CType): boolean => kind === "integer" || kind === "float";

/** `absent` are the values that mean no edge. `hasWeights` is false if all the others are alike. */
export function matrixForm(
  grid: StudiedGrid,
  count: number,
  absent: readonly number[],
  hasWeights: boolean,
  hasLoops: boolean,
): Form {
  return (reader, calls) => {
    const cells = grid.cellsIn(reader, calls);
    if (!cells) return null;
    return (from) =>
      Array.from({ length: Math.min(count, MAX_DEGREE) }, (_, to) => to).flatMap((to) => {
        const datum = (hasLoops || to !== from) && cells.at(from, to);
        if (!datum || !reader.isInitialised(datum) || absent.includes(reader.number(datum)))
          return [];
        return { to, weight: hasWeights ? summarise(reader, datum) : null, datum };
      });
  };
}

/** How an entry of a list may name its vertex, and its weight. Each address is an offset. */
interface Entry {
  readonly to: Datum;
  readonly weight?: Datum;
}

function entriesOf(values: readonly Datum[]): Entry[] {
  const numbers = values.filter(({ type }) => isNumber(type));
  return numbers
    .filter(({ type }) => type.kind === "integer")
    .map((to) => ({ to, weight: numbers.filter((each) => each !== to).at(-1) }));
}

function arcAt(reader: Reader, address: number, { to, weight }: Entry): Arc[] {
  const within = (part: Datum): Datum => ({ ...part, address: address + part.address });
  const vertex = integerIn(reader, within(to));
  const text = weight ? summarise(reader, within(weight)) : null;
  return vertex === null ? [] : [{ to: vertex, weight: text, datum: within(to) }];
}

/** Rows of vertices. `degrees` says how much of each row is in use, where rows have no length. */
export function rowForms(grid: StudiedGrid, degrees: Variable | null): Form[] {
  const whole = { type: grid.cellType, address: 0 };
  const parts = isNumber(whole.type) ? [whole] : membersOf(whole).map(([, datum]) => datum);
  return entriesOf(parts).map((entry) => (reader, calls) => {
    const cells = grid.cellsIn(reader, calls);
    const counts = degrees && Rows.of(reader, datumOf(reader, degrees, calls));
    if (!cells) return null;
    return (from) => {
      const used = degrees ? (integerIn(reader, counts?.at(0, from) ?? null) ?? 0) : Infinity;
      const length = Math.max(0, Math.min(cells.lengthOf(from), used, MAX_DEGREE));
      return Array.from({ length }, (_, i) => cells.at(from, i)).flatMap((datum) =>
        datum ? arcAt(reader, datum.address, entry) : [],
      );
    };
  });
}

/** An array of linked lists, or of structs that each hold one. */
export function chainForms(variable: Variable): Form[] {
  const element = elementType(variable.type);
  if (!element) return [];
  const whole = { type: element, address: 0 };
  const head = [whole, ...membersOf(whole).map(([, datum]) => datum)].find(
    ({ type }) => nodeTypeAt(type)?.links.length === 1,
  );
  const node = head && nodeTypeAt(head.type);
  if (!node) return [];
  return entriesOf(node.values.map(({ datum }) => datum)).map((entry) => (reader, calls) => {
    const heads = sequenceOf(reader, datumOf(reader, variable, calls));
    if (!heads?.count) return null;
    return (from) =>
      from < heads.count ? chainAt(reader, heads.at(from).address + head.address, node, entry) : [];
  });
}

function chainAt(reader: Reader, first: number, node: NodeType, entry: Entry): Arc[] {
  const arcs: Arc[] = [];
  const targetAt = targetsIn(reader, node);
  for (let slot = first, i = 0; i < MAX_DEGREE; i++) {
    const target = targetAt(slot);
    if (!isNode(target) || !target.isAlive) break;
    arcs.push(...arcAt(reader, target.address, entry));
    slot = memberAt(node.links[0], target.address).address;
  }
  return arcs;
}

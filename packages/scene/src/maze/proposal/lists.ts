import { sizeOf, type CType, type Program } from "@mazestep/recorder";
import { indexingsOf, type Indexings } from "../memory/indexings";
import { linksOf, membersOf, type Named } from "../../shapes/names";
import { elementType } from "../../shapes/ways";
import { cellNamesIn } from "../memory/cell-shape";
import type { CellBinding, ListBinding } from "../model/binding";

/** Something that has the type of a list of cells. */
export interface ListShape {
  readonly list: ListBinding;
  /** The ways to read an item as a cell. */
  readonly cells: readonly CellBinding[];
  /** The counters that could be its front, if it is a queue in an array. */
  readonly starts: readonly string[];
}

/** An item that has no two integers side by side may keep its cell as one number. */
function cellsOf(item: CType): CellBinding[] {
  if (item.kind === "integer") return [{}];
  const pairs = cellNamesIn(item);
  const members = membersOf(item.kind === "pointer" ? item.target : item);
  const integers = members.filter(({ type }) => type.kind === "integer");
  return pairs.length > 0 ? pairs : integers.map(({ name }) => ({ row: name }));
}

function listOf(items: Named, parts: Partial<ListBinding>): ListBinding {
  const whole = { variable: items.owner ?? items.path, ...parts };
  return items.owner === null ? whole : { ...whole, items: items.name };
}

/** Every list that the types allow, whether or not the run uses it as one. */
export function listShapes(
  program: Program,
  names: readonly Named[],
  indexings: Indexings = indexingsOf(program),
): ListShape[] {
  return names.flatMap((items): ListShape[] => {
    const item = elementType(items.type);
    if (!item || (item.kind === "integer" && item.name === "_Bool")) return [];
    const siblings = names.filter((each) => each !== items && each.owner === items.owner);
    const pointers = siblings.filter(
      ({ type }) =>
        type.kind === "pointer" &&
        type.target.kind === item.kind &&
        sizeOf(type.target) === sizeOf(item),
    );
    if (linksOf(items.type).length > 0) return [...chains(items, pointers), ...slots()];
    return slots();

    function slots(): ListShape[] {
      const cells = item ? cellsOf(item) : [];
      if (cells.length === 0) return [];
      const isParallel = ({ type }: Named): boolean =>
        item?.kind === "integer" &&
        type.kind === items.type.kind &&
        elementType(type)?.kind === "integer";
      const columns = siblings.filter(
        (each) => isParallel(each) && names.indexOf(each) > names.indexOf(items),
      );
      if (items.type.kind === "struct") {
        return [undefined, ...columns].map((other) => ({
          list: listOf(items, other ? { columns: other.name } : {}),
          cells,
          starts: [],
        }));
      }
      const indexes = (array: Named, counter: Named): boolean =>
        indexings.has(`${array.name} ${counter.name}`);
      const counters = siblings.filter(
        (each) => each.type.kind === "integer" && (each.owner !== null || indexes(items, each)),
      );
      const ends = item?.kind === "array" ? counters : [...counters, ...pointers];
      return ends.flatMap((end) =>
        [...columns.filter((each) => end.owner !== null || indexes(each, end)), undefined].map(
          (other) => ({
            list: listOf(items, { end: end.name, ...(other && { columns: other.name }) }),
            cells,
            starts: ends.flatMap(({ name }) => (name === end.name ? [] : [name])),
          }),
        ),
      );
    }
  });
}

/** A stack or a queue, with or without a head node. */
function chains(head: Named, tails: readonly Named[]): ListShape[] {
  const cells = cellsOf(head.type);
  return linksOf(head.type).flatMap((next) =>
    [undefined, ...tails].flatMap((tail) =>
      [false, true].map((hasHeadNode) => ({
        list: listOf(head, {
          next,
          ...(tail && { end: tail.name }),
          ...(hasHeadNode && { shift: [1, 0] as const }),
        }),
        cells,
        starts: [],
      })),
    ),
  );
}

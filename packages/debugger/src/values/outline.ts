import type { Key } from "../run/marks";
import type { Rows } from "../run/rows";

/** A node of a tree whose children are made on demand. */
export interface Branch<Item> {
  readonly item: Item | null;
  readonly count: number;
  keyAt(index: number): Key;
  /** -1 if there is none. */
  indexOf(key: Key): number;
  at(index: number): Branch<Item>;
}

/** The children that the user has opened, each with those opened inside it. */
export type Opened = readonly { readonly key: Key; readonly inside: Opened }[];

interface OutlineRow<Item> {
  readonly keys: readonly Key[];
  /** Null if it has no children. */
  readonly isOpen: boolean | null;
  readonly item: Item | null;
}

/** Lays a tree out as rows. It visits only the open nodes and the rows asked for. */
export function visibleRows<Item>(
  root: Branch<Item>,
  opened: Opened,
  { first, count }: Rows,
): { total: number; rows: OutlineRow<Item>[] } {
  const rows: OutlineRow<Item>[] = [];
  let total = 0;

  function addRows(
    parent: Branch<Item>,
    keys: readonly Key[],
    start: number,
    end: number,
    isOpen: boolean,
  ): void {
    const last = Math.min(end, start + first + count - total);
    for (let index = start + Math.max(0, first - total); index < last; index++) {
      const child = parent.at(index);
      rows.push({
        keys: [...keys, parent.keyAt(index)],
        isOpen: child.count > 0 ? isOpen : null,
        item: child.item,
      });
    }
    total += end - start;
  }

  function addChildren(parent: Branch<Item>, keys: readonly Key[], open: Opened): void {
    const found = open
      .map((each) => ({ ...each, index: parent.indexOf(each.key) }))
      .filter(({ index }) => index >= 0);
    let next = 0;
    for (const { key, inside, index } of found.sort((a, b) => a.index - b.index)) {
      addRows(parent, keys, next, index, false);
      addRows(parent, keys, index, (next = index + 1), true);
      addChildren(parent.at(index), [...keys, key], inside);
    }
    addRows(parent, keys, next, parent.count, false);
  }

  addChildren(root, [], opened);
  return { total, rows };
}

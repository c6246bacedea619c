import { isSameValue, NO_MAZES, unlessEmpty, withEntry, withParts } from "@mazestep/project";
import type { Mazes, Tables } from "@mazestep/project";

/**
 * A project's state, in the parts that are undone separately: `edits`, `marks`, `drawn/ID`…
 * The lessons share their mazes, so each is a part by itself, and undoing one leaves the others.
 */
export type Parts = ReadonlyMap<string, unknown>;

/** Which project, and where its mazes are. */
export interface Owner {
  readonly key: string;
  readonly mazesKey: string;
}

const WHOLE_PARTS = ["edits", "programs", "settings", "marks", "walkThroughs"] as const;
const MAZE_TABLES = ["drawn", "headers"] as const;

export const isOfFiles = (part: string): boolean => /^(edits|programs|headers)/.test(part);
export const isOfMaze = (part: string): boolean => part.includes("/");

export function partsOf(tables: Tables, { key, mazesKey }: Owner): Parts {
  const parts = new Map<string, unknown>(WHOLE_PARTS.map((name) => [name, tables[name][key]]));
  const mazes = tables.mazes[mazesKey] ?? NO_MAZES;
  for (const table of MAZE_TABLES)
    for (const [id, value] of Object.entries(mazes[table])) parts.set(`${table}/${id}`, value);
  return parts;
}

export function withMazes(tables: Tables, mazesKey: string, mazes: Mazes): Tables {
  const isUsed = unlessEmpty(mazes.drawn) ?? unlessEmpty(mazes.headers);
  return withParts(tables, mazesKey, { mazes: isUsed && mazes });
}

export function withPartsOf(tables: Tables, { key, mazesKey }: Owner, parts: Parts): Tables {
  let changed = tables;
  for (const [part, value] of parts) {
    if (!isOfMaze(part)) {
      changed = withParts(changed, key, { [part]: value });
      continue;
    }
    const table = part.slice(0, part.indexOf("/")) as keyof Mazes;
    const before = changed.mazes[mazesKey] ?? NO_MAZES;
    const entries = withEntry<unknown>(before[table], part.slice(table.length + 1), value);
    changed = withMazes(changed, mazesKey, { ...before, [table]: entries });
  }
  return changed;
}

export function differing(a: Parts, b: Parts, among: Iterable<string>): string[] {
  return [...new Set(among)].filter((part) => !isSameValue(a.get(part), b.get(part)));
}

export function only(parts: Parts, names: Iterable<string>): Parts {
  return new Map([...names].map((part) => [part, parts.get(part)]));
}

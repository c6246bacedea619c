import { contentsOf, summarise, typeName } from "@mazestep/recorder";
import type { Block, Datum, Instant, Reader } from "@mazestep/recorder";
import type { Key, Subject } from "../run/marks";
import type { Rows } from "../run/rows";
import type { Run } from "../run/run";
import { changedSince } from "./changes";
import { evaluate, type Evaluation, type Failure } from "./evaluate";
import { visibleRows, type Branch, type Opened } from "./outline";
import { conditionOf, partsOf, rootOfBlock, type ValueFlaw } from "./parts";
import { activationAt, globalsOf, localsOf, type Activation, type Variable } from "./scopes";
import { isSpread, windowOn, type Scrolled, type Strip, type StripWindow } from "./strips";

type Section = "watches" | "locals" | "globals" | "heap";

export interface Value {
  readonly text: string;
  readonly type: string;
  readonly condition: ValueFlaw | null;
  /** Whether the value has changed since the stop before this one. */
  readonly isChanged: boolean;
  /** Null for what lies nowhere in memory, such as a sum. */
  readonly subject: Subject | null;
  /** The elements in view, for an array of plain values. */
  readonly strip: Strip | null;
}

export interface ValueRow {
  /** The section, the root's name, and then its parts. */
  readonly keys: readonly Key[];
  readonly isOpen: boolean | null;
  /** Null for a section. */
  readonly value: Value | Failure | null;
}

export interface ValuesRequest {
  /** The depth of the call whose locals are shown. */
  readonly depth: number;
  readonly watches: readonly string[];
  readonly opened: Opened;
  /** Grids and structs are open at first. These are the ones that the user has closed. */
  readonly closed?: Opened;
  readonly scrolled?: Scrolled;
  readonly rows: Rows;
}

export interface ValueRows {
  readonly total: number;
  readonly rows: readonly ValueRow[];
}

/** The key of a returning call's result among its locals. No variable can have this name. */
const RESULT = "return";

type Item = Evaluation & {
  readonly isFreed?: boolean;
  readonly isReference?: boolean;
  /** What it is a part of. */
  readonly whole?: Datum;
};

function datumBranch(
  reader: Reader,
  datum: Datum,
  isFreed: boolean = false,
  whole?: Datum,
): Branch<Item> {
  const parts = partsOf(reader, datum);
  return {
    ...parts,
    item: { kind: "place", datum, isFreed, whole },
    at: (i) => datumBranch(reader, parts.at(i), isFreed, datum),
  };
}

function listBranch(keys: readonly Key[], at: Branch<Item>["at"]): Branch<Item> {
  return {
    item: null,
    count: keys.length,
    keyAt: (i) => keys[i],
    indexOf: (key) => keys.indexOf(key),
    at,
  };
}

function variablesBranch(reader: Reader, variables: readonly Variable[]): Branch<Item> {
  return listBranch(
    variables.map(({ name }) => name),
    (i) => {
      const { datum, isReference } = variables[i];
      return { ...datumBranch(reader, datum), item: { kind: "place", datum, isReference } };
    },
  );
}

/** Only the blocks on show are read. */
function heapBranch(reader: Reader): Branch<Item> {
  const ids = reader.heapIds();
  const blockAt = (i: number): Block => reader.block(ids[i]) as Block;
  return {
    item: null,
    count: ids.length,
    keyAt: (i) => rootOfBlock(blockAt(i)),
    indexOf(key) {
      const serial = Number(String(key).slice(1));
      return ids.findIndex((id) => reader.serialOf(id) === serial);
    },
    at: (i) => datumBranch(reader, contentsOf(blockAt(i)), !blockAt(i).isAlive),
  };
}

function sections(
  reader: Reader,
  call: Activation,
  isReturning: boolean,
  request: ValuesRequest,
): Branch<Item> {
  const { frame } = call;
  const hasResult = isReturning && frame.depth === reader.depth && reader.hasResult(frame);
  const result = hasResult ? [{ name: RESULT, datum: reader.resultOf(frame) }] : [];
  const branches: Record<Section, () => Branch<Item>> = {
    watches: () =>
      listBranch(request.watches, (i) => {
        const item = evaluate(reader, call, request.watches[i]);
        return item.kind === "place"
          ? datumBranch(reader, item.datum)
          : { ...listBranch([], branches.watches), item };
      }),
    locals: () => variablesBranch(reader, [...result, ...localsOf(reader, call)]),
    globals: () => variablesBranch(reader, globalsOf(reader)),
    // Listing a large heap takes a while, so it is left until it is opened.
    heap: () =>
      request.opened.some(({ key }) => key === "heap")
        ? heapBranch(reader)
        : listBranch([""], branches.heap),
  };
  const names = (Object.keys(branches) as Section[]).filter(
    (name) => name !== "watches" || request.watches.length > 0,
  );
  return listBranch(names, (i) => branches[names[i]]());
}

/** A longer grid would push the variables after it far down, so it waits to be opened. */
const MAX_OPEN_AT_FIRST = 24;

/** Adds the variables that one line cannot show, unless the user has closed them. */
function withSpread(reader: Reader, root: Branch<Item>, request: ValuesRequest): Opened {
  return request.opened.map(({ key, inside }) => {
    const index = key === "heap" ? -1 : root.indexOf(key);
    if (index < 0) return { key, inside };
    const section = root.at(index);
    const chosen = [...inside, ...(request.closed?.find((each) => each.key === key)?.inside ?? [])];
    const spread = Array.from({ length: section.count }, (_, i) => i).filter((i) => {
      const { item, count } = section.at(i);
      if (item?.kind !== "place" || count > MAX_OPEN_AT_FIRST) return false;
      return isSpread(reader, item.datum) && !chosen.some(({ key }) => key === section.keyAt(i));
    });
    const added = [...new Set(spread.map(section.keyAt))].map((key) => ({ key, inside: [] }));
    return { key, inside: [...inside, ...added] };
  });
}

/** The rows in view of the tree of watches, locals, globals and heap. */
export function valuesAt(
  run: Run,
  now: Instant,
  since: Instant,
  request: ValuesRequest,
): ValueRows {
  const at = run.positionOf(now);
  const { point, isReturning } = run.recording.moment(now);
  return run.recording.read(now, (reader) => {
    const call = activationAt(reader, point, request.depth);
    if (!call) return { total: 0, rows: [] };
    const tree = sections(reader, call, isReturning, request);
    const { total, rows } = visibleRows(tree, withSpread(reader, tree, request), request.rows);
    const places = rows.flatMap(({ item }) => (item?.kind === "place" ? item : []));
    const windows = new Map<Item, StripWindow | null>(
      places.map((item) => [item, windowOn(reader, item.datum, item.whole, request.scrolled)]),
    );
    const data = places.flatMap((item) => [item.datum, ...(windows.get(item)?.data ?? [])]);
    const changed = changedSince(run.recording, since, now, data);

    function valueOf(item: Item, [section, root, ...path]: readonly Key[]): Value | Failure {
      if (item.kind === "finding" || item.kind === "invalid") return item;
      if (item.kind === "value")
        return {
          text: item.text,
          type: typeName(item.type),
          condition: null,
          isChanged: false,
          subject: null,
          strip: null,
        };
      const { datum, isFreed, isReference } = item;
      const depth = section === "globals" || section === "heap" ? 0 : request.depth;
      const condition = isFreed ? "freed" : conditionOf(reader, datum);
      return {
        text: summarise(reader, datum),
        type: typeName(
          isReference ? { kind: "pointer", implicit: "reference", target: datum.type } : datum.type,
        ),
        condition,
        isChanged: changed.has(datum) && condition !== "uninitialised",
        subject: root === RESULT ? null : { root: String(root), depth, path, at },
        strip: windows.get(item)?.read(changed) ?? null,
      };
    }
    return {
      total,
      rows: rows.map(({ keys, isOpen, item }) => ({
        keys,
        isOpen,
        value: item && valueOf(item, keys),
      })),
    };
  });
}

import * as v from "valibot";
import type { Binding } from "./binding";

const path = v.pipe(v.string(), v.maxLength(200));
const integer = v.pipe(v.number(), v.safeInteger());
const count = v.union([integer, path]);
const pair = v.strictTuple([integer, integer]);

const list = v.object({
  variable: path,
  items: v.optional(path),
  columns: v.optional(path),
  start: v.optional(path),
  end: v.optional(path),
  shift: v.optional(pair),
  next: v.optional(path),
});

/** Checks the form alone. What does not fit the program is found when the two meet. */
export const bindingSchema: v.GenericSchema<unknown, Binding> = v.object({
  rule: v.picklist([
    "rising-marks",
    "visit-once",
    "explicit-stack",
    "wavefront",
    "worklist",
    "carve",
  ]),
  grid: path,
  width: v.optional(count),
  size: v.optional(v.strictTuple([count, count])),
  origin: v.optional(integer),
  margin: v.optional(integer),
  wall: integer,
  open: integer,
  otherWalls: v.optional(v.array(integer)),
  visited: v.optional(path),
  row: v.optional(path),
  col: v.optional(path),
  entry: v.optional(path),
  exits: v.optional(v.union([path, v.array(pair)])),
  replacedExits: v.optional(v.array(pair)),
  search: path,
  cell: v.optional(v.union([path, v.strictTuple([path, path])])),
  trail: v.optional(list),
  test: v.optional(path),
  isGuarded: v.optional(v.boolean()),
  hasDiagonals: v.optional(v.boolean()),
  frontier: v.nullable(list),
  answer: v.variant("kind", [
    v.object({
      kind: v.literal("list"),
      list,
      save: v.optional(path),
      isExitFirst: v.optional(v.boolean()),
      width: v.optional(integer),
      isUnread: v.optional(v.boolean()),
    }),
    v.object({ kind: v.picklist(["frontier", "first-exit", "reached", "none"]) }),
  ]),
  isShortest: v.boolean(),
});

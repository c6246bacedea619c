import type { Binding } from "@mazestep/scene";
import * as v from "valibot";

const path = v.string();
const integer = v.pipe(v.number(), v.safeInteger());
const pair = v.strictTuple([integer, integer]);
const amount = v.union([integer, path]);

const list = v.object({
  variable: path,
  items: v.optional(path),
  columns: v.optional(path),
  start: v.optional(path),
  end: v.optional(path),
  shift: v.optional(pair),
  next: v.optional(v.string()),
});

const answer = v.variant("kind", [
  v.object({
    kind: v.literal("list"),
    list,
    save: v.optional(v.string()),
    isExitFirst: v.optional(v.boolean()),
  }),
  v.object({ kind: v.picklist(["frontier", "first-exit", "reached", "none"]) }),
]);

const RULES = [
  "rising-marks",
  "visit-once",
  "explicit-stack",
  "wavefront",
  "worklist",
  "carve",
] as const;

export const binding = v.object({
  rule: v.picklist(RULES),
  grid: path,
  width: v.optional(amount),
  size: v.optional(v.strictTuple([amount, amount])),
  origin: v.optional(integer),
  wall: integer,
  open: integer,
  otherWalls: v.optional(v.array(integer)),
  visited: v.optional(path),
  row: v.optional(path),
  col: v.optional(path),
  entry: v.optional(path),
  exits: v.optional(v.union([path, v.array(pair)])),
  search: v.string(),
  cell: v.optional(v.union([path, v.strictTuple([path, path])])),
  test: v.optional(v.string()),
  isGuarded: v.optional(v.boolean()),
  frontier: v.nullable(list),
  answer,
  isShortest: v.boolean(),
}) as v.GenericSchema<unknown, Binding>;

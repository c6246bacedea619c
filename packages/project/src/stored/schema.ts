// Format 2. What it accepts today it must accept in every later release: add optional fields only.
import { MAX_SIDE, MIN_GENERATED_SIDE } from "@mazestep/core";
import type { Edits } from "@mazestep/lessons";
import type { Marks, Position } from "@mazestep/debugger";
import { COMPARISONS } from "@mazestep/repair/plain";
import * as v from "valibot";
import { ENCODINGS } from "../work/encodings";
import {
  MAX_SEED,
  PARTNER_KINDS,
  type LessonChoice,
  type Partner,
  type Program,
  type Settings,
} from "../work/work";
import { assignment } from "./assignment";
import { binding } from "./binding";
import { maze } from "./maze";
import { side, stops, unit } from "./stops";

export const FORMAT = "mazestep";
export const VERSION = 2;

/** A stored lesson with this variant is the answer to an exercise. */
export const EXERCISE_VARIANT = "answer";

const MAX_INT = 2 ** 31 - 1;

type Schema<Value> = v.GenericSchema<unknown, Value>;

const integer = v.pipe(v.number(), v.safeInteger());
const between = (min: number, max: number = Number.MAX_SAFE_INTEGER): Schema<number> =>
  v.pipe(integer, v.minValue(min), v.maxValue(max));
const table = <Value>(value: Schema<Value>): Schema<Record<string, Value>> =>
  v.record(v.string(), value);

const encoding = v.picklist(ENCODINGS);
const file = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  text: v.string(),
  original: v.optional(v.object({ bytes: v.pipe(v.string(), v.base64()), encoding })),
  bug: v.optional(v.string()),
});

const program: Schema<Program> = v.object({
  name: v.string(),
  files: v.pipe(
    v.array(file),
    v.nonEmpty(),
    v.check((files) => new Set(files.map(({ name }) => name)).size === files.length),
  ),
});

const language = v.picklist(["c", "c++"]);

const partner: Schema<Partner> = v.object({
  kind: v.picklist(PARTNER_KINDS),
  name: v.optional(v.string()),
  files: v.pipe(v.array(v.pick(file, ["name", "text"])), v.nonEmpty()),
  language: v.optional(language),
  encoding: v.optional(encoding),
  follows: v.optional(v.string()),
} satisfies Record<keyof Partner, unknown>);

const cases = v.pipe(
  v.array(
    v.object({
      name: v.string(),
      input: v.string(),
      expected: v.string(),
      isHidden: v.optional(v.boolean()),
      needsRecursion: v.optional(v.boolean()),
    }),
  ),
  v.check((all) => new Set(all.map(({ name }) => name)).size === all.length),
);

const settings: Schema<Settings> = v.object({
  language: v.optional(language),
  encoding: v.optional(encoding),
  binding: v.optional(v.nullable(binding)),
  drawAs: v.optional(
    v.array(v.object({ kind: v.string(), of: v.string(), in: v.optional(v.string()) })),
  ),
  cases: v.optional(cases),
  comparison: v.optional(v.picklist(COMPARISONS)),
  assignment: v.optional(assignment),
  input: v.optional(v.string()),
  isInputClosed: v.optional(v.boolean()),
  hasWideSymbols: v.optional(v.boolean()),
  seed: v.optional(between(0, MAX_SEED)),
  args: v.optional(v.string()),
  maxSteps: v.optional(between(1, MAX_INT)),
} satisfies Record<keyof Settings, unknown>);

const position: Schema<Position> = v.object({
  move: between(0),
  tries: between(0),
  steps: integer,
  part: v.optional(between(0)),
  pin: v.optional(v.object({ run: integer, step: between(1), counts: v.string() })),
} satisfies Record<keyof Position, unknown>);

const marks: Schema<Marks> = v.object({
  breakpoints: v.array(
    v.object({
      file: v.string(),
      line: between(1),
      condition: v.string(),
      hit: v.nullable(between(1)),
    }),
  ),
  variant: v.optional(v.string()),
  guarded: v.array(
    v.object({
      root: v.string(),
      depth: between(0),
      path: v.array(v.union([v.string(), integer])),
      at: position,
    }),
  ),
  watches: v.array(v.string()),
  bookmarks: v.array(v.object({ position, name: v.string() })),
} satisfies Record<keyof Marks, unknown>);

const lines = v.array(v.string());
/** Every file of a lesson is stored, edited or not, because a later release may change its text. */
const sources: Schema<Edits> = table(
  v.pipe(
    v.array(v.union([v.object({ shared: lines }), v.object({ own: table(lines) })])),
    v.nonEmpty(),
  ),
);

const plotSide = between(MIN_GENERATED_SIDE, MAX_SIDE);

const sides = v.strictTuple([side, side]);

const choice: Schema<LessonChoice> = v.object({
  lesson: v.string(),
  variant: v.string(),
  maze: v.nullable(v.string()),
  plot: v.nullable(v.object({ rows: plotSide, cols: plotSide, seed: between(0, MAX_SEED) })),
  isComparing: v.boolean(),
  sides: v.nullable(sides),
});

const view = v.object({
  position,
  unit,
  /** By pane. */
  tabs: table(v.string()),
});

/** A link or a project file. `program` alone is enough to run it, whatever becomes of the lesson. */
export const snapshot = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  program,
  settings,
  marks,
  walkThrough: v.optional(stops),
  view,
  /** What is on show of a program that has a bug or a partner. */
  shown: v.optional(
    v.object({ variant: v.string(), isComparing: v.boolean(), sides: v.optional(sides) }),
  ),
  partner: v.optional(partner),
  lesson: v.optional(
    v.object({
      choice,
      binding: v.optional(binding),
      maze: v.nullable(maze),
      sources: table(sources),
    }),
  ),
});

/** What the browser keeps under one key of the user's work. */
export const draft = v.object({
  version: v.literal(VERSION),
  program: v.optional(program),
  partner: v.optional(partner),
  sources: v.optional(sources),
  settings: v.optional(settings),
  marks: v.optional(marks),
  walkThrough: v.optional(stops),
  mazes: v.optional(
    v.object({
      /** The drawn maze whose id is `own`, as long as it has no name. */
      own: v.nullable(maze),
      drawn: v.optional(table(v.object({ name: v.optional(v.string()), maze }))),
      headers: table(v.string()),
    }),
  ),
  copy: v.optional(
    v.object({
      choice,
      others: table(sources),
      name: v.optional(v.string()),
      number: v.optional(between(1)),
    }),
  ),
  place: v.optional(v.object({ choice, position })),
  unsent: v.optional(table(v.string())),
  isDeleted: v.optional(v.literal(true)),
});

/** What an entry of the browser's history adds to its address, so that a reload keeps the place. */
export const place = v.object({
  choice,
  view,
  isStage: v.optional(v.boolean()),
  /** The reader's changes to an embedded page, as a project file. They are edits or only marks. */
  changes: v.optional(v.object({ file: v.string(), hasEdits: v.boolean() })),
});

export type Snapshot = v.InferOutput<typeof snapshot>;
export type StoredDraft = v.InferOutput<typeof draft>;
export type StoredPlace = v.InferOutput<typeof place>;
export type StoredView = v.InferOutput<typeof view>;

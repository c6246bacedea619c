import type { Stop } from "@mazestep/lessons";
import * as v from "valibot";

/** A stop finds all its slides before it shows the first. */
const MAX_SLIDES = 100;

const ordinal = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SLIDES));
export const wording = v.union([v.string(), v.object({ en: v.string(), zh: v.string() })]);

export const side = v.object({ lesson: v.string(), variant: v.string(), isOriginal: v.boolean() });
export const unit = v.picklist(["line", "try", "move"]);

const lineAnchor = v.object({
  code: v.string(),
  file: v.optional(v.string()),
  line: v.optional(ordinal),
  isDeleted: v.optional(v.boolean()),
  call: v.optional(v.string()),
  nthCall: v.optional(ordinal),
  nthStep: v.optional(ordinal),
  isBefore: v.optional(v.boolean()),
});

/** A stored stop stays in its own project, and names no picture's event, which a release may change. */
export const stops: v.GenericSchema<unknown, readonly Stop[]> = v.array(
  v.object({
    at: v.union([v.picklist(["start", "end"]), lineAnchor]),
    title: v.optional(wording),
    text: wording,
    question: v.optional(wording),
    steps: v.optional(count),
    predictions: v.optional(count),
    variant: v.optional(v.string()),
    isComparing: v.optional(v.boolean()),
    sides: v.optional(v.strictTuple([side, side])),
    unit: v.optional(unit),
    maze: v.optional(v.string()),
    tabs: v.optional(v.record(v.string(), v.string())),
  } satisfies Record<Exclude<keyof Stop, "lesson">, unknown>),
);

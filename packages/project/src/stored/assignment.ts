import type { Assignment } from "@mazestep/lessons";
import type { Rules } from "@mazestep/repair";
import * as v from "valibot";
import { wording } from "./stops";

export const HINT_LIMITS = ["none", "mistake", "line", "change"] as const;

export const assignment: v.GenericSchema<unknown, Assignment> = v.object({
  task: wording,
  advice: v.optional(wording),
  function: v.optional(v.string()),
  rules: v.object({
    forbidsLeaks: v.optional(v.boolean()),
    recursesIn: v.optional(v.string()),
  } satisfies Record<keyof Rules, unknown>),
  hints: v.picklist(HINT_LIMITS),
  start: v.optional(
    v.variant("kind", [
      v.object({ kind: v.literal("blank"), given: v.array(v.string()) }),
      v.object({ kind: v.literal("bug") }),
    ]),
  ),
  student: v.optional(v.string()),
} satisfies Record<keyof Assignment, unknown>);

// Brings a file or a draft of format 1 to format 2, before it is checked.
import * as v from "valibot";

const holder = v.looseObject({ binding: v.looseObject({}) });

const formerly = v.looseObject({
  version: v.optional(v.literal(1)),
  settings: v.optional(v.unknown()),
  lesson: v.optional(v.unknown()),
});

/** Format 1 knew only the maze, and stored its binding with no kind. */
function withKind(part: unknown): unknown {
  return v.is(holder, part) ? { ...part, binding: { kind: "maze", data: part.binding } } : part;
}

/**
 * Anything else comes back as it is. A draft of format 1 has no `version`. Positions need no change
 * here: one with no `pin` is read as format 1 meant it, which only the run can tell.
 */
export function migrated(json: unknown): unknown {
  if (!v.is(formerly, json)) return json;
  return { ...json, version: 2, settings: withKind(json.settings), lesson: withKind(json.lesson) };
}

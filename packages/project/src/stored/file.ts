import * as v from "valibot";
import { stringify } from "./maze";
import { migrated } from "./migration";
import { FORMAT, snapshot, VERSION, type Snapshot } from "./schema";

export const EXTENSION = ".mazestep";

/** Room for the largest program as JSON, beside a lesson's second copy of it. */
export const MAX_MEGABYTES = 32;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

/** A key in a field's path may be the user's own text, of any length. */
const MAX_FIELD_LENGTH = 80;

/** Why a file or a link cannot be opened. */
export type Refusal =
  | { readonly refusal: "damaged" | "too-large" | "newer" }
  | { readonly refusal: "cut-off"; readonly line: number }
  /** `detail` is the message of `JSON.parse`. */
  | { readonly refusal: "syntax"; readonly detail: string }
  /** `field` is a path, such as `program.files.0.name`. */
  | { readonly refusal: "field"; readonly field: string };

export const DAMAGED: Refusal = { refusal: "damaged" };

const label = v.object({ format: v.literal(FORMAT), version: v.number() });

/** Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const writeFile = (stored: Snapshot): string => `${stringify(stored, 1)}\n`;

export function readFile(text: string): Snapshot | Refusal {
  if (!text.includes(`"${FORMAT}"`)) return DAMAGED;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    // In a whole file, the last brace stands at the start of a line, or at least at the very end.
    return text.includes("\n}") || text.trimEnd().endsWith("}")
      ? { refusal: "syntax", detail: (error as SyntaxError).message }
      : { refusal: "cut-off", line: text.split("\n").length };
  }
  if (v.is(label, json) && json.version > VERSION) return { refusal: "newer" };
  const result = v.safeParse(snapshot, migrated(json), { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0])?.slice(0, MAX_FIELD_LENGTH);
  return field && field !== "format" ? { refusal: "field", field } : DAMAGED;
}

import { visit } from "jsonc-parser";
import * as v from "valibot";
import { parseJson } from "./file";
import { FORMAT, snapshot } from "./schema";

/** Lines and columns count from 1. A field is a path, such as `program.files.0.name`. */
export type Damage =
  | { readonly kind: "cut-off" | "syntax"; readonly line: number; readonly column: number }
  | { readonly kind: "field"; readonly field: string };

/** A key in the path may be the user's own text, of any length. */
const MAX_FIELD_LENGTH = 80;

/** Where a project file is damaged. Null if it is sound, or no project file at all. */
export function damageIn(text: string): Damage | null {
  if (!text.includes(`"${FORMAT}"`)) return null;
  const json = parseJson(text);
  if (json === undefined) return syntaxErrorIn(text);
  const { issues } = v.safeParse(snapshot, json, { abortEarly: true });
  const field = issues && v.getDotPath(issues[0]);
  if (!field || field === "format") return null;
  return { kind: "field", field: field.slice(0, MAX_FIELD_LENGTH) };
}

/** Each browser's `JSON.parse` words the place differently, and Safari's gives none. */
function syntaxErrorIn(text: string): Damage | null {
  let first: Damage | null = null;
  function onError(_code: number, at: number, length: number, line: number, column: number): void {
    // The closing brace alone stands at the start of a line.
    const isCutOff = at + length >= text.trimEnd().length && !text.includes("\n}");
    first = { kind: isCutOff ? "cut-off" : "syntax", line: line + 1, column: column + 1 };
    throw new SyntaxError("The first error is enough");
  }
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Brackets that nest too deep for the stack end here too, with no place.
  }
  return first;
}

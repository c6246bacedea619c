import * as v from "valibot";
import { withBareBinding } from "./binding";
import { stringify } from "./maze";
import { FORMAT, snapshot, VERSION, type Snapshot } from "./schema";

export const EXTENSION = ".mazestep";

/** Room for the largest program as JSON, beside a lesson's second copy of it. */
export const MAX_MEGABYTES = 32;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

export type Refusal = "damaged" | "too-large" | "newer";

const label = v.object({ format: v.literal(FORMAT), version: v.number() });

/** Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function jsonOf(stored: Snapshot, indent?: number): string {
  const [settings, lesson] = [stored.settings, stored.lesson].map(withBareBinding);
  return stringify({ ...stored, settings, lesson }, indent);
}

export const writeFile = (stored: Snapshot): string => `${jsonOf(stored, 1)}\n`;

export function readFile(text: string): Snapshot | Refusal {
  const json = parseJson(text);
  if (v.is(label, json) && json.version > VERSION) return "newer";
  const result = v.safeParse(snapshot, json, { abortEarly: true });
  return result.success ? result.output : "damaged";
}

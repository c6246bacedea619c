import { EXTENSION, MAX_BYTES, readFile, type Refusal } from "../stored/file";
import { readLink } from "../stored/link";
import { EXERCISE_VARIANT, FORMAT, type Snapshot } from "../stored/schema";
import { asciiIn, type Entry } from "./entries";
import { CannotRead, tooLarge } from "./problem";
import { MAX_FILES } from "./limits";

/** What a note, a browser's shortcut or a course system's text box is saved as. */
const NOTE = /(?:\.(?:txt|md|url|webloc|html?|json)|(?:^|\/)[^./]*)$/i;
/** Mail breaks a long link into lines, and a reply quotes each. */
const LINK = /[#&;]link=(\d+\.[\w-]*(?:[ \t]*\r?\n[> \t]*[\w-]+)*)/;
/** The words of a greeting below a link look like more of it. */
const GREETING_LINES = 4;

export const isProjectFile = ({ path }: Entry): boolean => path.toLowerCase().endsWith(EXTENSION);

function linkIn(text: string): Snapshot | Refusal | null {
  const lines = LINK.exec(text)?.[1].split(/\n[> \t]*/);
  if (!lines) return null;
  let read = readLink(lines.join(""));
  for (let dropped = 0; "refusal" in read && dropped < GREETING_LINES; dropped++) {
    lines.pop();
    if (lines.length > 0) read = readLink(lines.join(""));
  }
  return read;
}

async function snapshotIn(entry: Entry): Promise<Snapshot | null> {
  const isProject = isProjectFile(entry);
  if (!isProject && entry.size > MAX_BYTES) return null;
  const text = await asciiIn(entry);
  const isJson = text.trimStart().startsWith("{") && text.includes(`"${FORMAT}"`);
  const read = isProject || isJson ? readFile(text) : linkIn(text);
  if (!read || !("refusal" in read)) return read;
  if (read.refusal === "too-large") throw tooLarge(entry.path, MAX_BYTES);
  const reason = read.refusal === "newer" ? "newer" : "damaged";
  throw new CannotRead({ reason, file: entry.path });
}

/** The one project among the files, as a project file or else as a link. Null if there is none. */
export async function snapshotAmong(
  entries: readonly Entry[],
): Promise<{ snapshot: Snapshot; path: string } | null> {
  const projects = entries.filter(isProjectFile);
  const notes = entries.filter(({ path }) => entries.length === 1 || NOTE.test(path));
  let found: { snapshot: Snapshot; path: string } | null = null;
  for (const entry of projects.length > 0 ? projects : notes.slice(0, MAX_FILES)) {
    const snapshot = await snapshotIn(entry);
    // An exercise is judged by its picture. A mark from its output would mean nothing.
    if (snapshot?.lesson?.choice.variant === EXERCISE_VARIANT)
      throw new CannotRead({ reason: "exercise", file: entry.path });
    if (snapshot && found) throw new CannotRead({ reason: "several-projects", file: entry.path });
    if (snapshot) found = { snapshot, path: entry.path };
  }
  return found;
}

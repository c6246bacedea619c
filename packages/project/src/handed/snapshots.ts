import { EXTENSION, readFile, type Refusal } from "../stored/file";
import { readLink } from "../stored/link";
import { FORMAT, type Snapshot } from "../stored/schema";
import { decode } from "../work/encodings";
import { textIn, type Entry, type Unreadable } from "./entries";

/** What a note, a browser's shortcut or a course system's text box is saved as. */
const NOTE = /(?:\.(?:txt|md|url|webloc|html?|json)|(?:^|\/)[^./]*)$/i;
/** Mail breaks a long link into lines, and a reply quotes each. */
const LINK = /[#&;]link=(\d+\.[\w-]*(?:[ \t]*\r?\n[> \t]*[\w-]+)*)/;
/** The words of a greeting below a link look like more of it. */
const GREETING_LINES = 4;

const isProjectFile = ({ path }: Entry): boolean => path.toLowerCase().endsWith(EXTENSION);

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

function snapshotIn(entry: Entry): Snapshot | Unreadable | null {
  const isProject = isProjectFile(entry);
  // A link is ASCII, whatever the words around it are saved in.
  const text = textIn(entry, (bytes) => decode(bytes, "UTF-8") ?? decode(bytes, "Windows-1252"));
  if (typeof text !== "string") return isProject ? text : null;
  const isJson = text.trimStart().startsWith("{") && text.includes(`"${FORMAT}"`);
  const read = isProject || isJson ? readFile(text) : linkIn(text);
  if (!read || !("refusal" in read)) return read;
  const { refusal } = read;
  const reason = refusal === "newer" || refusal === "too-large" ? refusal : "damaged";
  return { reason, file: entry.path };
}

/** The one project among the files, as a project file or else as a link. Null if there is none. */
export function snapshotAmong(entries: readonly Entry[]): Snapshot | Unreadable | null {
  const projects = entries.filter(isProjectFile);
  const notes = entries.filter(({ path }) => entries.length === 1 || NOTE.test(path));
  let found: Snapshot | Unreadable | null = null;
  for (const entry of projects.length > 0 ? projects : notes) {
    const read = snapshotIn(entry);
    if (read && found) return { reason: "several-projects", file: entry.path };
    found ??= read;
  }
  return found;
}

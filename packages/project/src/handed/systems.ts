// How each course system names one student's work. Each function says whose an entry is.
import { isHeader, isSource, belongsToProgram, stemOf } from "../work/file-names";
import { SAVED_AGAIN } from "./copies";
import { groupBy } from "../work/group-by";
import type { Entry } from "./entries";
import type { Person } from "./student";

export interface Owned {
  /** Equal for all the entries of one student. */
  readonly owner: string;
  readonly person: Person;
  /** Equal for the entries that were sent together. */
  readonly attempt: string;
  /** With the path that the student gave it. */
  readonly entry: Entry;
  readonly isFromCanvas?: boolean;
}

/** `Full Name_12345_assignsubmission_file`, as a folder or as the start of a file's name. */
const MOODLE = /^(.*?\/)??([^/]*?)_(\d+)_assignsubmission_[a-z]+_?\/?(.*)$/s;

export function fromMoodle(entry: Entry): Owned | null {
  if (!entry.path.includes("_assignsubmission_")) return null;
  const [, folder = "", name, id, path] = MOODLE.exec(entry.path) ?? [];
  if (!id) return null;
  // A student's folder may have been zipped by itself.
  const own = path.startsWith(".") ? name + path : path || "/";
  const person = { name: name || id, id };
  return { owner: `moodle ${id}`, person, attempt: folder + name, entry: { ...entry, path: own } };
}

/** `lastfirst_LATE_USERID_FILEID_main.c`. What is typed into Canvas itself has no FILEID. */
const CANVAS = /^([^/]*?)_(LATE_)?(\d+)_(?:(\d+)_([^/]+)|((?:text|link)\.html))$/is;

export function fromCanvas(entry: Entry): Owned | null {
  const [, name, late, id, fileId, file, typed] = CANVAS.exec(entry.path) ?? [];
  if (!id) return null;
  return {
    owner: `canvas ${name} ${id}`,
    person: { name: name || id, id, isLate: late !== undefined },
    attempt: "",
    // Canvas counts its files up, so the id tells which came last.
    entry: { ...entry, path: file ?? typed, sentAs: entry.path, modified: Number(fileId ?? 0) },
    isFromCanvas: true,
  };
}

/**
 * The entries that Canvas named. `lab_3_2024001_ada.c` looks like one, but a class that names its
 * files so has the same first word in all of them.
 */
export function canvasAmong(entries: readonly Entry[], hasSeveralMains: boolean): Owned[] {
  const owned = entries.flatMap((entry) => fromCanvas(entry) ?? []);
  const names = new Set(owned.map(({ person }) => person.name));
  return names.size > 1 || !hasSeveralMains ? owned : [];
}

export const topOf = ({ path }: Entry): string => /^[^/]*\/?/.exec(path)?.[0] ?? "";

/** `ASSIGNMENT-`, where GitHub Classroom has put that before each user's name. */
function assignmentOf([first = "", ...others]: readonly string[]): string {
  let shared = others.length > 0 ? first : "";
  for (const other of others) while (!other.startsWith(shared)) shared = shared.slice(0, -1);
  return shared.slice(0, shared.lastIndexOf("-") + 1);
}

/** A file, a folder or a zip is named after its student, and a repository after the assignment too. */
export function byName(entries: readonly Entry[], repositories: ReadonlySet<string>): Owned[] {
  const tops = groupBy(entries, topOf);
  const assignment = assignmentOf([...tops.keys()].filter((top) => repositories.has(top)));
  function nameOf(top: string): string {
    if (!top.endsWith("/")) return stemOf(top).replace(/\.tar$/i, "");
    return top.slice(top.startsWith(assignment) ? assignment.length : 0, -1) || top;
  }
  // `ada (1)` is a copy only beside `ada`. Else the number may be all that tells students apart.
  const names = new Set([...tops.keys()].map(nameOf));
  const units = new Map(
    [...tops.keys()]
      .filter((top) => isSource(top) && !isHeader(top))
      .map((top) => [stemOf(top), top]),
  );
  return [...tops].flatMap(([top, inside]) => {
    const plain = nameOf(top).replace(SAVED_AGAIN, "");
    const name = names.has(plain) ? plain : nameOf(top);
    // `ada.h` and `ada.txt` go with `ada.c`.
    const isBeside = isHeader(top) || (belongsToProgram(top) && !isSource(top));
    const attempt = (isBeside && units.get(stemOf(top))) || top.replace(/\/$/, "");
    const start = top.endsWith("/") ? top.length : 0;
    return inside.map((entry) => ({
      owner: `name ${name}`,
      person: { name },
      attempt,
      entry: { ...entry, path: entry.path.slice(start) || "/" },
    }));
  });
}

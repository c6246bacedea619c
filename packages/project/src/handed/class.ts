import { definesMain } from "../assignment/functions";
import { belongsToProgram, isGenerated, isSource } from "../work/file-names";
import { sourcesAmong } from "./copies";
import { groupBy } from "../work/group-by";
import { folderAt, isFolder, isZip, type Entry } from "./entries";
import { CannotRead, orProblem, type Unreadable } from "./problem";
import { MAX_ENTRIES, MAX_STUDENTS, MAX_ZIP_DEPTH } from "./limits";
import { studentWith, type Student } from "./student";
import { byName, canvasAmong, fromCanvas, fromMoodle, topOf, type Owned } from "./systems";
import { entriesIn } from "./zip";

const BESIDE_A_PROGRAM = /(?:^|\/)(?:readme[^/]*|makefile)$/i;

const inOrder = new Intl.Collator("zh", { numeric: true }).compare;

/** A garbled name may even hold a backslash, so it cannot tell whose a file is. */
function wellNamed(entries: readonly Entry[]): readonly Entry[] {
  const unsure = entries.find(({ isNameUnsure }) => isNameUnsure);
  if (unsure) throw new CannotRead({ reason: "name-encoding", file: unsure.path });
  return entries;
}

/** Leaves out the files that tools made. Their folder stays, since it may be all that a student has. */
function withoutGenerated(entries: readonly Entry[]): Entry[] {
  return entries.flatMap((entry) => {
    // macOS writes an accent apart from its letter.
    const path = entry.path.normalize();
    const parts = path.split("/");
    const first = parts.findIndex(isGenerated);
    if (first < 0) return [{ ...entry, path }];
    const kept = parts.slice(0, first + (parts[first] === ".git" ? 1 : 0));
    return first === 0 ? [] : [folderAt(`${kept.join("/")}/`)];
  });
}

async function hasSeveralMains(entries: readonly Entry[]): Promise<boolean> {
  let mains = 0;
  for await (const text of sourcesAmong(entries)) if (definesMain(text) && ++mains > 1) return true;
  return false;
}

/** Whether the entries are one program. A file that could be another student's makes them a class. */
async function isOneStudents(entries: readonly Entry[]): Promise<boolean> {
  const isPart = (entry: Entry): boolean =>
    isFolder(entry) || belongsToProgram(entry.path) || BESIDE_A_PROGRAM.test(entry.path);
  return (
    entries.some(({ path }) => isSource(path) && !path.includes("/")) &&
    entries.every((entry) => isPart(entry) && !fromMoodle(entry) && !fromCanvas(entry)) &&
    !(await hasSeveralMains(entries))
  );
}

/** The entries, from the level at which the students are: inside any lone folder or zip. */
async function unwrapped(
  entries: readonly Entry[],
  codePage?: string,
  zips: number = 0,
): Promise<readonly Entry[]> {
  const tops = new Set(entries.map(topOf));
  const [top] = tops;
  if (tops.size !== 1 || fromMoodle(folderAt(top)) || fromCanvas(entries[0])) return entries;
  const isZipped = isZip(folderAt(top)) && zips < MAX_ZIP_DEPTH;
  const inside = withoutGenerated(
    isZipped
      ? wellNamed(await entriesIn(entries[0], MAX_ENTRIES, codePage))
      : entries.flatMap((entry) =>
          entry.path === top ? [] : { ...entry, path: entry.path.slice(top.length) },
        ),
  );
  if (inside.length === 0 ? !isZipped : await isOneStudents(inside)) return entries;
  return unwrapped(inside, codePage, zips + Number(isZipped));
}

async function ownersOf(entries: readonly Entry[]): Promise<Owned[]> {
  const moodle = entries.map(fromMoodle);
  const claimed = entries.filter((_, index) => moodle[index]);
  const wrappers = new Set(claimed.map(topOf));
  const rest = entries.filter(
    (entry, index) => !moodle[index] && !(isFolder(entry) && wrappers.has(topOf(entry))),
  );
  const canvas = canvasAmong(rest, await hasSeveralMains(rest));
  const sent = new Set(canvas.map(({ entry }) => entry.sentAs));
  const repositories = rest.filter(({ path }) => /^[^/]+\/\.git\/$/.test(path)).map(topOf);
  const mailed = rest.filter(({ path }) => !sent.has(path));
  return [
    ...moodle.flatMap((each) => each ?? []),
    ...canvas,
    ...byName(mailed, new Set(repositories)),
  ];
}

async function studentsIn(given: readonly Entry[], codePage?: string): Promise<Student[]> {
  if (given.length > MAX_ENTRIES)
    throw new CannotRead({ reason: "too-many", file: "", limit: MAX_ENTRIES });
  const entries = await unwrapped(withoutGenerated(wellNamed(given)), codePage);
  const owners = groupBy(await ownersOf(entries), ({ owner }) => owner);
  if (owners.size === 0) throw new CannotRead({ reason: "no-students", file: "" });
  if (owners.size > MAX_STUDENTS)
    throw new CannotRead({ reason: "too-many-students", file: "", limit: MAX_STUDENTS });
  const namesakes = groupBy(owners.values(), ([{ person }]) => person.name);
  return [...owners.values()]
    .map((owned) => {
      const { name, id } = owned[0].person;
      const isShared = id !== undefined && namesakes.get(name)?.length !== 1;
      const isLate = owned.some(({ person }) => person.isLate) || undefined;
      const attempts = [...groupBy(owned, ({ attempt }) => attempt)].map(([path, sent]) => ({
        path,
        entries: sent.map(({ entry }) => entry),
        isFromCanvas: sent[0].isFromCanvas,
      }));
      return studentWith({ name: isShared ? `${name} (${id})` : name, id, isLate }, attempts);
    })
    .sort((a, b) => inOrder(a.person.name, b.person.name));
}

/**
 * Splits a course system's export into students, by name. Every file in it belongs to one of them.
 * `codePage` is what its zip's names are in, if they are not Unicode.
 */
export function readClass(
  entries: readonly Entry[],
  codePage?: string,
): Promise<Student[] | Unreadable> {
  return orProblem(studentsIn(entries, codePage));
}

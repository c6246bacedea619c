import { statSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { asText } from "@mazestep/messages";
import { isSource } from "@mazestep/project";
import { CODE_PAGES, readCases, readClass, studentWith } from "@mazestep/project/handed";
import type { CaseSet, Decoder, Student, Submission, Unreadable } from "@mazestep/project/handed";
import type { Unpaired } from "@mazestep/repair";
import { ENCODING_ADVICE } from "../options/text-file";
import { readSources } from "../run/sources";
import { UsageError } from "../usage-error";
import { hinter } from "../voice";
import { entriesAt, refused } from "./entries";

/** Of the files that make no case. A folder with no outputs at all has hundreds. */
const SHOWN_PROBLEMS = 10;

const ADVICE: Partial<Record<string, string>> = {
  encoding: ENCODING_ADVICE,
  "name-encoding": `For a zip, give --names with one of ${CODE_PAGES.join(", ")}. In a folder, rename them.`,
};

export function explain(problem: Unreadable | Unpaired): string {
  const sentence = asText(hinter.unreadable(problem));
  return [sentence, ADVICE[problem.reason] ?? []].flat().join(" ");
}

export async function casesAt(path: string, decoder: Decoder): Promise<CaseSet> {
  const read = await readCases(entriesAt(path), decoder);
  if ("cases" in read) return read;
  const shown = read.problems.slice(0, SHOWN_PROBLEMS).map(explain);
  const more = read.problems.length - shown.length;
  if (more > 0) shown.push(`There are ${more} more such files.`);
  throw new UsageError(`${path}: ${shown.join(" ")}`);
}

export async function classAt(path: string, codePage?: string): Promise<Student[]> {
  const read = await readClass(entriesAt(path), codePage);
  if ("reason" in read) throw new UsageError(`${path}: ${explain(read)}`);
  return read;
}

/** Each is named by the last part of its path, unless two share that. */
export function studentsAt(paths: readonly string[]): Student[] {
  const names = paths.map((path) => basename(resolve(path)));
  const areDistinct = new Set(names).size === names.length;
  return paths.map((path, index) => studentAt(path, areDistinct ? names[index] : path));
}

/** One student's files never stop the marking of the rest. */
function studentAt(path: string, name: string): Student {
  const person = { name };
  return {
    person,
    async read(decoder) {
      try {
        const { encoding } = decoder;
        const isLoneSource = isSource(path) && statSync(path, { throwIfNoEntry: false })?.isFile();
        if (isLoneSource) return { work: { files: sourcesFrom(path, encoding), encoding } };
        return await studentWith(person, [{ path, entries: entriesAt(path) }]).read(decoder);
      } catch (error) {
        return { work: refused(error, path).problem };
      }
    },
  };
}

/** The source and what it includes, named from its own folder. */
function sourcesFrom(path: string, encoding: string): Submission["files"] {
  return readSources([path], encoding).map(({ name, text }) => ({
    name: relative(dirname(path), name).replaceAll(sep, "/"),
    text,
  }));
}

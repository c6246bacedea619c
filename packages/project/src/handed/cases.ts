import type { Runnable, SourceFile } from "@mazestep/debugger";
import type { Case, Comparison, Exam, Rules, Unpaired } from "@mazestep/repair";
import { isCaseFile, pairCases } from "@mazestep/repair/plain";
import { startingCode } from "../assignment/starting-code";
import type { Snapshot } from "../stored/schema";
import { isSource } from "../work/file-names";
import { isHandMade, opened, sharedFolderLength, textIn } from "./entries";
import type { Decode, Entry, Unreadable } from "./entries";
import { snapshotAmong } from "./snapshots";
import type { Submission } from "./submission";

export interface CaseSet {
  /** Never empty. */
  readonly cases: readonly Case[];
  /** Only a project says how to compare. */
  readonly comparison?: Comparison;
  readonly rules?: Rules;
  /** Of a teacher's copy. The expected outputs are what it prints, so solve the cases with it first. */
  readonly solution?: Runnable;
  /** What an assignment gives every student's program. */
  readonly given?: Pick<Runnable, "files" | "seed" | "args">;
}

const HEADER = /\.h\w*$/i;
const NO_CASES: Unreadable = { reason: "no-cases", file: "" };

const isCase = ({ path }: Entry): boolean => isCaseFile(path);

function casesOfProject(entries: readonly Entry[]): ReturnType<typeof readCases> {
  const snapshot = snapshotAmong(entries);
  if (snapshot && "reason" in snapshot) return { problems: [snapshot] };
  return (snapshot && caseSetOf(snapshot)) ?? { problems: [NO_CASES] };
}

/** Null if the project has no cases. */
export function caseSetOf({
  program,
  settings,
}: Pick<Snapshot, "program" | "settings">): CaseSet | null {
  const { cases = [], comparison, assignment, language, encoding, seed, args } = settings;
  if (cases.length === 0) return null;
  if (!assignment) return { cases, comparison };
  const { rules, start } = assignment;
  const files = program.files.map(({ name, text }) => ({ name, text }));
  const given = { files: start ? startingCode(program.files, start) : files, seed, args };
  const solution = start && { files, language, encoding, seed, args };
  return { cases, comparison, rules, solution, given };
}

/**
 * One student's work, to be checked. The assignment's data files take the place of the student's,
 * and its headers stand in for those that were not handed in.
 */
export function examOf(set: CaseSet, submission: Submission, maxSteps?: number): Exam {
  const { cases, comparison, rules, given: { files: given = [], seed, args } = {} } = set;
  const { files: own, language, encoding } = submission;
  const headers = given.filter(({ name }) => HEADER.test(name));
  const data = given.filter(({ name }) => !isSource(name));
  const missing = headers.filter(({ name }) => !own.some((file) => file.name === name));
  const files = [
    ...new Map([...own, ...missing, ...data].map((file) => [file.name, file])).values(),
  ];
  return { project: { files, language, encoding, seed, args, maxSteps }, cases, comparison, rules };
}

/** From a folder or a zip of `.in` and `.out` files, or from a project. It fails with every cause. */
export function readCases(
  all: readonly Entry[],
  decode: Decode,
): CaseSet | { readonly problems: readonly (Unreadable | Unpaired)[] } {
  const entries = all.some(isCase) ? all.filter(isHandMade) : opened(all);
  if ("reason" in entries) return { problems: [entries] };
  const wanted = entries.filter(isCase);
  if (wanted.length === 0) return casesOfProject(entries);

  const files: SourceFile[] = [];
  const unreadable: Unreadable[] = [];
  const start = all.some(isCase) ? 0 : sharedFolderLength(wanted);
  for (const entry of wanted) {
    const text = textIn(entry, decode);
    if (typeof text === "string") files.push({ name: entry.path.slice(start), text });
    else unreadable.push(text);
  }
  if (unreadable.length > 0) return { problems: unreadable };
  const { cases, unpaired } = pairCases(files);
  return unpaired.length > 0 ? { problems: unpaired } : { cases };
}

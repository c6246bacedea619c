import type { Runnable, SourceFile } from "@mazestep/debugger";
import type { Case, Comparison, Exam, Rules, Unpaired } from "@mazestep/repair";
import { isCaseFile, pairCases } from "@mazestep/repair/plain";
import { startingCode } from "../assignment/starting-code";
import type { Snapshot } from "../stored/schema";
import { isHeader, isSource } from "../work/file-names";
import { baseNameOf, CannotRead, inFirstEncoding, isFolder, isHandMade, isZip } from "./entries";
import { orProblem, sharedFolderLength, textIn } from "./entries";
import type { Decoder, Entry, Unreadable } from "./entries";
import { snapshotAmong } from "./snapshots";
import type { Submission } from "./submission";
import { Unpacking } from "./unpacking";

export interface CaseSet {
  /** Never empty. */
  readonly cases: readonly Case[];
  /** Only a project says how to compare. */
  readonly comparison?: Comparison;
  readonly rules?: Rules;
  /** Left out, a case has the usual limit. */
  readonly maxSteps?: number;
  /** Of a teacher's copy. The expected outputs are what it prints, so solve the cases with it first. */
  readonly solution?: Runnable;
  /** What an assignment gives every student's program. */
  readonly given?: Pick<Runnable, "files" | "seed" | "args">;
}

const isCase = ({ path }: Entry): boolean => isCaseFile(path);

/** Null if the project has no cases. */
export function caseSetOf({
  program,
  settings,
}: Pick<Snapshot, "program" | "settings">): CaseSet | null {
  const { cases = [], comparison, assignment, language, encoding, seed, args, maxSteps } = settings;
  if (cases.length === 0) return null;
  const { rules, start } = assignment ?? {};
  const files = program.files.map(({ name, text }) => ({ name, text }));
  const data = files.filter(({ name }) => !isSource(name));
  if (!assignment) return { cases, comparison, maxSteps, given: { files: data, seed, args } };
  const given = { files: start ? startingCode(program.files, start) : files, seed, args };
  const solution = start && { files, language, encoding, seed, args };
  return { cases, comparison, rules, maxSteps, solution, given };
}

/**
 * One student's work, to be checked. The assignment's data files take the place of the student's,
 * and its headers stand in for those that were not handed in.
 */
export function examOf(set: CaseSet, submission: Submission): Exam {
  const { cases, comparison, rules, maxSteps, given: { files: given = [], seed, args } = {} } = set;
  const { files: own, language, encoding } = submission;
  const headers = given.filter(({ name }) => isHeader(name));
  const data = given.filter(({ name }) => !isSource(name));
  const missing = headers.filter(
    ({ name }) => !own.some((file) => baseNameOf(file.name) === baseNameOf(name)),
  );
  const files = [
    ...new Map([...own, ...missing, ...data].map((file) => [file.name, file])).values(),
  ];
  const project = { files, language, encoding, seed, args, maxSteps };
  return { project, cases, comparison, rules };
}

interface Problems {
  readonly problems: readonly (Unreadable | Unpaired)[];
}

async function casesIn(all: readonly Entry[], decoder: Decoder): Promise<CaseSet | Problems> {
  const loose = all.filter((entry) => isHandMade(entry) && !isFolder(entry));
  const isZipped = !loose.some(isCase) && loose.some(isZip);
  const entries = isZipped ? await new Unpacking().opened(loose) : loose;
  const wanted = entries.filter(isCase);
  if (wanted.length === 0) {
    const found = await snapshotAmong(entries);
    const set = found && caseSetOf(found.snapshot);
    if (!set) throw new CannotRead({ reason: "no-cases", file: "" });
    return set;
  }
  const files: SourceFile[] = [];
  const start = isZipped ? sharedFolderLength(wanted) : 0;
  for (const entry of wanted)
    files.push({ name: entry.path.slice(start), text: await textIn(entry, decoder) });
  const { cases, unpaired } = pairCases(files);
  return unpaired.length > 0 ? { problems: unpaired } : { cases };
}

/** From a folder or a zip of `.in` and `.out` files, or from a project. */
export async function readCases(
  entries: readonly Entry[],
  decoders: readonly Decoder[],
): Promise<CaseSet | Problems> {
  const read = await orProblem(inFirstEncoding(decoders, (decoder) => casesIn(entries, decoder)));
  return "reason" in read ? { problems: [read] } : read;
}

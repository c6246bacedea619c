import type { SourceFile } from "@mazestep/debugger";
import type { Unpaired } from "@mazestep/repair";
import { isCaseFile, pairCases } from "@mazestep/repair/plain";
import { caseSetOf, type CaseSet } from "./case-set";
import { isFolder, isUsersOwn, isZip, sharedFolderLength, textIn } from "./entries";
import type { Decoder, Entry } from "./entries";
import { CannotRead, orProblem, type Unreadable } from "./problem";
import { snapshotAmong } from "./snapshots";
import { Unpacking } from "./unpacking";

const isCase = ({ path }: Entry): boolean => isCaseFile(path);

interface Problems {
  readonly problems: readonly (Unreadable | Unpaired)[];
}

async function casesIn(all: readonly Entry[], decoder: Decoder): Promise<CaseSet | Problems> {
  const loose = all.filter((entry) => isUsersOwn(entry) && !isFolder(entry));
  const isZipped = !loose.some(isCase) && loose.some(isZip);
  const entries = isZipped ? await new Unpacking(decoder).opened(loose) : loose;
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
  decoder: Decoder,
): Promise<CaseSet | Problems> {
  const read = await orProblem(casesIn(entries, decoder));
  return "reason" in read ? { problems: [read] } : read;
}

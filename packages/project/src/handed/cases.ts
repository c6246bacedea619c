import type { SourceFile } from "@mazestep/debugger";
import type { Case, Comparison, Unpaired } from "@mazestep/repair";
import { isCaseFile, pairCases } from "@mazestep/repair/plain";
import { isHandMade, opened, sharedFolderLength, textIn } from "./entries";
import type { Decode, Entry, Unreadable } from "./entries";
import { snapshotAmong } from "./snapshots";

export interface CaseSet {
  /** Never empty. */
  readonly cases: readonly Case[];
  /** Only a project says how to compare. */
  readonly comparison?: Comparison;
}

const NO_CASES: Unreadable = { reason: "no-cases", file: "" };

const isCase = ({ path }: Entry): boolean => isCaseFile(path);

function casesOfProject(entries: readonly Entry[]): ReturnType<typeof readCases> {
  const snapshot = snapshotAmong(entries);
  if (snapshot && "reason" in snapshot) return { problems: [snapshot] };
  const { cases = [], comparison } = snapshot?.settings ?? {};
  return cases.length > 0 ? { cases, comparison } : { problems: [NO_CASES] };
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

import { CATALOGUE } from "@mazestep/lessons";
import {
  MAX_BYTES,
  MAX_MEGABYTES,
  newId,
  newProgramKey,
  readFile,
  readLink,
  stemOf,
  unpack,
} from "@mazestep/project";
import type { Copy, Draft, Snapshot } from "@mazestep/project";
import { fetchLacking } from "../view/late-lessons";
import { useNotices, type Notice } from "../view/notices";
import { nameForCopy } from "../programs/names";
import { usePrograms } from "../programs/store";
import { useWork } from "../project/work-store";
import { useProject } from "../project/store";
import { useDrafts } from "../drafts/store";
import { restoreView } from "../sharing/view";

function refuse(why: string, values: Notice["values"] = {}): void {
  useNotices().show("opening", {
    key: `sharing.${why}`,
    values: { ...values, megabytes: MAX_MEGABYTES },
    isProblem: true,
  });
}

export function openCopy(
  copy: Copy,
  draft: Draft,
  keep: (key: string, draft: Draft) => void,
  fileName?: string,
): void {
  const [project, work] = [useProject(), useWork()];
  const { lesson } = copy.choice;
  const key = `${lesson}/${newId()}`;
  const name = nameForCopy(work.runnable.copies, lesson, fileName);
  keep(key, { ...draft, copies: { ...copy, ...name } });
  project.chooseCopy(key);
}

/** Opens it under a new key, so that nothing of the user's is touched. A file gives its name. */
export function openSnapshot(snapshot: Snapshot, how: "put" | "borrow", fileName?: string): void {
  const project = useProject();
  const keep = how === "put" ? project.put : useDrafts().borrow;
  const draft = unpack(CATALOGUE, snapshot);
  if (draft.copies) {
    openCopy(draft.copies, draft, keep, fileName);
  } else {
    const key = newProgramKey();
    const name = usePrograms().unusedName(fileName ?? snapshot.program.name);
    keep(key, { ...draft, programs: { ...snapshot.program, name } });
    project.chooseProgram(key);
    project.choose(snapshot.shown ?? {});
  }
  restoreView(snapshot.view);
}

/** Null if it cannot be read, and then a notice says why. */
export function receiveLink(link: string): Snapshot | null {
  const read = readLink(link);
  if (!("refusal" in read)) return read;
  refuse(`link-${read.refusal}`);
  return null;
}

export async function openProjectFile(file: File): Promise<void> {
  const { name, size } = file;
  if (size > MAX_BYTES) return refuse("file-too-large", { name });
  const read = readFile(await file.text());
  if ("refusal" in read) return refuse(`file-${read.refusal}`, { name, ...read });
  if ((await fetchLacking([read.lesson?.choice.lesson])) === false) return;
  openSnapshot(read, "put", stemOf(name));
}

import { useMarks } from "../debugging/marks";
import { freeName } from "../programs/file-names";
import { useProject } from "../project/store";
import { newId, newProgramKey } from "../project/work";
import { MAX_BYTES, MAX_MEGABYTES, readFile, type Refusal } from "../stored/file";
import { FORMAT, VERSION, type Snapshot } from "../stored/schema";
import { byLesson, sourcesOf } from "../stored/sources";
import { unpack } from "../stored/unpack";
import { usePreferences } from "../shell/preferences";
import { useDrafts } from "./drafts";
import { useNotices } from "./notices";
import { restoreView, viewNow } from "./view";

export { readLink } from "../stored/link";

function lessonNow(): Snapshot["lesson"] {
  const { choice, lesson, variant, mazeName, maze, input, sides, inScope } = useProject();
  const shown = [lesson.id, ...sides.map((side) => side.lesson)];
  return {
    choice: {
      lesson: lesson.id,
      variant: variant.id,
      maze: mazeName,
      plot: "seed" in input ? input : null,
      isComparing: choice.isComparing,
      sides: sides.length === 2 ? [sides[0], sides[1]] : null,
    },
    binding: lesson.binding,
    maze,
    sources: byLesson(
      Object.fromEntries(shown.map((id) => [id, inScope.edits[id] ?? {}])),
      sourcesOf,
    ),
  };
}

export function snapshotNow(): Snapshot {
  const { program, title, ownProject, settings } = useProject();
  return {
    format: FORMAT,
    version: VERSION,
    program: program ?? { name: usePreferences().inLanguage(title), files: ownProject.files },
    settings,
    marks: useMarks().current,
    view: viewNow(),
    lesson: program ? undefined : lessonNow(),
  };
}

/** Opens it under a new key, so that nothing of the user's is touched. */
export function openSnapshot(snapshot: Snapshot, how: "put" | "borrow"): void {
  const [project, drafts] = [useProject(), useDrafts()];
  const draft = unpack(snapshot);
  if (draft.copies) {
    const key = `${draft.copies.choice.lesson}/${newId()}`;
    drafts[how](key, draft);
    project.chooseCopy(key);
  } else {
    const key = newProgramKey();
    const taken = Object.values(project.work.programs).map(({ name }) => name);
    const name = freeName(snapshot.program.name, taken);
    drafts[how](key, { ...draft, programs: { ...snapshot.program, name } });
    project.chooseProgram(key);
  }
  restoreView(snapshot.view);
}

export function refuse(what: "link" | "file", why: Refusal, name: string = ""): void {
  const values = { name, megabytes: MAX_MEGABYTES };
  useNotices().show("opening", { key: `sharing.${what}-${why}`, values, isProblem: true });
}

export async function openProjectFile(file: File): Promise<void> {
  const read = file.size > MAX_BYTES ? "too-large" : readFile(await file.text());
  if (typeof read === "string") return refuse("file", read, file.name);
  useNotices().dismiss("opening");
  openSnapshot(read, "put");
}

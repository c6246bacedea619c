import { OPENING } from "@mazestep/debugger/plain";
import type { Lesson } from "@mazestep/lessons";
import { FORMAT, studentsCopy, VERSION, type Snapshot } from "@mazestep/project";
import { usePrograms } from "../programs/store";
import { usePreferences } from "../view/preferences";
import { openingView } from "../sharing/view";

/** The students' copy and the teacher's. Addresses use these names. */
export const COPIES = ["assignment", "solution"] as const;

/**
 * Opens a lesson's assignment as a program of the user's, as if a teacher had sent it. One that was
 * opened before is there still, with its edits. False if the lesson has none.
 */
export function openHomework({ id, homework }: Lesson, copy: (typeof COPIES)[number]): boolean {
  if (!homework) return false;
  const programs = usePrograms();
  const key = `program-${copy}-${id}`;
  if (programs.open(key)) return true;
  const { title, solution, assignment, cases } = homework;
  const teachers: Snapshot = {
    format: FORMAT,
    version: VERSION,
    program: {
      name: usePreferences().inLanguage(title),
      files: [{ name: "main.c", text: solution }],
    },
    settings: { assignment, cases, input: cases[0].input, isInputClosed: true },
    marks: { breakpoints: [], guarded: [], watches: [], bookmarks: [] },
    view: openingView(OPENING),
  };
  const made = copy === "solution" ? teachers : studentsCopy(teachers);
  if (!made) return false;
  programs.create(made.program.name, made.program.files, made.settings, key);
  return true;
}

import { OPENING } from "@mazestep/debugger/plain";
import {
  inReadingOrder,
  newProgramKey,
  type Encoding,
  type ProgramFile,
  type Settings,
} from "@mazestep/project";
import { defineStore } from "pinia";
import { computed, shallowRef } from "vue";
import { useUndo } from "../editing/undo";
import { useDriver } from "../playback/driver";
import { freeName } from "../project/free-name";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { exampleText } from "./examples";
import type { Delivery, NamedFile } from "./arrivals";

export const BLANK_PROGRAM: ProgramFile = {
  name: "main.c",
  text: '#include <stdio.h>\n\nint main(void) {\n  printf("Hello, maze!\\n");\n  return 0;\n}\n',
};

/** Files that hold several programs, until the user has said which to open. */
export interface Several {
  readonly delivery: Delivery;
  readonly programs: readonly NamedFile[];
  readonly encoding: Encoding;
}

/** The user's own programs and copies of lessons: making, opening and deleting them. */
export const usePrograms = defineStore("programs", () => {
  const [project, work, undo, driver] = [useProject(), useWork(), useUndo(), useDriver()];
  const dialog = shallowRef<"open" | "settings" | "deleted" | Several | null>(null);

  const programs = computed(() =>
    Object.entries(work.all.programs).filter(([key]) => !work.all.deleted[key]),
  );

  function unusedName(name: string): string {
    const taken = programs.value.map(([, each]) => each.name);
    return freeName(name, taken);
  }

  function create(
    name: string,
    files: readonly ProgramFile[],
    settings?: Settings,
    key: string = newProgramKey(),
  ): void {
    project.put(key, {
      programs: { name: unusedName(name), files: inReadingOrder(files) },
      settings,
    });
    project.chooseProgram(key);
  }

  /** An example becomes the user's program. If they still have it unchanged, that one opens. */
  function openExample(file: string, name: string): void {
    const text = exampleText(file);
    const same = programs.value.find(
      ([, { files }]) => files.length === 1 && files[0].text === text,
    );
    if (same) project.chooseProgram(same[0]);
    else create(name, [{ name: file, text }]);
  }

  /** A copy opens where it was left, and a deleted one is restored. False if there is none. */
  function open(key: string): boolean {
    const isCopy = Object.hasOwn(work.all.copies, key);
    if (!isCopy && !Object.hasOwn(work.all.programs, key)) return false;
    if (key === project.key) return true;
    (isCopy ? project.chooseCopy : project.chooseProgram)(key);
    void driver.startAt(work.all.places[key]?.position ?? OPENING);
    work.change(key, { deleted: undefined });
    return true;
  }

  /** A deleted project leaves the menu, but stays stored until it is erased. */
  function deleteOpen(name: string): void {
    const { key } = project;
    project.close();
    work.change(key, { deleted: true });
    const values = { name };
    undo.offerBack({ key: "editing.removing", values }, { key: "programs.deleted", values }, () =>
      open(key),
    );
  }

  function erase(key: string): void {
    project.put(key, {});
    undo.forget(key);
  }

  return { dialog, unusedName, create, openExample, open, deleteOpen, erase };
});

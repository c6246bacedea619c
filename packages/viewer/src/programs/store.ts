import type { SourceFile } from "@mazestep/scene";
import { defineStore } from "pinia";
import { ref } from "vue";
import { useProject } from "../project/store";
import { useDrafts } from "../sharing/drafts";
import { useNotices } from "../notices/store";
import { exampleText } from "./examples";
import { freeName, inReadingOrder } from "./file-names";

export const BLANK_PROGRAM: SourceFile = {
  name: "main.c",
  text: '#include <stdio.h>\n\nint main(void) {\n  printf("Hello, maze!\\n");\n  return 0;\n}\n',
};

/** The user's own programs, and the files in the one that is open. */
export const usePrograms = defineStore("programs", () => {
  const [project, drafts, notices] = [useProject(), useDrafts(), useNotices()];
  const dialog = ref<"open" | "settings" | null>(null);

  function unusedName(name: string): string {
    const taken = Object.values(project.work.programs).map((each) => each.name);
    return freeName(name, taken);
  }

  function create(name: string, files: readonly SourceFile[]): void {
    project.addProgram({ name: unusedName(name), files: inReadingOrder(files) });
  }

  /** It becomes a program of the user's, unless they still have one that is the same. */
  function openExample(file: string, name: string): void {
    const text = exampleText(file);
    const same = Object.entries(project.work.programs).find(
      ([, { files }]) => files.length === 1 && files[0].text === text,
    );
    if (same) project.chooseProgram(same[0]);
    else create(name, [{ name: file, text }]);
  }

  function offerUndo(key: string, name: string, undo: () => void): void {
    function run(): void {
      undo();
      notices.dismiss("removal");
    }
    notices.show("removal", { key, values: { name }, actions: [{ key: "programs.undo", run }] });
  }

  /** A file takes the place of one with its name. */
  function putFiles(added: readonly SourceFile[]): void {
    const files = new Map([...(project.program?.files ?? []), ...added].map((f) => [f.name, f]));
    project.changeProgram({ files: [...files.values()] });
  }

  function offerFilesBack(key: string, lost: readonly SourceFile[]): void {
    const from = project.key;
    offerUndo(key, lost.map(({ name }) => name).join(", "), () => {
      if (!(from in project.work.programs)) return;
      if (project.key !== from) project.chooseProgram(from);
      putFiles(lost);
    });
  }

  function addFiles(added: readonly SourceFile[]): void {
    const replaced = (project.program?.files ?? []).filter((old) =>
      added.some(({ name, text }) => name === old.name && text !== old.text),
    );
    putFiles(added);
    if (replaced.length > 0) offerFilesBack("programs.replaced", replaced);
  }

  function renameFile(from: string, name: string): void {
    const files = project.program?.files ?? [];
    project.changeProgram({ files: files.map((f) => (f.name === from ? { ...f, name } : f)) });
  }

  function removeFile(file: SourceFile): void {
    const files = project.program?.files ?? [];
    project.changeProgram({ files: files.filter(({ name }) => name !== file.name) });
    offerFilesBack("programs.removed", [file]);
  }

  /** Deletes the program or the copy of a lesson that is open. */
  function removeOpen(name: string): void {
    const { key, choice } = project;
    const draft = drafts.draftAt(key);
    drafts.put(key, {});
    offerUndo("programs.removed", name, () => {
      drafts.put(key, draft);
      project.choice = choice;
    });
  }

  return { dialog, unusedName, create, openExample, addFiles, renameFile, removeFile, removeOpen };
});

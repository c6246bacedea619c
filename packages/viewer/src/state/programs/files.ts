import { ENCODINGS, inReadingOrder, unlessEmpty } from "@mazestep/project";
import type { Encoding, ProgramFile, Settings } from "@mazestep/project";
import { defineStore } from "pinia";
import { computed } from "vue";
import type { Phrase } from "../view/notices";
import { useUndo, type Manner } from "../editing/undo";
import { useLineup } from "../project/lineup";
import { useMaterial } from "../project/material";
import { BUG, CORRECT } from "../project/own-bug";
import { useProject } from "../project/store";
import { readAgain } from "./originals";

const namesOf = (files: readonly ProgramFile[]): string => files.map(({ name }) => name).join(", ");

const isC = ({ name }: ProgramFile): boolean => name.endsWith(".c");

/** Changes to the open program's name, its list of files, their encoding and its bug. */
export const useFiles = defineStore("files", () => {
  const [project, material, lineup, undo] = [useProject(), useMaterial(), useLineup(), useUndo()];
  const filesNow = (): readonly ProgramFile[] => project.program?.files ?? [];

  function change(label: Phrase, files: ProgramFile[], changed?: Settings, manner?: Manner): void {
    if (!project.program) return;
    const settings = changed && { settings: unlessEmpty({ ...project.settings, ...changed }) };
    undo.record(label, { programs: { ...project.program, files }, ...settings }, manner);
  }

  /** A file takes the place of one with its name, in the variant on show. */
  function replacing(file: ProgramFile): ProgramFile {
    const old = filesNow().find(({ name }) => name === file.name);
    if (old && material.variant?.id === BUG) return { ...old, bug: file.text };
    return old?.bug === undefined ? file : { ...file, bug: old.bug };
  }

  /** The program takes the files' encoding, if it has none. */
  function add(added: readonly ProgramFile[]): void {
    const replaced = lineup.ownProject.files.filter((old) =>
      added.some(({ name, text }) => name === old.name && text !== old.text),
    );
    const byName = new Map(
      [...filesNow(), ...added.map(replacing)].map((file) => [file.name, file]),
    );
    const news = { key: "programs.replaced", values: { name: namesOf(replaced) } };
    change(
      replaced.length > 0
        ? { ...news, key: "editing.replacing" }
        : { key: "editing.adding", values: { name: namesOf(added) } },
      [...byName.values()],
      project.settings.encoding ? undefined : settingsFor(added),
      { isInFiles: true, ...(replaced.length > 0 && { news }) },
    );
  }

  /** A whole program takes the place of an assignment's code. Its headers and data stay. */
  function answerWith(answer: readonly ProgramFile[], openApart: () => void): void {
    const [[main, ...others], [old, ...given]] = [answer, filesNow()].map(inReadingOrder);
    // The ending of a name decides the language.
    const isNameKept = isC(main) === isC(old) && !others.some(({ name }) => name === old.name);
    const files = [...given, ...others, isNameKept ? { ...main, name: old.name } : main];
    function instead(): void {
      undo.undo();
      openApart();
    }
    const actions = [{ key: "programs.openApart", run: instead }];
    change(
      { key: "editing.replacing", values: { name: old.name } },
      inReadingOrder([...new Map(files.map((file) => [file.name, file])).values()]),
      project.settings.encoding ? undefined : settingsFor(answer),
      { isInFiles: true, news: { key: "programs.answered", values: { name: main.name }, actions } },
    );
  }

  function rename(from: string, name: string): void {
    const files = filesNow().map((file) => (file.name === from ? { ...file, name } : file));
    change({ key: "editing.renaming", values: { name: from } }, files, undefined, {
      isInFiles: true,
    });
  }

  function remove(name: string): void {
    const files = filesNow().filter((file) => file.name !== name);
    if (files.length === 0) return;
    change({ key: "editing.removing", values: { name } }, files, undefined, { isInFiles: true });
  }

  function setEncoding(encoding: Encoding): void {
    const files = filesNow().map((file) => readAgain(file, encoding));
    change({ key: "programs.changingEncoding" }, files, {
      encoding: encoding === ENCODINGS[0] ? undefined : encoding,
    });
  }

  /** The bug begins as a copy of the code, and is put on show to be edited. */
  function addBug(): void {
    const files = filesNow().map((file, i) => (i === 0 ? { ...file, bug: file.text } : file));
    change({ key: "programs.addingBug" }, files, undefined, {
      choice: { variant: BUG },
      news: { key: "programs.bugAdded" },
    });
  }

  function removeBug(): void {
    const files = filesNow().map((file) => ({ ...file, bug: undefined }));
    change({ key: "programs.removingBug" }, files, undefined, {
      choice: { variant: CORRECT },
      news: { key: "programs.bugRemoved" },
    });
  }

  function renameProgram(name: string): void {
    const { program } = project;
    if (!program) return;
    const typed = [program.name, name] as const;
    undo.record(
      { key: "editing.naming" },
      { programs: { ...program, name } },
      { isInFiles: true, typed },
    );
  }

  /** Whether the user may add, rename and remove files, and set their language and encoding. */
  const areEditable = computed(() => project.program !== null);

  return {
    areEditable,
    add,
    answerWith,
    rename,
    remove,
    setEncoding,
    addBug,
    removeBug,
    renameProgram,
  };
});

/** A program runs in the encoding that its files were read in. */
export function settingsFor(files: readonly ProgramFile[]): Settings | undefined {
  const encoding = files.find(({ original }) => original)?.original?.encoding;
  return encoding === undefined ? undefined : { encoding };
}

import type { SourceFile } from "@mazestep/debugger";
import { MAZE_HEADER } from "@mazestep/lessons";
import { unlessEmpty, withEntry, type Draft, type Mazes } from "@mazestep/project";
import { defineStore } from "pinia";
import { computed } from "vue";
import { LessonTyping } from "./lesson-typing";
import { ProgramTyping } from "./program-typing";
import { CORRECT } from "../project/own-bug";
import { isEdited, lessonOf } from "../project/sides";
import { useMaterial } from "../project/material";
import { useMazeInput } from "../project/maze-input";
import { useLineup } from "../project/lineup";
import { useWork } from "../project/work-store";
import { useProject } from "../project/store";
import type { Phrase } from "../view/notices";
import { useUndo } from "./undo";

/** Changes to the text of the open project's files. */
export const useSources = defineStore("sources", () => {
  const [project, material, undo] = [useProject(), useMaterial(), useUndo()];
  const [mazeInput, lineup, work] = [useMazeInput(), useLineup(), useWork()];
  const [typing, programTyping] = [new LessonTyping(), new ProgramTyping()];

  const hasEdits = computed(
    () => isEdited(work.runnable.edits, project.key) || mazeInput.typedHeader !== undefined,
  );

  function withHeader(text: string | undefined): Mazes {
    const { mazes, headerName } = mazeInput;
    return { ...mazes, headers: withEntry(mazes.headers, headerName, text) };
  }

  /** The text of a lesson is kept as edits of its sections. Any other file is kept whole. */
  function withText(name: string, text: string): Draft {
    const { program, key, choice } = project;
    const variant = material.variant?.id ?? CORRECT;
    if (program) {
      const files = program.files.map((file) =>
        file.name === name ? programTyping.apply(file, variant, text) : file,
      );
      return { programs: { ...program, files } };
    }
    if (name === MAZE_HEADER)
      return { mazes: withHeader(text === mazeInput.madeHeader ? undefined : text) };
    const before = work.runnable.edits[key] ?? {};
    return { edits: unlessEmpty(typing.apply(lessonOf(choice), variant, before, name, text)) };
  }

  /** An input method replaces what it has typed so far, and `isComposing` keeps that in one step. */
  function edit(name: string, text: string, isComposing: boolean = false): void {
    const before = lineup.ownProject.files.find((file) => file.name === name)?.text ?? "";
    // An edit drops a raised limit of steps, which would only prolong the next endless loop.
    const { maxSteps, ...others } = project.settings;
    undo.record(
      { key: "editing.typing", values: { name } },
      { ...withText(name, text), ...(maxSteps !== undefined && { settings: unlessEmpty(others) }) },
      { isInFiles: true, typed: [before, text], goesOn: isComposing },
    );
  }

  /** Gives several files a new text, in one step. */
  function replace(files: readonly SourceFile[], label: Phrase, news: Phrase): void {
    for (const [index, { name, text }] of files.entries())
      undo.record(label, withText(name, text), { isInFiles: true, goesOn: index > 0, news });
  }

  function reset(): void {
    undo.record(
      { key: "editing.reset" },
      { edits: undefined, mazes: withHeader(undefined) },
      { news: { key: "editing.wasReset" } },
    );
  }

  return { hasEdits, edit, replace, reset };
});

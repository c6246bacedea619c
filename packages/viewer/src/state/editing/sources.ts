import { MAZE_HEADER, mazeHeader } from "@mazestep/lessons";
import { headerNameOf, unlessEmpty, withEntry, type Draft, type Mazes } from "@mazestep/project";
import { defineStore } from "pinia";
import { computed } from "vue";
import { LessonTyping } from "../project/lesson-editing";
import { isEdited } from "../project/sides";
import { useProject } from "../project/store";
import { useUndo } from "./undo";

/** Changes to the text of the open project's files. */
export const useSources = defineStore("sources", () => {
  const [project, undo] = [useProject(), useUndo()];
  const typing = new LessonTyping();

  const headerName = computed(() => headerNameOf(project.input, project.mazeName));
  const hasEdits = computed(
    () => isEdited(project.work, project.key) || headerName.value in project.mazes.headers,
  );

  function withHeader(text: string | undefined): Mazes {
    return { ...project.mazes, headers: withEntry(project.mazes.headers, headerName.value, text) };
  }

  function withText(name: string, text: string): Draft {
    const { program, lesson, variant, input, work, key } = project;
    if (program) {
      const files = program.files.map((file) => (file.name === name ? { ...file, text } : file));
      return { programs: { ...program, files } };
    }
    if (name === MAZE_HEADER)
      return { mazes: withHeader(text === mazeHeader(input) ? undefined : text) };
    const edits = typing.apply(lesson, variant.id, work.edits[key] ?? {}, name, text);
    return { edits: Object.keys(edits).length > 0 ? edits : undefined };
  }

  /** An input method replaces what it has typed so far, and `isComposing` keeps that in one step. */
  function edit(name: string, text: string, isComposing: boolean = false): void {
    const before = project.ownProject.files.find((file) => file.name === name)?.text ?? "";
    // A limit that was raised for the code as it stood would only prolong the next endless loop.
    const { maxSteps, ...others } = project.settings;
    undo.record(
      { key: "editing.typing", values: { name } },
      { ...withText(name, text), ...(maxSteps !== undefined && { settings: unlessEmpty(others) }) },
      { isInFiles: true, typed: [before, text], goesOn: isComposing },
    );
  }

  function reset(): void {
    undo.record(
      { key: "editing.reset" },
      { edits: undefined, mazes: withHeader(undefined) },
      { news: { key: "editing.wasReset" } },
    );
  }

  return { hasEdits, edit, reset };
});

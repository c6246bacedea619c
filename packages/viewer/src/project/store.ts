import type { Maze } from "@mazestep/core";
import {
  defaultInput,
  editSections,
  findMaze,
  lessonProject,
  LESSONS,
  MAZE_HEADER,
  mazeHeader,
  sectionsOf,
  textOf,
} from "@mazestep/lessons";
import type { Plot, Section } from "@mazestep/lessons";
import type { Project } from "@mazestep/scene";
import { defineStore } from "pinia";
import { computed, shallowRef } from "vue";
import { isEdited, lessonOf, makesMaze, usualSides, variantOf } from "./sides";
import { NO_WORK, OWN_MAZE, type Choice, type Side, type Work } from "./work";

export const FIRST_CHOICE: Choice = {
  lesson: LESSONS[0].id,
  variant: LESSONS[0].variants[0].id,
  maze: null,
  plot: null,
  isComparing: false,
  sides: null,
};

function without<Value>(
  record: Readonly<Record<string, Value>>,
  key: string,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([each]) => each !== key));
}

/** What is open, and the projects that follow from it. */
export const useProject = defineStore("project", () => {
  const choice = shallowRef(FIRST_CHOICE);
  const work = shallowRef(NO_WORK);
  /** The latest work that came from typing, which waits for a pause before it is run. */
  const typed = shallowRef<Work | null>(null);

  const lesson = computed(() => lessonOf(choice.value));
  const variant = computed(() => variantOf(choice.value));
  /** Tells what is open from every other lesson and program. */
  const key = computed(() => lesson.value.id);
  const title = computed(() => lesson.value.title);
  const goal = computed(() => lesson.value.goal);
  const mazeName = computed((): string | null => {
    const { maze } = choice.value;
    const { input } = lesson.value;
    if (!("maze" in input)) return null;
    return (maze === OWN_MAZE ? work.value.ownMaze : findMaze(maze ?? undefined))
      ? maze
      : input.maze;
  });
  const maze = computed(
    () =>
      (mazeName.value === OWN_MAZE
        ? work.value.ownMaze
        : findMaze(mazeName.value ?? undefined)?.maze) ?? null,
  );
  const input = computed(
    (): Maze | Plot => maze.value ?? choice.value.plot ?? defaultInput(lesson.value),
  );
  const headerName = computed(() => {
    const { value } = input;
    return "seed" in value
      ? `${value.rows}x${value.cols}-${value.seed}`
      : (mazeName.value ?? OWN_MAZE);
  });
  const generatedHeader = computed(() => mazeHeader(input.value));
  const header = computed(() => work.value.headers[headerName.value] ?? generatedHeader.value);
  const hasEdits = computed(
    () => isEdited(work.value, lesson.value.id) || headerName.value in work.value.headers,
  );

  const ownSide = computed((): Side => ({
    lesson: lesson.value.id,
    variant: variant.value.id,
    isOriginal: false,
  }));
  const sides = computed((): readonly Side[] => {
    if (!choice.value.isComparing) return [ownSide.value];
    return choice.value.sides ?? usualSides(lesson.value, variant.value.id, work.value);
  });
  const ownProject = computed(() => projectOf(ownSide.value));
  const projects = computed(() => sides.value.map((side) => projectOf(side)));

  function projectOf(side: Side, on: Maze | string = header.value): Project {
    return lessonProject(
      lessonOf(side),
      side.variant,
      on,
      side.isOriginal ? {} : work.value.edits[side.lesson],
    );
  }

  function choose(change: Partial<Choice>): void {
    choice.value = { ...choice.value, ...change };
  }

  /** A built-in maze gives way to the new lesson's usual one; the user's own stays. */
  function chooseLesson(id: string): void {
    const { maze, plot } = choice.value;
    choice.value = {
      ...FIRST_CHOICE,
      lesson: id,
      variant: variantOf({ lesson: id, variant: "" }).id,
      plot,
      maze: maze === OWN_MAZE ? maze : null,
    };
  }

  function setOwnMaze(ownMaze: Maze): void {
    work.value = { ...work.value, ownMaze, headers: without(work.value.headers, OWN_MAZE) };
    if (makesMaze(lesson.value)) chooseLesson(LESSONS[0].id);
    choose({ maze: OWN_MAZE });
  }

  /** Each keystroke is applied to the file as it was before the first, so undoing really undoes. */
  let baseline: { key: string; sections: readonly Section[]; result: Work } | null = null;

  function edit(file: string, text: string): void {
    const { edits, headers } = work.value;
    const { id } = lesson.value;
    if (file === MAZE_HEADER) {
      const others = without(headers, headerName.value);
      work.value = {
        ...work.value,
        headers: text === generatedHeader.value ? others : { ...others, [headerName.value]: text },
      };
    } else {
      const where = [id, variant.value.id, file].join("/");
      const isTypingOn = baseline?.key === where && baseline.result === work.value;
      const before =
        isTypingOn && baseline
          ? baseline.sections
          : sectionsOf(lesson.value, file, edits[id] ?? {});
      const sections = editSections(before, variant.value.id, text);
      const original = sectionsOf(lesson.value, file, {});
      const isOriginal = lesson.value.variants.every(
        (each) => textOf(sections, each.id) === textOf(original, each.id),
      );
      const others = without(edits[id] ?? {}, file);
      work.value = {
        ...work.value,
        edits: { ...edits, [id]: isOriginal ? others : { ...others, [file]: sections } },
      };
      baseline = { key: where, sections: before, result: work.value };
    }
    typed.value = work.value;
  }

  /** What the latest Reset took away, until anything else changes. */
  const lastReset = shallowRef<{ before: Work; after: Work } | null>(null);
  const canUndoReset = computed(() => lastReset.value?.after === work.value);

  function reset(): void {
    const before = work.value;
    work.value = {
      ...before,
      edits: without(before.edits, lesson.value.id),
      headers: without(before.headers, headerName.value),
    };
    lastReset.value = { before, after: work.value };
  }

  function undoReset(): void {
    if (canUndoReset.value && lastReset.value) work.value = lastReset.value.before;
  }

  return {
    choice,
    work,
    typed,
    key,
    title,
    goal,
    lesson,
    variant,
    mazeName,
    maze,
    input,
    hasEdits,
    canUndoReset,
    sides,
    ownProject,
    projects,
    projectOf,
    choose,
    chooseLesson,
    setOwnMaze,
    edit,
    reset,
    undoReset,
  };
});

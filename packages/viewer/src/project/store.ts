import type { Maze } from "@mazestep/core";
import { lessonProject, LESSONS, MAZE_HEADER, type Bilingual } from "@mazestep/lessons";
import type { Binding, Project } from "@mazestep/scene";
import { defineStore } from "pinia";
import { computed, shallowRef } from "vue";
import { LessonTyping } from "./lesson-editing";
import { useLessonInput } from "./lesson-input";
import { isEdited, lessonOf, makesMaze, usualSides, variantOf } from "./sides";
import words from "./words";
import { newProgramKey, NO_MAZES, NO_WORK, OWN_MAZE, SHARED_MAZES, withEntry } from "./work";
import type { Choice, Mazes, Program, Settings, Side, Work } from "./work";

export const FIRST_CHOICE: Choice = {
  lesson: LESSONS[0].id,
  variant: LESSONS[0].variants[0].id,
  maze: null,
  plot: null,
  isComparing: false,
  sides: null,
  program: null,
  copy: null,
};

const NO_SETTINGS: Settings = {};
const PROGRAM_GOAL: Bilingual = { en: words.en.programGoal, zh: words.zh.programGoal };

/** What is open, and the projects that follow from it. */
export const useProject = defineStore("project", () => {
  const choice = shallowRef(FIRST_CHOICE);
  const work = shallowRef(NO_WORK);
  /** The latest work that came from typing, which waits for a pause before it is run. */
  const typed = shallowRef<Work | null>(null);

  const lesson = computed(() => lessonOf(choice.value));
  const variant = computed(() => variantOf(choice.value));
  /** Tells what is open from every other lesson and program. */
  const key = computed(() => choice.value.program ?? choice.value.copy ?? lesson.value.id);
  /** Null in a lesson. */
  const program = computed((): Program | null => work.value.programs[key.value] ?? null);
  const settings = computed(() => work.value.settings[key.value] ?? NO_SETTINGS);
  const title = computed((): Bilingual => {
    const name = program.value?.name;
    return name === undefined ? lesson.value.title : { en: name, zh: name };
  });
  const goal = computed(() => (program.value ? PROGRAM_GOAL : lesson.value.goal));

  const mazesKey = computed(() => (choice.value.copy === null ? SHARED_MAZES : key.value));
  const mazes = computed(() => work.value.mazes[mazesKey.value] ?? NO_MAZES);
  const { mazeName, maze, input, headerName, generatedHeader } = useLessonInput(
    choice,
    lesson,
    mazes,
  );
  const header = computed(() => mazes.value.headers[headerName.value] ?? generatedHeader.value);

  /** The edits by lesson: the copy's while one is open, and else the user's own. */
  const inScope = computed((): Pick<Work, "edits"> => {
    const { edits, copies } = work.value;
    const others = choice.value.copy === null ? edits : copies[key.value]?.others;
    return { edits: { ...others, [lesson.value.id]: edits[key.value] ?? {} } };
  });
  const hasEdits = computed(
    () => isEdited(work.value, key.value) || headerName.value in mazes.value.headers,
  );

  const ownSide = computed((): Side => ({
    lesson: lesson.value.id,
    variant: variant.value.id,
    isOriginal: false,
  }));
  const sides = computed((): readonly Side[] => {
    if (!choice.value.isComparing || program.value) return [ownSide.value];
    return choice.value.sides ?? usualSides(lesson.value, variant.value.id, inScope.value);
  });
  const ownProject = computed(() => projectOf(ownSide.value));
  const projects = computed(() => sides.value.map((side) => projectOf(side)));

  function projectOf(side: Side, on: Maze | string = header.value): Project {
    if (program.value) return { files: program.value.files, ...settings.value };
    const edits = side.isOriginal ? {} : inScope.value.edits[side.lesson];
    const { binding, ...others } = settings.value;
    const isOwn = side.lesson === lesson.value.id && !side.isOriginal;
    return {
      ...lessonProject(lessonOf(side), side.variant, on, edits),
      ...others,
      ...(isOwn && binding !== undefined && { binding }),
    };
  }

  function choose(change: Partial<Choice>): void {
    choice.value = { ...choice.value, ...change };
  }

  /** A built-in maze gives way to the new lesson's usual one; the user's own stays. */
  function chooseLesson(id: string): void {
    const { maze, plot, copy } = choice.value;
    choice.value = {
      ...FIRST_CHOICE,
      lesson: id,
      variant: variantOf({ lesson: id, variant: "" }).id,
      plot,
      maze: maze === OWN_MAZE && copy === null ? maze : null,
    };
  }

  function chooseProgram(programKey: string): void {
    choice.value = { ...FIRST_CHOICE, program: programKey };
  }

  function chooseCopy(copy: string): void {
    choice.value = { ...FIRST_CHOICE, ...work.value.copies[copy].choice, copy };
  }

  /** The work, with one table's entry for what is open replaced. */
  function having<Name extends keyof Work>(
    table: Name,
    value: Work[Name][string] | undefined,
    from: Work = work.value,
  ): Work {
    const entryKey = table === "mazes" ? mazesKey.value : key.value;
    return { ...from, [table]: withEntry<unknown>(from[table], entryKey, value) };
  }

  function havingHeader(name: string, text: string | undefined): Mazes {
    return { ...mazes.value, headers: withEntry(mazes.value.headers, name, text) };
  }

  function addProgram(added: Program): void {
    const programKey = newProgramKey();
    work.value = { ...work.value, programs: withEntry(work.value.programs, programKey, added) };
    chooseProgram(programKey);
  }

  function changeProgram(change: Partial<Program>): void {
    if (program.value) work.value = having("programs", { ...program.value, ...change });
  }

  /** A setting that is given as undefined goes back to its usual value. */
  function changeSettings(change: Settings): void {
    const entries = Object.entries({ ...settings.value, ...change });
    work.value = having(
      "settings",
      Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
    );
  }

  /** Null says that there is no maze. Undefined asks for the proposal, or for the lesson's own. */
  function setBinding(binding: Binding | null | undefined): void {
    changeSettings({ binding });
  }

  function setOwnMaze(own: Maze): void {
    if (program.value || makesMaze(lesson.value)) chooseLesson(LESSONS[0].id);
    work.value = having("mazes", { ...havingHeader(OWN_MAZE, undefined), own });
    if (choice.value.maze !== OWN_MAZE) choose({ maze: OWN_MAZE });
  }

  const typing = new LessonTyping();

  function afterEdit(name: string, text: string): Work {
    if (program.value) {
      const files = program.value.files.map((file) => (file.name === name ? { name, text } : file));
      return having("programs", { ...program.value, files });
    }
    if (name === MAZE_HEADER) {
      const byHand = text === generatedHeader.value ? undefined : text;
      return having("mazes", havingHeader(headerName.value, byHand));
    }
    const edits = work.value.edits[key.value] ?? {};
    return having("edits", typing.apply(lesson.value, variant.value.id, edits, name, text));
  }

  function edit(name: string, text: string): void {
    // A limit that was raised for the code as it stood would only prolong the next endless loop.
    const { maxSteps, ...others } = settings.value;
    const edited = afterEdit(name, text);
    typed.value = maxSteps === undefined ? edited : having("settings", others, edited);
    work.value = typed.value;
  }

  /** What the latest Reset took away, until anything else changes. */
  const lastReset = shallowRef<{ key: string; before: Work; after: Work } | null>(null);
  const canUndoReset = computed(
    () => lastReset.value?.after === work.value && lastReset.value.key === key.value,
  );

  function reset(): void {
    const before = work.value;
    const unedited = having("mazes", havingHeader(headerName.value, undefined));
    work.value = having("edits", undefined, unedited);
    lastReset.value = { key: key.value, before, after: work.value };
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
    program,
    settings,
    mazes,
    mazeName,
    maze,
    input,
    inScope,
    hasEdits,
    canUndoReset,
    ownSide,
    sides,
    ownProject,
    projects,
    projectOf,
    choose,
    chooseLesson,
    chooseProgram,
    chooseCopy,
    addProgram,
    changeProgram,
    changeSettings,
    setBinding,
    setOwnMaze,
    edit,
    reset,
    undoReset,
  };
});

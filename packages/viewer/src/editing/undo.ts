import { MAZE_HEADER } from "@mazestep/lessons";
import type { Marks } from "@mazestep/scene";
import { defineStore } from "pinia";
import { computed, shallowRef, watch } from "vue";
import { isSameValue } from "../project/same-value";
import { useProject } from "../project/store";
import { withEntry, withParts } from "../project/work";
import type { Choice, Draft, Table } from "../project/work";
import { useWork } from "../project/work-store";
import { afterRedoing, afterUndoing, extended, nextToUndo, NO_HISTORY } from "./history";
import { recorded, stepBetween, type History, type Label, type State } from "./history";
import { goesOn, spliceBetween, type Splice } from "./keystrokes";
import { isOfMaze, partsOf, withMazes, withPartsOf, type Owner } from "./parts";

export interface Manner {
  /** What to show once the change is made. */
  readonly choice?: Partial<Choice>;
  /** The change is made in the files, so the editor stays on it instead of following the run. */
  readonly isInFiles?: boolean;
  /** A field's text before and after. Keystrokes that go on from each other are one step. */
  readonly typed?: readonly [before: string, after: string];
  /** It belongs to the gesture that made the latest step. */
  readonly goesOn?: boolean;
  /** Said to the user, with an offer to undo, where they might not see what went. */
  readonly news?: Label;
}

interface Latest {
  readonly key: string;
  readonly label?: Label;
  readonly splice?: Splice;
  readonly news?: Label;
}

/** Each project's history. Every change that the user makes goes through `record`. */
export const useUndo = defineStore("undo", () => {
  const [project, work] = [useProject(), useWork()];
  const histories = shallowRef<Table<History>>({});
  /** The latest change, undo or redo, until the user opens something else. */
  const latest = shallowRef<Latest | null>(null);
  watch(
    () => project.key,
    () => (latest.value = null),
    { flush: "sync" },
  );

  /** Just after a project was deleted, an undo is meant for it and not for the one in its place. */
  const key = computed(() => latest.value?.key ?? project.key);
  const history = computed(() => histories.value[key.value] ?? NO_HISTORY);

  function record(label: Label, { mazes, ...own }: Draft, manner: Manner = {}): void {
    const owner: Owner = { key: project.key, choice: project.choice };
    const before = { parts: partsOf(work.all, owner), choice: owner.choice };
    const tables = withParts(work.all, owner.key, own);
    work.set(mazes ? withMazes(tables, owner.choice, mazes) : tables, manner.isInFiles);
    if (manner.choice) show({ ...owner.choice, ...manner.choice });
    const after = { parts: partsOf(work.all, owner), choice: project.choice };
    const step = stepBetween(label, before, after);
    if (!step) return;

    const last = latest.value;
    const splice = manner.typed && spliceBetween(...manner.typed);
    const isTypingOn = splice && last?.splice && goesOn(last.splice, splice);
    const isSameStep = isSameValue(label, last?.label) && (manner.goesOn || isTypingOn);
    const past = histories.value[owner.key] ?? NO_HISTORY;
    keep(owner.key, (isSameStep ? extended : recorded)(past, step));
    leaveIfDeleted();
    latest.value = { key: owner.key, label, splice, news: manner.news };
  }

  function keep(at: string, next: History | undefined): void {
    histories.value = withEntry(histories.value, at, next);
  }

  function show(choice: Choice): void {
    if (!isSameValue(choice, project.choice)) project.choice = choice;
  }

  function leaveIfDeleted(): void {
    if (work.all.deleted[project.key]) project.chooseLesson(project.lesson.id);
  }

  /** Goes to the variant and the maze that a step changed, so that its undoing can be seen. */
  function visit({ parts, choice }: State, at: string): void {
    if (at !== project.key) return show(choice);
    const { variant, maze, plot } = choice;
    // Breakpoints are lines of one variant, and of one maze's header.
    const marks = parts.get("marks") as Marks | undefined;
    const isInHeader = marks?.breakpoints.some(({ file }) => file === MAZE_HEADER);
    if (parts.has("edits") || parts.has("marks")) show({ ...project.choice, variant });
    if (isInHeader || [...parts.keys()].some(isOfMaze)) show({ ...project.choice, maze, plot });
  }

  function arrive(owner: Owner, state: State): void {
    const tables = withPartsOf(work.all, owner, state.parts);
    const isInFiles = [...state.parts.keys()].some((part) =>
      /^(edits|programs|headers)/.test(part),
    );
    work.set(tables, isInFiles);
    visit(state, owner.key);
    // Breakpoints have just followed the text, but the step knows exactly where they were.
    work.change(owner.key, { marks: tables.marks[owner.key] });
    leaveIfDeleted();
    latest.value = { key: owner.key };
  }

  function undo(): void {
    const [at, past] = [key.value, history.value];
    const last = past.done.at(-1);
    if (!last) return;
    visit(last.after, at);
    const owner = { key: at, choice: project.choice };
    const step = nextToUndo(last, partsOf(work.all, owner));
    keep(at, afterUndoing(past, step));
    arrive(owner, step.before);
  }

  function redo(): void {
    const [at, past] = [key.value, history.value];
    const step = past.undone.at(-1);
    if (!step) return;
    visit(step.before, at);
    const owner = { key: at, choice: project.choice };
    keep(at, afterRedoing(past, partsOf(work.all, owner)));
    arrive(owner, step.after);
  }

  function forget(at: string): void {
    keep(at, undefined);
    if (latest.value?.key === at) latest.value = null;
  }

  return {
    /** What each would take back or make again. Null if there is nothing. */
    toUndo: computed(() => history.value.done.at(-1)?.label ?? null),
    toRedo: computed(() => history.value.undone.at(-1)?.label ?? null),
    news: computed(() => latest.value?.news ?? null),
    record,
    undo,
    redo,
    forget,
  };
});

import { MAZE_HEADER } from "@mazestep/lessons";
import type { Marks } from "@mazestep/debugger";
import { isSameValue, mazesKeyOf, withEntry, withParts } from "@mazestep/project";
import type { Choice, Draft, Table } from "@mazestep/project";
import { defineStore } from "pinia";
import { computed, shallowRef, watch } from "vue";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import type { Notice, Phrase } from "../view/notices";
import { afterRedoing, afterUndoing, extended, nextToUndo, NO_HISTORY } from "./history";
import { recorded, stepBetween, type History, type State } from "./history";
import { goesOn, spliceBetween, type Splice } from "./keystrokes";
import { isOfFiles, isOfMaze, partsOf, withMazes, withPartsOf, type Owner } from "./parts";

export interface Manner {
  /** What to show once the change is made. */
  readonly choice?: Partial<Choice>;
  /** The change is made in the files, so the editor stays on it instead of following the run. */
  readonly isInFiles?: boolean;
  /** A field's text before and after. Keystrokes that go on from each other are one step. */
  readonly typed?: readonly [before: string, after: string];
  /** It belongs to the gesture that made the latest step. */
  readonly goesOn?: boolean;
  /** A notice with an offer to undo, for a change whose loss the user might not see. */
  readonly news?: Notice;
}

/** What was done last, as long as nothing else has been done or opened. */
interface Latest {
  readonly label: Phrase;
  readonly splice?: Splice;
  readonly news?: Notice;
  /** Takes back an action that is not a step in the open project's history. */
  readonly revert?: () => void;
}

/** Each project's history. Every change that the user makes goes through `record`. */
export const useUndo = defineStore("undo", () => {
  const [project, work] = [useProject(), useWork()];
  const histories = shallowRef<Table<History>>({});
  const history = computed({
    get: () => histories.value[project.key] ?? NO_HISTORY,
    set: (next) => (histories.value = withEntry(histories.value, project.key, next)),
  });
  const owner = computed((): Owner => ({ key: project.key, mazesKey: mazesKeyOf(project.choice) }));
  const stateNow = (): State => ({ parts: partsOf(work.all, owner.value), choice: project.choice });

  const latest = shallowRef<Latest | null>(null);
  watch(
    () => project.key,
    () => (latest.value = null),
    { flush: "sync" },
  );

  function record(label: Phrase, { mazes, ...own }: Draft, manner: Manner = {}): void {
    const { key, mazesKey } = owner.value;
    const before = stateNow();
    const tables = withParts(work.all, key, own);
    work.set(mazes ? withMazes(tables, mazesKey, mazes) : tables, manner.isInFiles);
    show(manner.choice ?? {});
    const step = stepBetween(label, before, stateNow());
    if (!step) return;

    const last = latest.value;
    const splice = manner.typed && spliceBetween(...manner.typed);
    const isTypingOn = splice && last?.splice && goesOn(last.splice, splice);
    const isSameStep = isSameValue(label, last?.label) && (manner.goesOn || isTypingOn);
    history.value = (isSameStep ? extended : recorded)(history.value, step);
    latest.value = { label, splice, news: isSameStep ? last?.news : manner.news };
  }

  /** Just after a project was deleted, Undo brings it back and leaves the open project alone. */
  function offerBack(label: Phrase, news: Phrase, revert: () => void): void {
    latest.value = { label, news, revert };
  }

  /** Skips a change that changes nothing, since any new choice runs the project again. */
  function show(change: Partial<Choice>): void {
    if (!isSameValue({ ...project.choice, ...change }, project.choice)) project.choose(change);
  }

  /** Goes to the variant and the maze that a step changed, so that its undoing can be seen. */
  function visit({ parts, choice: { variant, maze, plot } }: State): void {
    // Breakpoints are lines of one variant, and of one maze's header.
    const marks = parts.get("marks") as Marks | undefined;
    const isInHeader = marks?.breakpoints.some(({ file }) => file === MAZE_HEADER);
    if (["edits", "programs", "marks"].some((part) => parts.has(part))) show({ variant });
    if (isInHeader || [...parts.keys()].some(isOfMaze)) show({ maze, plot });
  }

  function arrive(state: State): void {
    const tables = withPartsOf(work.all, owner.value, state.parts);
    work.set(tables, [...state.parts.keys()].some(isOfFiles));
    visit(state);
    // The change above moved the breakpoints with the text, but the step has their exact lines.
    work.change(project.key, { marks: tables.marks[project.key] });
    latest.value = null;
  }

  function undo(): void {
    if (latest.value?.revert) return latest.value.revert();
    const last = history.value.done.at(-1);
    if (!last) return;
    visit(last.after);
    const step = nextToUndo(last, stateNow().parts);
    history.value = afterUndoing(history.value, step);
    arrive(step.before);
  }

  function redo(): void {
    const step = history.value.undone.at(-1);
    if (!step) return;
    visit(step.before);
    history.value = afterRedoing(history.value, stateNow().parts);
    arrive(step.after);
  }

  function forget(key: string): void {
    histories.value = withEntry(histories.value, key, undefined);
    latest.value = null;
  }

  return {
    histories,
    /** What Undo would take back, and what Redo would make again. Null if there is nothing. */
    toUndo: computed(() => (latest.value ?? history.value.done.at(-1))?.label ?? null),
    toRedo: computed(() => history.value.undone.at(-1)?.label ?? null),
    news: computed(() => latest.value?.news ?? null),
    record,
    offerBack,
    undo,
    redo,
    forget,
  };
});

import { CATALOGUE, isUnloaded } from "@mazestep/lessons";
import {
  draftIn,
  lessonIdIn,
  NO_TABLES,
  parseJson,
  place,
  readDraft,
  withParts,
  writeDraft,
} from "@mazestep/project";
import type { Table } from "@mazestep/project";
import { useEventListener } from "@vueuse/core";
import * as v from "valibot";
import { fetchLacking } from "../view/late-lessons";
import type { History, State, Step } from "./history";
import { only, partsOf, withPartsOf } from "./parts";
import { useUndo } from "./undo";

const NAME = "mazestep.history.1";

/** A browser allows a tab about five million characters. */
const MAX_LENGTH = 2_000_000;
/** The copy that outlasts the tab shares its room with the drafts, which matter more. */
const MAX_LASTING_LENGTH = 250_000;
/** Every stored step has to be read before the page starts. */
const MAX_STEPS = 200;

/** The parts are written as a draft that has nothing else. */
const state = v.object({
  names: v.array(v.string()),
  draft: v.string(),
  choice: place.entries.choice,
});
const steps = v.array(
  v.object({
    label: v.object({
      key: v.string(),
      values: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
    }),
    before: state,
    after: state,
  }),
);
const histories = v.record(v.string(), v.object({ done: steps, undone: steps }));

type StoredState = v.InferOutput<typeof state>;
type StoredSteps = v.InferOutput<typeof steps>;

function writeState(key: string, { parts, choice }: State): StoredState {
  const draft = draftIn(withPartsOf(NO_TABLES, { key, mazesKey: key }, parts), key);
  return { names: [...parts.keys()], draft: writeDraft(CATALOGUE, key, draft) ?? "{}", choice };
}

function readState(key: string, { names, draft: text, choice }: StoredState): State | null {
  const draft = readDraft(CATALOGUE, key, text);
  if (!draft) return null;
  const parts = partsOf(withParts(NO_TABLES, key, draft), { key, mazesKey: key });
  return { parts: only(parts, names), choice };
}

/** Writes as many steps as fit: first the undone ones, then each project's latest ones in turn. */
export function writeHistories(all: Table<History>, maxLength: number = MAX_LENGTH): string {
  const stored = Object.fromEntries(
    Object.keys(all).map((key) => [key, { done: [] as StoredSteps, undone: [] as StoredSteps }]),
  );
  let [room, count] = [maxLength, 0];

  function take(key: string, list: keyof History): boolean {
    const step = all[key][list].at(-1 - stored[key][list].length);
    if (!step || count === MAX_STEPS) return false;
    const [before, after] = [writeState(key, step.before), writeState(key, step.after)];
    const written = { label: step.label, before, after };
    const { length } = JSON.stringify(written);
    if (length > room) return false;
    stored[key][list].unshift(written);
    [room, count] = [room - length, count + 1];
    return true;
  }

  for (const list of ["undone", "done"] as const)
    for (let keys = Object.keys(all); keys.length > 0;)
      keys = keys.filter((key) => take(key, list));
  return JSON.stringify(stored);
}

/** A history that is damaged is left out. */
export function readHistories(text: string): Table<History> {
  const read = v.safeParse(histories, parseJson(text));
  const entries = Object.entries(read.success ? read.output : {}).flatMap(([key, lists]) => {
    const [done, undone] = [lists.done, lists.undone].map((list) =>
      list.flatMap((step): Step[] => {
        const [before, after] = [readState(key, step.before), readState(key, step.after)];
        return before && after ? [{ label: step.label, before, after }] : [];
      }),
    );
    const isWhole = done.length === lists.done.length && undone.length === lists.undone.length;
    return isWhole ? [[key, { done, undone }] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** Neither a reload nor closing the tab makes a slip final. A new tab starts from the last one left. */
export function keepHistories(): void {
  const undo = useUndo();
  try {
    const stored = sessionStorage.getItem(NAME) ?? localStorage.getItem(NAME) ?? "{}";
    const all = Object.entries(readHistories(stored));
    // A step is read against its lesson, so it is read again once that has come.
    undo.histories = Object.fromEntries(all.filter(([key]) => !isUnloaded(lessonIdIn(key))));
    void fetchLacking(all.map(([key]) => lessonIdIn(key)))?.then((hasCome) => {
      if (hasCome) undo.histories = { ...readHistories(stored), ...undo.histories };
    });
  } catch {
    // If storage is forbidden, the drafts already warn the user.
  }
  const opened = undo.histories;
  useEventListener(window, "pagehide", () => {
    if (undo.histories === opened) return;
    try {
      sessionStorage.removeItem(NAME);
      sessionStorage.setItem(NAME, writeHistories(undo.histories));
      localStorage.setItem(NAME, writeHistories(undo.histories, MAX_LASTING_LENGTH));
    } catch {
      // If storage is full or forbidden, only the history is lost.
    }
  });
}

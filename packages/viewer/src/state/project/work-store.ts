import { draftIn, NO_TABLES, NO_WORK, TABLE_NAMES, withParts } from "@mazestep/project";
import type { Draft, Tables, Work } from "@mazestep/project";
import { defineStore } from "pinia";
import { computed, ref, shallowRef } from "vue";

const RUNNABLE = Object.keys(NO_WORK) as (keyof Work)[];

const runsTheSame = (a: Work, b: Work): boolean => RUNNABLE.every((name) => a[name] === b[name]);

/** All that the user has, in every project. It knows nothing of what is open. */
export const useWork = defineStore("work", () => {
  const all = shallowRef(NO_TABLES);
  /** Whether `runnable` last changed by typing. The run then waits for a pause. */
  const isTyped = ref(false);
  /** The tables that decide a run. A new mark leaves this object as it is, and so starts no run. */
  const runnable = computed((known?: Work): Work =>
    known && runsTheSame(known, all.value) ? known : all.value,
  );

  const draftAt = (key: string): Draft => draftIn(all.value, key);

  function set(tables: Tables, byTyping: boolean = false): void {
    if (!runsTheSame(tables, all.value)) isTyped.value = byTyping;
    all.value = tables;
  }

  /** Replaces the parts that are named. */
  function change(key: string, parts: Draft): void {
    set(withParts(all.value, key, parts));
  }

  function replace(key: string, draft: Draft): void {
    change(key, Object.fromEntries(TABLE_NAMES.map((name) => [name, draft[name]])));
    // The change above moved the breakpoints with the text, but the draft's were right already.
    change(key, { marks: draft.marks });
  }

  return { all, isTyped, runnable, draftAt, set, change, replace };
});

import { defineStore } from "pinia";
import { shallowRef } from "vue";

/** The key of some words, so that a notice follows a change of language. */
export interface Phrase {
  readonly key: string;
  readonly values?: Readonly<Record<string, string | number>>;
}

export interface Notice extends Phrase {
  readonly isProblem?: boolean;
  readonly actions?: readonly (Phrase & { run(): void })[];
}

/** A newer notice on a topic takes the place of the older. */
export type Topic =
  "opening" | "stage" | "path" | "encoding" | "undo" | "storage" | "engine" | "limit" | "language";

/** What the page has to say, in a line under the top bar. */
export const useNotices = defineStore("notices", () => {
  const shown = shallowRef<ReadonlyMap<Topic, Notice>>(new Map());

  function show(topic: Topic, notice: Notice): void {
    shown.value = new Map(shown.value).set(topic, notice);
  }

  function dismiss(...topics: Topic[]): void {
    shown.value = new Map([...shown.value].filter(([topic]) => !topics.includes(topic)));
  }

  return { shown, show, dismiss };
});

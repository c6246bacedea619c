import type { Marks } from "@mazestep/scene";
import { defineStore } from "pinia";
import { computed, shallowRef } from "vue";
import { useProject } from "../project/store";

export const NO_MARKS: Marks = { breakpoints: [], guarded: [], watches: [], bookmarks: [] };

/** The user's breakpoints, watches and bookmarks. */
export const useMarks = defineStore("marks", () => {
  const project = useProject();
  /** By the project's key. Never changed in place. */
  const all = shallowRef<Readonly<Record<string, Marks>>>({});
  const current = computed(() => all.value[project.key] ?? NO_MARKS);

  function change(parts: Partial<Marks>): void {
    all.value = { ...all.value, [project.key]: { ...current.value, ...parts } };
  }

  return { all, current, change };
});

import type { Breakpoint, Line, Marks, Subject } from "@mazestep/scene";
import { comparePositions, type Position } from "@mazestep/scene/plain";
import { defineStore } from "pinia";
import { computed, shallowRef, watch } from "vue";
import { useProject } from "../project/store";
import { followLines, isSameLine } from "./follow-lines";
import { isSameSubject } from "./subject";

export const NO_MARKS: Marks = { breakpoints: [], guarded: [], watches: [], bookmarks: [] };

function toggled<Mark>(
  marks: readonly Mark[],
  mark: Mark,
  isSame: (a: Mark, b: Mark) => boolean,
): Mark[] {
  const others = marks.filter((each) => !isSame(each, mark));
  return others.length < marks.length ? others : [...marks, mark];
}

/** The user's breakpoints, watches and bookmarks. */
export const useMarks = defineStore("marks", () => {
  const project = useProject();
  /** By the project's key. Never changed in place. */
  const all = shallowRef<Readonly<Record<string, Marks>>>({});
  const current = computed(() => all.value[project.key] ?? NO_MARKS);

  function change(parts: Partial<Marks>): void {
    all.value = { ...all.value, [project.key]: { ...current.value, ...parts } };
  }

  function toggleBreakpoint(line: Line): void {
    const breakpoint: Breakpoint = { ...line, condition: "", hit: null };
    change({ breakpoints: toggled(current.value.breakpoints, breakpoint, isSameLine) });
  }

  function toggleGuard(subject: Subject): void {
    change({ guarded: toggled(current.value.guarded, subject, isSameSubject) });
  }

  function toggleBookmark(position: Position): void {
    const bookmarks = toggled(
      current.value.bookmarks,
      { position, name: "" },
      (a, b) => comparePositions(a.position, b.position) === 0,
    );
    change({ bookmarks: bookmarks.sort((a, b) => comparePositions(a.position, b.position)) });
  }

  watch(
    () => [project.key, project.ownProject.files] as const,
    ([key, files], [keyBefore, filesBefore]) => {
      const { breakpoints } = current.value;
      if (key !== keyBefore || breakpoints.length === 0) return;
      const followed = followLines(breakpoints, filesBefore, files);
      if (JSON.stringify(followed) !== JSON.stringify(breakpoints))
        change({ breakpoints: followed });
    },
    { flush: "sync" },
  );

  return { all, current, change, toggleBreakpoint, toggleGuard, toggleBookmark };
});

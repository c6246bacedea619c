import type { Breakpoint, Line, Marks, Position, Subject } from "@mazestep/debugger";
import { comparePositions } from "@mazestep/debugger/plain";
import { defineStore } from "pinia";
import { computed, watch } from "vue";
import { useUndo } from "../editing/undo";
import { useLineup } from "../project/lineup";
import { useMaterial } from "../project/material";
import { CORRECT } from "../project/own-bug";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { followLines, isSameLine } from "./follow-lines";
import { isSameSubject } from "./subject";

const NO_MARKS: Marks = { breakpoints: [], guarded: [], watches: [], bookmarks: [] };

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
  const [project, work, undo, lineup] = [useProject(), useWork(), useUndo(), useLineup()];
  const material = useMaterial();
  const stored = computed(() => work.all.marks[project.key] ?? NO_MARKS);

  /** The code that the stored breakpoints lie in. A look at another variant does not move them. */
  const home = computed(() => {
    const { side, variants } = material;
    // Breakpoints with no variant were set before the program had a bug, or by an older release.
    const variant = stored.value.variant ?? (project.program ? CORRECT : side?.variant);
    const isOther = side && variant !== side.variant && variants.some(({ id }) => id === variant);
    return (isOther && variant ? lineup.projectOf({ ...side, variant }) : lineup.ownProject).files;
  });

  /** With the breakpoints on the lines of the variant on show. */
  const current = computed((): Marks => {
    const [marks, shown] = [stored.value, lineup.ownProject.files];
    if (marks.breakpoints.length === 0 || home.value === shown) return marks;
    const breakpoints = followLines(marks.breakpoints, home.value, shown);
    return { ...marks, breakpoints, variant: material.variant?.id };
  });

  function change(parts: Partial<Marks>): void {
    const marks = parts.breakpoints
      ? { ...stored.value, ...parts, variant: parts.breakpoints[0] && material.variant?.id }
      : { ...stored.value, ...parts };
    // A condition or a name that is being typed grows in the JSON just as it does in its field.
    const typed = [JSON.stringify(stored.value), JSON.stringify(marks)] as const;
    undo.record({ key: "editing.marks" }, { marks }, { typed });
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

  // This runs at once, so that the marks move within the undo step that moved their lines.
  watch(
    () => [project.key, stored.value.variant, home.value] as const,
    ([key, variant, files], [keyBefore, variantBefore, filesBefore]) => {
      const { breakpoints } = stored.value;
      if (key !== keyBefore || variant !== variantBefore || breakpoints.length === 0) return;
      const followed = followLines(breakpoints, filesBefore, files);
      if (JSON.stringify(followed) !== JSON.stringify(breakpoints))
        work.change(key, { marks: { ...stored.value, breakpoints: followed } });
    },
    { flush: "sync" },
  );

  return { current, change, toggleBreakpoint, toggleGuard, toggleBookmark };
});

import { defineStore } from "pinia";
import { computed, ref, watch } from "vue";
import { useSources } from "../editing/sources";
import { useNotices } from "../view/notices";
import { useDriver } from "../playback/driver";
import { usePlayback } from "../playback/store";
import { isEdited } from "../project/sides";
import { useLineup } from "../project/lineup";
import { useWork } from "../project/work-store";
import { useProject } from "../project/store";
import { useDrafts } from "../drafts/store";
import { openCopy } from "../opening/receive";

/**
 * A stage is a moment of a lesson as it is shipped. Where the reader has changed the lesson, it is
 * shown in a borrowed copy, so that nothing they do there can touch their own work.
 */
export const useStage = defineStore("stage", () => {
  const [project, sources, playback] = [useProject(), useSources(), usePlayback()];
  const [lineup, driver, work] = [useLineup(), useDriver(), useWork()];
  const [drafts, notices] = [useDrafts(), useNotices()];
  /** The key of the borrowed copy, while it is open. */
  const copy = ref<string | null>(null);

  /** Marks are left out, since they do not change the run. */
  function isChanged(): boolean {
    return (
      sources.hasEdits ||
      Object.keys(project.settings).length > 0 ||
      lineup.sides.some(({ lesson }) => isEdited(work.runnable.edits, lesson))
    );
  }

  function showOwn(): void {
    const { position } = playback;
    project.choose({ copy: null });
    void driver.startAt(position);
  }

  /** Call this after the lesson has been chosen. */
  function show(): void {
    if (!isChanged()) return;
    const { lesson, variant, maze, plot, isComparing, sides } = project.choice;
    const choice = { lesson, variant, maze, plot, isComparing, sides };
    openCopy({ choice, others: {} }, {}, drafts.borrow);
    copy.value = project.key;
    notices.show("stage", {
      key: "sharing.asShipped",
      actions: [{ key: "sharing.showChanges", run: showOwn }],
    });
  }

  // An unchanged copy is dropped when it is left, so a class's links do not fill the menu.
  watch(
    () => project.key,
    (_key, left) => {
      if (left !== copy.value) return;
      copy.value = null;
      notices.dismiss("stage");
      if (drafts.isBorrowed(left)) project.put(left, {});
    },
    { flush: "sync" },
  );

  /** The menu shows the copy under the lesson's own name until the reader changes it. */
  const isAsShipped = computed(() => copy.value !== null && drafts.isBorrowed(copy.value));

  return { copy, isAsShipped, show };
});

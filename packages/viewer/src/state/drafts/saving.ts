import { useEventListener, watchDebounced } from "@vueuse/core";
import { getCurrentScope } from "vue";
import { useNotices } from "../view/notices";
import { useWork } from "../project/work-store";

/** Painting the largest maze would otherwise write a megabyte for each cell. */
const SAVE_MS = 200;

/**
 * Calls `store` after each change of the work, and before the page goes. While that fails, the page
 * says `warning`, and asks before it is left. Returns a function that saves at once.
 */
export function keepSaving(store: () => boolean, warning: string): () => boolean {
  const [work, notices] = [useWork(), useNotices()];

  function save(): boolean {
    const isSaved = store();
    if (!isSaved) notices.show("storage", { key: warning, isProblem: true });
    else if (notices.shown.get("storage")?.key === warning) notices.dismiss("storage");
    return isSaved;
  }

  // A debounce that has begun still fires after the scope has stopped.
  const scope = getCurrentScope();
  watchDebounced(
    () => work.all,
    () => scope?.active && save(),
    { debounce: SAVE_MS, maxWait: 5 * SAVE_MS },
  );
  useEventListener(window, ["pagehide", "blur"], save);
  useEventListener(window, "beforeunload", (event) => {
    if (save()) return;
    event.preventDefault();
    // Chrome before 119 asks only for this.
    Reflect.set(event, "returnValue", true);
  });
  return save;
}

import { useEventListener } from "@vueuse/core";
import { ref, watch } from "vue";
import { useUndo } from "../editing/undo";
import { useNotices } from "../view/notices";

/** Offers to undo a change that has news. The offer ends with the next change. */
export function offerUndo(): void {
  const [undo, notices] = [useUndo(), useNotices()];

  // A notice that came or went during a stroke would move the maze under the pointer.
  const isPressed = ref(false);
  useEventListener(
    window,
    ["pointerdown", "pointerup", "pointercancel", "keydown"],
    ({ type }) => (isPressed.value = type === "pointerdown"),
    { capture: true },
  );

  let shown = undo.news;
  watch([() => undo.news, isPressed], ([news, isWaiting]) => {
    if (isWaiting || news === shown) return;
    shown = news;
    if (!news) return notices.dismiss("undo");
    const actions = [{ key: "editing.undo", run: undo.undo }, ...(news.actions ?? [])];
    notices.show("undo", { ...news, actions });
  });
}

import { watch } from "vue";
import { useUndo } from "../editing/undo";
import { useNotices } from "./store";

/** The offer stands only while that change is the latest, so it can never undo another. */
export function offerUndo(): void {
  const [undo, notices] = [useUndo(), useNotices()];
  watch(
    () => undo.news,
    (news) => {
      if (!news) return notices.dismiss("undo");
      notices.show("undo", { ...news, actions: [{ key: "editing.undo", run: undo.undo }] });
    },
  );
}

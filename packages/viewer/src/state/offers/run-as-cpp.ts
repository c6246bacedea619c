import { watch } from "vue";
import { useSettings } from "../editing/settings";
import { usePlayback } from "../playback/store";
import { useFiles } from "../programs/files";
import { useNotices } from "../view/notices";

/** Pasted code has no file name to tell its language. If it proves to be C++, offers to switch. */
export function offerCpp(): void {
  const [files, playback, notices] = [useFiles(), usePlayback(), useNotices()];
  const run = (): void => useSettings().change({ language: "c++" });
  watch(
    () => files.areEditable && playback.errors.some(({ problem }) => problem === "cpp"),
    (isCpp) => {
      if (!isCpp) return notices.dismiss("language");
      notices.show("language", {
        key: "notices.isCpp",
        actions: [{ key: "notices.runAsCpp", run }],
      });
    },
  );
}

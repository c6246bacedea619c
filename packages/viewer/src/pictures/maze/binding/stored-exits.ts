import type { Cell } from "@mazestep/core";
import { isSameValue } from "@mazestep/project";
import type { MazeBinding } from "@mazestep/scene";
import { watch } from "vue";
import { usePlayback } from "../../../state/playback/store";
import { useProject } from "../../../state/project/store";
import { useWork } from "../../../state/project/work-store";

/**
 * A stored binding may have exits and no word of which ones they replaced. They hold as it opens.
 * Once the program's own exits move, it is given that word, and so follows them.
 */
export function migrateStoredExits(): void {
  const [project, playback, work] = [useProject(), usePlayback(), useWork()];
  const firstSeen = new WeakMap<MazeBinding, readonly Cell[]>();
  watch(
    () => playback.run?.scene?.seenExits,
    (seen) => {
      const { key, settings } = project;
      const binding = settings.binding?.data;
      if (!seen || playback.isStale || !Array.isArray(binding?.exits) || binding.replacedExits)
        return;
      const replacedExits = firstSeen.get(binding) ?? seen;
      firstSeen.set(binding, replacedExits);
      if (!isSameValue(seen, replacedExits))
        work.change(key, {
          settings: { ...settings, binding: { kind: "maze", data: { ...binding, replacedExits } } },
        });
    },
  );
}

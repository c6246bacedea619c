import type { Cell } from "@mazestep/core";
import { isSameValue } from "@mazestep/project";
import type { MazeBinding } from "@mazestep/scene";
import { watch } from "vue";
import { usePlayback } from "../../../state/playback/store";
import { useProject } from "../../../state/project/store";
import { useWork } from "../../../state/project/work-store";
import { ifMaze } from "../board/if-maze";

/**
 * A binding from format 1 may have corrected exits, but no `replacedExits`. Those exits hold when
 * it opens. When the program's own exits first move, this fills in `replacedExits`, so that the
 * picture follows the program from then on.
 */
export function migrateStoredExits(): void {
  const [project, playback, work] = [useProject(), usePlayback(), useWork()];
  const firstSeen = new WeakMap<MazeBinding, readonly Cell[]>();
  watch(
    () => ifMaze(playback.run?.scene)?.seenExits,
    (seen) => {
      const { key, settings } = project;
      const binding = ifMaze(settings.binding)?.data;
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

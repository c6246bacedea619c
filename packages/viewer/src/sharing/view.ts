import { usePanes } from "../panes/store";
import { usePlayback } from "../playback/store";
import type { StoredView } from "../stored/schema";

export function viewNow(): StoredView {
  const { position, unit } = usePlayback();
  return { position, unit, tabs: usePanes().chosen };
}

/** The project must have been set. */
export function restoreView({ position, unit, tabs }: StoredView): void {
  const playback = usePlayback();
  usePanes().chosen = tabs;
  void playback.startAt(position).then(async () => {
    if (unit !== playback.unit) await playback.setUnit(unit);
  });
}

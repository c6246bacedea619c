import type { Position } from "@mazestep/debugger";
import type { StoredView } from "@mazestep/project";
import { useDebugger } from "../debugging/store";
import { useMazeEditor } from "../maze-editor/store";
import { usePanes } from "../view/panes";
import { usePlayer } from "../playback/player";
import { useDriver } from "../playback/driver";
import { usePlayback } from "../playback/store";

export function viewNow(): StoredView {
  return { position: usePlayback().position, unit: useDriver().unit, tabs: usePanes().chosen };
}

/** A short address says only where to stand. The rest is as on a new page. */
export const openingView = (position: Position): StoredView => ({
  position,
  unit: "try",
  tabs: {},
});

/** A tool that was in use before a link was followed must not act on the new project. */
export function putToolsAway(): void {
  usePlayer().pause();
  useDebugger().isOpen = false;
  useMazeEditor().wantsEditing = false;
}

/** Call this after the project has been chosen. */
export function restoreView({ position, unit, tabs }: StoredView): void {
  const driver = useDriver();
  usePanes().chosen = tabs;
  void driver.startAt(position).then(async () => {
    if (unit !== driver.unit) await driver.setUnit(unit);
  });
}

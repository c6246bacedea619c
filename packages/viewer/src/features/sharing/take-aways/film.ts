// Steps through the run in the page, and keeps the picture of each step.
import { useDriver } from "../../../state/playback/driver";
import { usePlayer } from "../../../state/playback/player";
import { hasOpenQueries } from "../../../state/playback/query";
import { usePlayback } from "../../../state/playback/store";
import { elementOf, picturesOnShow, type OnShow } from "./on-show";
import { standalone, type Standalone } from "./standalone";

/** A picture learns its size a frame after it is drawn, and may then ask the engine again. */
const QUIET_FRAMES = 3;

/** Waits until the engine has answered every pane, and the pictures have stopped moving. */
async function untilStill(signal: AbortSignal): Promise<void> {
  let quiet = 0;
  const observer = new MutationObserver(() => (quiet = 0));
  try {
    while (quiet < QUIET_FRAMES) {
      for (const { svg } of picturesOnShow()) {
        observer.observe(svg, { attributes: true, childList: true, subtree: true });
        for (const motion of svg.getAnimations({ subtree: true }))
          if (motion.effect?.getComputedTiming().endTime !== Infinity) motion.finish();
      }
      await new Promise(requestAnimationFrame);
      signal.throwIfAborted();
      quiet = hasOpenQueries() ? 0 : quiet + 1;
    }
  } finally {
    observer.disconnect();
  }
}

/**
 * The picture now and after each of `steps` steps, or null where it has nothing to draw. From the
 * end it begins at the start, as Play does. It leaves the run where it found it.
 */
export async function* film(
  picture: OnShow,
  steps: number,
  signal: AbortSignal,
): AsyncGenerator<Standalone | null> {
  const [driver, player, { position }] = [useDriver(), usePlayer(), usePlayback()];
  try {
    if (!player.canGo(1)) await driver.go({ kind: "start" });
    for (let taken = 0; ; taken++) {
      await untilStill(signal);
      const svg = elementOf(picture);
      yield svg ? await standalone(svg) : null;
      if (taken === steps || !player.canGo(1)) return;
      await driver.go({ kind: "step", direction: 1 });
    }
  } finally {
    await driver.go({ kind: "return", position });
  }
}

import { isSameValue, type Choice } from "@mazestep/project";
import { useEventListener } from "@vueuse/core";
import { watch } from "vue";
import { useDriver } from "../playback/driver";
import { usePlayback } from "../playback/store";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { useAppearance } from "../view/appearance";

/** A copy remembers its variant, its maze and its position. */
export function rememberPlaces(): void {
  const [project, work, playback, driver] = [useProject(), useWork(), usePlayback(), useDriver()];
  const appearance = useAppearance();

  /** Until the engine has answered, the position on show is still that of the project before. */
  let shown: string | null = null;
  watch(
    () => driver.openings,
    () => (shown = project.key),
    { flush: "sync" },
  );

  function remember({ copy, lesson, variant, maze, plot, isComparing, sides }: Choice): void {
    if (appearance.isEmbedded || copy === null || copy !== shown || !work.all.copies[copy]) return;
    const choice = { lesson, variant, maze, plot, isComparing, sides };
    const places = { choice, position: playback.position };
    if (!isSameValue(places, work.all.places[copy])) work.change(copy, { places });
  }

  // The place is not noted at each step. A tab that only plays would then keep storing a draft
  // that another tab is editing.
  watch(
    () => project.choice,
    (now, before) => remember(now.copy === before.copy ? now : before),
    { flush: "sync" },
  );
  // The capture phase comes before the listener that stores the drafts.
  useEventListener(window, ["pagehide", "blur"], () => remember(project.choice), { capture: true });
}

import { useEventListener, watchDebounced } from "@vueuse/core";
import { usePlayback } from "../playback/store";
import { usePreferences } from "../shell/preferences";
import { useTeaching } from "../teaching/store";
import { readAddress, writeAddress } from "./address";
import { useProject } from "./store";

/** Safari refuses more than 100 changes of the address in 10 seconds. */
const SETTLE_MS = 250;

/** Opens what the page's address asks for, and keeps the address true, so a reload keeps the place. */
export function followLocation(): void {
  const [project, playback, preferences] = [useProject(), usePlayback(), usePreferences()];

  const teaching = useTeaching();

  function open(): void {
    const parameters = new URLSearchParams(location.hash.slice(1));
    const { choice, position, language } = readAddress(parameters);
    project.choice = choice;
    preferences.linked = language;
    playback.startAt(position);
    teaching.openModes(parameters);
  }

  open();
  useEventListener(window, "hashchange", open);
  watchDebounced(
    () =>
      String(
        new URLSearchParams([
          ...writeAddress({
            choice: project.choice,
            position: playback.position,
            language: preferences.linked,
          }),
          ...Object.entries(teaching.modes),
        ]),
      ),
    (fragment) => history.replaceState(null, "", `#${fragment}`),
    { debounce: SETTLE_MS },
  );
}

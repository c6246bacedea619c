import { useEventListener, watchDebounced } from "@vueuse/core";
import { usePlayback } from "../playback/store";
import { usePreferences } from "../shell/preferences";
import { readAddress, writeAddress } from "./address";
import { useProject } from "./store";

/** Safari refuses more than 100 changes of the address in 10 seconds. */
const SETTLE_MS = 250;

/** Opens what the page's address asks for, and keeps the address true, so a reload keeps the place. */
export function followLocation(): void {
  const [project, playback, preferences] = [useProject(), usePlayback(), usePreferences()];

  function open(): void {
    const { choice, position, language } = readAddress(new URLSearchParams(location.hash.slice(1)));
    project.choice = choice;
    preferences.linked = language;
    playback.startAt(position);
  }

  open();
  useEventListener(window, "hashchange", open);
  watchDebounced(
    () =>
      String(
        writeAddress({
          choice: project.choice,
          position: playback.position,
          language: preferences.linked,
        }),
      ),
    (fragment) => history.replaceState(null, "", `#${fragment}`),
    { debounce: SETTLE_MS },
  );
}

import { useFullscreen } from "@vueuse/core";
import { watch } from "vue";
import { useAppearance } from "../style/appearance";

/** Gives the switch for Present. It takes the whole screen where the browser allows, and ends with that. */
export function usePresenting(): () => void {
  const appearance = useAppearance();
  const { isFullscreen, enter, exit } = useFullscreen();
  watch(isFullscreen, (isOn) => (appearance.isPresenting &&= isOn));
  return () => {
    appearance.isPresenting = !appearance.isPresenting;
    // Refused, it still fills the window.
    (appearance.isPresenting ? enter : exit)().catch(() => {});
  };
}

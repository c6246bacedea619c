import { useFullscreen } from "@vueuse/core";
import { watch } from "vue";
import { useAppearance } from "../../state/view/appearance";

/** Gives the switch for Present. It takes the whole screen where the browser allows, and ends with that. */
export function usePresenting(): () => void {
  const appearance = useAppearance();
  const { isFullscreen, enter, exit } = useFullscreen();
  watch(isFullscreen, (isOn) => (appearance.isPresenting &&= isOn));
  watch(
    () => appearance.isPresenting,
    (isOn) => isOn || exit().catch(() => {}),
  );
  return () => {
    appearance.isPresenting = !appearance.isPresenting;
    // Refused, it still fills the window.
    if (appearance.isPresenting) enter().catch(() => {});
  };
}

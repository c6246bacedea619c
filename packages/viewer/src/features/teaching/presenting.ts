import { useFullscreen } from "@vueuse/core";
import { watch } from "vue";
import { useAppearance } from "../../state/view/appearance";

/** Returns a function that turns Present on or off. Leaving full screen also ends Present. */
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
    // If the browser refuses full screen, Present still fills the window.
    if (appearance.isPresenting) enter().catch(() => {});
  };
}

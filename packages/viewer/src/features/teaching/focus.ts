import type { Directive } from "vue";
import { useAppearance } from "../../state/view/appearance";

/** Puts an activity's main button under Enter. An iframe must not take its page's focus. */
export const vFocus: Directive<HTMLElement> = {
  mounted(element) {
    // A menu that has just closed first hands the focus back to its own button.
    if (!useAppearance().isEmbedded) setTimeout(() => element.focus({ preventScroll: true }));
  },
};

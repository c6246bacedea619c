import { useElementSize, useScroll } from "@vueuse/core";
import { computed, reactive, type ShallowRef } from "vue";
import { useAppearance } from "../../state/view/appearance";
import { token } from "../../ui/style/tokens";

export interface PictureRoom {
  readonly width: number;
  readonly height: number;
  readonly scrollTop: number;
  readonly fontSize: number;
}

/** The measures of a scrolling element that holds a drawing in the code's type. */
export function usePictureRoom(element: Readonly<ShallowRef<HTMLElement | null>>): PictureRoom {
  const appearance = useAppearance();
  const fontSize = computed(() => {
    void appearance.revision;
    return parseFloat(token("--text-code"));
  });
  const { width, height } = useElementSize(element);
  return reactive({ width, height, scrollTop: useScroll(element).y, fontSize });
}

import { useElementSize, useScroll } from "@vueuse/core";
import { computed, reactive, type ShallowRef } from "vue";
import { useAppearance } from "../../state/view/appearance";
import { token } from "../../ui/style/tokens";
import { startToShow } from "./follow";
import "./scrolling.css";

/** A view of a drawing that is set in the code's type. All measures are in pixels. */
export interface Scrolling {
  readonly width: number;
  readonly height: number;
  readonly scrollTop: number;
  readonly fontSize: number;
  /** Scrolls, if the point is within these margins of an edge or out of view. */
  follow(x: number, y: number, marginX: number, marginY: number): void;
}

/** The element needs the class `scrolling-picture`, and holds the drawing's `<svg>`. */
export function useScrolling(element: Readonly<ShallowRef<HTMLElement | null>>): Scrolling {
  const appearance = useAppearance();
  const fontSize = computed(() => {
    void appearance.revision;
    return parseFloat(token("--text-code"));
  });
  const { width, height } = useElementSize(element);

  function follow(x: number, y: number, marginX: number, marginY: number): void {
    element.value?.scrollTo(
      startToShow(x, marginX, element.value.scrollLeft, width.value),
      startToShow(y, marginY, element.value.scrollTop, height.value),
    );
  }

  return reactive({ width, height, scrollTop: useScroll(element).y, fontSize, follow });
}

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

  const { x: scrollLeft, y: scrollTop, measure } = useScroll(element);

  function follow(x: number, y: number, marginX: number, marginY: number): void {
    const left = Math.max(0, startToShow(x, marginX, scrollLeft.value, width.value));
    const top = Math.max(0, startToShow(y, marginY, scrollTop.value, height.value));
    // Scrolling lays the whole page out, even when it goes nowhere.
    if (left === scrollLeft.value && top === scrollTop.value) return;
    element.value?.scrollTo(left, top);
    measure();
  }

  return reactive({ width, height, scrollTop, fontSize, follow });
}

import { useEventListener } from "@vueuse/core";
import type { ShallowRef } from "vue";
import type { Camera, Cell } from "./camera";

/** A press that moves less than this many pixels is a click. */
const CLICK_SLOP = 4;

export interface Intents {
  /** Whether one pointer paints. Otherwise it pans. */
  isPainting(): boolean;
  stroke(cell: Cell, isFirst: boolean): void;
  click(cell: Cell): void;
  hover(cell: Cell | null): void;
}

/** The wheel and a pinch zoom. Two fingers and the middle button always pan. */
export function useGestures(
  element: Readonly<ShallowRef<HTMLElement | null>>,
  camera: Camera,
  intents: Intents,
): void {
  const pointers = new Map<number, [x: number, y: number]>();
  let travelled = 0;

  function pointOf({ clientX, clientY }: MouseEvent): [number, number] {
    const { left = 0, top = 0 } = element.value?.getBoundingClientRect() ?? {};
    return [clientX - left, clientY - top];
  }
  const paints = (event: PointerEvent): boolean =>
    intents.isPainting() && pointers.size === 1 && event.buttons === 1;

  useEventListener(element, "pointerdown", (event) => {
    element.value?.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    travelled = pointers.size > 1 ? Infinity : 0;
    if (paints(event)) intents.stroke(camera.cellAt(...pointOf(event)), true);
  });

  useEventListener(element, "pointermove", (event) => {
    const [x, y] = pointOf(event);
    const from = pointers.get(event.pointerId);
    if (!from) return intents.hover(camera.cellAt(x, y));
    pointers.set(event.pointerId, [x, y]);
    const distance = Math.hypot(x - from[0], y - from[1]);
    travelled += distance;
    if (paints(event) && travelled < Infinity) {
      // A quick stroke reports few points, so the cells between them are filled in.
      const count = Math.ceil((2 * distance) / camera.size);
      for (let i = 1; i <= count; i++) {
        intents.stroke(
          camera.cellAt(
            from[0] + ((x - from[0]) * i) / count,
            from[1] + ((y - from[1]) * i) / count,
          ),
          false,
        );
      }
      return;
    }
    camera.panBy((x - from[0]) / pointers.size, (y - from[1]) / pointers.size);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return;
    const spread =
      Math.hypot(x - other[0], y - other[1]) /
      Math.max(1, Math.hypot(from[0] - other[0], from[1] - other[1]));
    camera.zoomBy(spread, (x + other[0]) / 2, (y + other[1]) / 2);
  });

  useEventListener(element, ["pointerup", "pointercancel"], (event: PointerEvent) => {
    const isClick =
      pointers.delete(event.pointerId) &&
      event.type === "pointerup" &&
      event.button === 0 &&
      travelled < CLICK_SLOP;
    if (isClick && !intents.isPainting()) intents.click(camera.cellAt(...pointOf(event)));
  });
  useEventListener(element, "pointerleave", () => intents.hover(null));

  useEventListener(
    element,
    "wheel",
    (event) => {
      if (!camera.canZoom) return;
      event.preventDefault();
      camera.zoomBy(event.deltaY < 0 ? 1.2 : 1 / 1.2, ...pointOf(event));
    },
    { passive: false },
  );
}

import type { FigurePart, Scroll, Window } from "@mazestep/scene";
import { computed, provide, reactive, shallowRef, watch } from "vue";
import { useAppearance } from "../../state/view/appearance";
import { token } from "../../ui/style/tokens";
import { CHARACTER, ROOM, type Room } from "./room";

/** What a `FigureFrame` and its owner share: the room, and where in the figure it is. */
export interface Frame {
  readonly room: Room;
  /** The part to ask for. It reacts to the user's scrolling, and not to `keep`. */
  window(): Window;
  /** Takes the part that is shown, so that the next step starts from there. */
  keep(shown: Scroll["shown"]): void;
  scrollTo(axis: "row" | "col", to: number): void;
  resize(width: number, height: number): void;
}

/** Gives the components inside their room. A new `step` follows the work again. */
export function useFrame(step: () => unknown, pick: (part: FigurePart) => void): Frame {
  const appearance = useAppearance();
  const [fontSize, least] = ["--text-code", "--text-least"].map((name) =>
    computed(() => (void appearance.revision, parseFloat(token(name)))),
  );
  const room = reactive({
    width: 0,
    height: 0,
    fontSize,
    small: (ems: number): number => Math.max(least.value, ems * fontSize.value),
    character: CHARACTER,
    capacity: { rows: 12, cols: 12 },
    pick,
  });
  provide(ROOM, room);

  let start = { row: 0, col: 0 };
  const scrolled = shallowRef<typeof start | null>(null);
  watch(step, () => (scrolled.value = null));
  return {
    room,
    window() {
      const { row, col } = scrolled.value ?? start;
      return { row, col, ...room.capacity, isFollowing: !scrolled.value };
    },
    keep: (shown) => (start = shown),
    scrollTo: (axis, to) => (scrolled.value = { ...(scrolled.value ?? start), [axis]: to }),
    resize: (width, height) => Object.assign(room, { width, height }),
  };
}

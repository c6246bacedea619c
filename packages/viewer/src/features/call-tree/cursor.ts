import { computed, ref, type ComputedRef } from "vue";
import type { PlacedCall } from "./layout";

interface Owner {
  calls(): readonly PlacedCall[];
  /** Where the first press starts from. */
  current(): PlacedCall | undefined;
  onMove(call: PlacedCall | undefined): void;
  onEnter(call: PlacedCall): void;
}

interface Cursor {
  /** The call that the keyboard is on. */
  readonly cursor: ComputedRef<PlacedCall | undefined>;
  press(event: KeyboardEvent): void;
  leave(): void;
}

/** ↑ and ↓ go through the calls in order, and Enter takes one. */
export function useCursor({ calls, current, onMove, onEnter }: Owner): Cursor {
  const index = ref<number | null>(null);
  const cursor = computed(() => (index.value === null ? undefined : calls()[index.value]));

  function press(event: KeyboardEvent): void {
    const change = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Enter" && cursor.value) onEnter(cursor.value);
    if (!change) return;
    event.preventDefault();
    const from = calls().findIndex((each) => each === (cursor.value ?? current()));
    index.value = Math.max(0, Math.min(from + change, calls().length - 1));
    onMove(cursor.value);
  }

  return { cursor, press, leave: () => (index.value = null) };
}

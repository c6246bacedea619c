import type { Key, Opened, Scroll, Scrolled } from "@mazestep/debugger";
import { defineStore } from "pinia";
import { shallowRef } from "vue";

/** Opens or closes the row with these keys. */
function withOpen(opened: Opened, [key, ...rest]: readonly Key[], isOpen: boolean): Opened {
  const others = opened.filter((each) => each.key !== key);
  const inside = opened.find((each) => each.key === key)?.inside ?? [];
  if (rest.length > 0) return [...others, { key, inside: withOpen(inside, rest, isOpen) }];
  return isOpen ? [...others, { key, inside }] : others;
}

/** Which rows of the tree of values are open. They stay so from step to step and from call to call. */
export const useOpenedValues = defineStore("values", () => {
  const opened = shallowRef<Opened>(
    ["watches", "locals", "globals"].map((key) => ({ key, inside: [] })),
  );

  /** The variables that the user has closed, since the engine opens grids and structs unasked. */
  const closed = shallowRef<Opened>([]);
  const scrolled = shallowRef<Scrolled>({});

  /** Moves the view of an array's rows or columns, of which `shown` fit, by so many. */
  function scrollBy({ key, first, total }: Scroll, shown: number, change: number): void {
    const next = Math.max(0, Math.min(first + change, total - shown));
    scrolled.value = { ...scrolled.value, [key]: next };
  }

  function setOpen(keys: readonly Key[], isOpen: boolean): void {
    if (keys.length === 2) closed.value = withOpen(closed.value, keys, !isOpen);
    opened.value = withOpen(opened.value, keys, isOpen);
  }

  return { opened, closed, scrolled, setOpen, scrollBy };
});

import type { Key, Opened } from "@mazestep/debugger";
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

  function setOpen(keys: readonly Key[], isOpen: boolean): void {
    opened.value = withOpen(opened.value, keys, isOpen);
  }

  return { opened, setOpen };
});

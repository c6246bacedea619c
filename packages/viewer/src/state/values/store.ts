import type { Key, Opened } from "@mazestep/debugger";
import { defineStore } from "pinia";
import { shallowRef } from "vue";
import { withOpen } from "./opened";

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

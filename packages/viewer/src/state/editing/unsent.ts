import { unlessEmpty, withEntry } from "@mazestep/project";
import { computed, type WritableComputedRef } from "vue";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { spliceBetween } from "./keystrokes";

type Text = WritableComputedRef<string>;

/** The key of the fields that belong to no project. */
const PAGE = "page";

/** A change that takes away this many characters at once may be a slip. */
const MANY = 20;

function keptUnder(key: () => string, field: string): Text {
  const work = useWork();
  return computed({
    get: () => work.all.unsent[key()]?.[field] ?? "",
    set(text: string) {
      const fields = withEntry(work.all.unsent[key()] ?? {}, field, text || undefined);
      work.change(key(), { unsent: unlessEmpty(fields) });
    },
  });
}

/** A field's text until it is entered. It is kept with the project's draft, so it outlives the field. */
export function useUnsent(field: string): Text {
  const project = useProject();
  return keptUnder(() => project.key, field);
}

/** The same for a dialog that belongs to no project. `overwritten` is the text before a likely slip. */
export function useDialogText(field: string): { text: Text; overwritten: Text; clear(): void } {
  const kept = keptUnder(() => PAGE, field);
  const overwritten = keptUnder(() => PAGE, `${field}-before`);
  const text = computed({
    get: () => kept.value,
    set(typed: string) {
      if (spliceBetween(kept.value, typed).removed >= MANY) overwritten.value = kept.value;
      kept.value = typed;
    },
  });
  return { text, overwritten, clear: () => (kept.value = "") };
}

import { unlessEmpty, withEntry } from "@mazestep/project";
import { computed, type WritableComputedRef } from "vue";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { spliceBetween } from "./keystrokes";

/** The key of the fields that belong to no project. */
const PAGE = "page";

/** A change that takes away this many characters at once may be a slip. */
const MANY = 20;

/** The name under which a dialog's text is kept as it was before such a change. */
export const overwritten = (field: string): string => `${field}-before`;

/** A field's text until it is entered. It is kept with the drafts, so it outlives the field. */
export function useUnsent(
  field: string,
  owner: "project" | "page" = "project",
  keepsOverwritten: boolean = false,
): WritableComputedRef<string> {
  const [project, work] = [useProject(), useWork()];
  const key = computed(() => (owner === "page" ? PAGE : project.key));
  return computed({
    get: () => work.all.unsent[key.value]?.[field] ?? "",
    set(text: string) {
      let fields = work.all.unsent[key.value] ?? {};
      const before = fields[field] ?? "";
      const { removed } = spliceBetween(before, text);
      if (keepsOverwritten && removed >= MANY)
        fields = withEntry(fields, overwritten(field), before);
      fields = withEntry(fields, field, text || undefined);
      work.change(key.value, { unsent: unlessEmpty(fields) });
    },
  });
}

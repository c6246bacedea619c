import { unlessEmpty, withEntry } from "@mazestep/project";
import { computed, type WritableComputedRef } from "vue";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";

/** The key of the fields that belong to no project. */
const PAGE = "page";

/** A field's text until it is entered. It is kept with the drafts, so it outlives the field. */
export function useUnsent(
  field: string,
  owner: "project" | "page" = "project",
): WritableComputedRef<string> {
  const [project, work] = [useProject(), useWork()];
  const key = computed(() => (owner === "page" ? PAGE : project.key));
  return computed({
    get: () => work.all.unsent[key.value]?.[field] ?? "",
    set(text: string) {
      const fields = withEntry(work.all.unsent[key.value] ?? {}, field, text || undefined);
      work.change(key.value, { unsent: unlessEmpty(fields) });
    },
  });
}

import type { Side } from "@mazestep/project";
import { computed, type ComputedRef } from "vue";
import { useI18n } from "vue-i18n";
import { usePreferences } from "./preferences";
import { isEdited, lessonOf, variantOf } from "../project/sides";
import { useProject } from "../project/store";

export interface SideNames {
  nameOf(side: Side, isInFull: boolean): string;
  /** Of the runs on show, as short as tells them apart. */
  readonly names: ComputedRef<string[]>;
}

export function useSideNames(): SideNames {
  const { t } = useI18n();
  const [project, preferences] = [useProject(), usePreferences()];

  function nameOf(side: Side, isInFull: boolean): string {
    const lesson = lessonOf(side);
    const hasVariants = lesson.variants.length > 1;
    const parts = [
      ...(isInFull || !hasVariants ? [lesson.title] : []),
      ...(hasVariants ? [variantOf(side).name] : []),
    ].map((name) => preferences.inLanguage(name));
    if (isEdited(project.inScope, side.lesson))
      parts.push(t(side.isOriginal ? "compare.original" : "compare.edited"));
    return parts.join(" · ");
  }

  const names = computed(() => {
    const { sides } = project;
    return sides.map((side) => nameOf(side, sides[0].lesson !== sides.at(-1)?.lesson));
  });
  return { nameOf, names };
}

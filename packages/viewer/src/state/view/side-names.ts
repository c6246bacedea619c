import type { Side } from "@mazestep/project";
import { computed, type ComputedRef } from "vue";
import { useI18n } from "vue-i18n";
import { usePreferences } from "./preferences";
import { OWN_PROGRAM } from "../project/own-bug";
import { isEdited, lessonOf, variantOf, variantsOf } from "../project/sides";
import { useLineup } from "../project/lineup";

export interface SideNames {
  nameOf(side: Side, isInFull: boolean): string;
  /** The names of the sides on show, each only as long as is needed to tell them apart. */
  readonly names: ComputedRef<string[]>;
}

export function useSideNames(): SideNames {
  const { t } = useI18n();
  const [preferences, lineup] = [usePreferences(), useLineup()];

  function nameOf(side: Side, isInFull: boolean): string {
    const hasVariants = variantsOf(side).length > 1;
    const hasTitle = side.lesson !== OWN_PROGRAM && (isInFull || !hasVariants);
    const parts = [
      ...(hasTitle ? [lessonOf(side).title] : []),
      ...(hasVariants ? [variantOf(side).name] : []),
    ].map((name) => preferences.inLanguage(name));
    if (isEdited(lineup.edits, side.lesson))
      parts.push(t(side.isOriginal ? "compare.original" : "compare.edited"));
    return parts.join(" · ");
  }

  const names = computed(() => {
    const { sides } = lineup;
    return sides.map((side) => nameOf(side, sides[0].lesson !== sides.at(-1)?.lesson));
  });
  return { nameOf, names };
}

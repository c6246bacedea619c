import type { Partner, Side } from "@mazestep/project";
import { computed, type ComputedRef } from "vue";
import { t } from "../../ui/translate";
import { usePreferences } from "./preferences";
import { hasBug, isPartner, OWN_PROGRAM } from "../project/own-bug";
import { useProject } from "../project/store";
import { isEdited, lessonOf, variantOf, variantsOf } from "../project/sides";
import { useLineup } from "../project/lineup";

/** What a name must tell. Beside another lesson, a lesson's first variant goes without saying. */
type Naming = "variant" | "lesson" | "both";

export interface SideNames {
  nameOf(side: Side, by: Naming): string;
  nameOfPartner(partner: Partner): string;
  /** The names of the sides on show, each only as long as is needed to tell them apart. */
  readonly names: ComputedRef<string[]>;
}

export function useSideNames(): SideNames {
  const [preferences, lineup, project] = [usePreferences(), useLineup(), useProject()];

  const nameOfPartner = ({ name, kind }: Partner): string => name ?? t(`compare.${kind}`);

  function nameOf(side: Side, by: Naming): string {
    const { program, partner } = project;
    if (partner && isPartner(side)) return nameOfPartner(partner);
    if (program && !hasBug(program))
      return partner && partner.kind !== "program" ? t("compare.mine") : program.name;
    const variants = variantsOf(side);
    const hasTitle = side.lesson !== OWN_PROGRAM && (by !== "variant" || variants.length === 1);
    const hasVariant = variants.length > 1 && (by !== "lesson" || side.variant !== variants[0].id);
    const parts = [
      ...(hasTitle ? [lessonOf(side).title] : []),
      ...(hasVariant ? [variantOf(side).name] : []),
    ].map((name) => preferences.inLanguage(name));
    if (isEdited(lineup.edits, side.lesson))
      parts.push(t(side.isOriginal ? "compare.original" : "compare.edited"));
    return parts.join(" · ");
  }

  const names = computed(() => {
    const { sides } = lineup;
    const isOneLesson = sides[0]?.lesson === sides.at(-1)?.lesson;
    return sides.map((side) => nameOf(side, isOneLesson ? "variant" : "lesson"));
  });
  return { nameOf, nameOfPartner, names };
}

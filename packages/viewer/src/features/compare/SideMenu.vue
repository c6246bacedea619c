<script setup lang="ts">
// The name of one side, and the menu of all that can run there.
import { isSameValue, type Side } from "@mazestep/project";
import { computed } from "vue";
import { usePreferences } from "../../state/view/preferences";
import { t } from "../../ui/translate";
import { usePairs } from "../../state/pairs/store";
import { useLineup } from "../../state/project/lineup";
import { useMaterial } from "../../state/project/material";
import { isPartner } from "../../state/project/own-bug";
import { possibleSides } from "../../state/project/sides";
import { useProject } from "../../state/project/store";
import { useSideNames } from "../../state/view/side-names";
import DropMenu from "../../ui/controls/DropMenu.vue";
import type { MenuItem } from "../../ui/controls/menu-item";

const { index } = defineProps<{ index: number }>();

const [project, lineup, material, pairs] = [useProject(), useLineup(), useMaterial(), usePairs()];
const { nameOf, nameOfPartner, names } = useSideNames();

function put(side: Side): void {
  const [here, other] = [lineup.sides[index], lineup.sides[1 - index]];
  // A program with no bug has only itself and its partner, so the two change places.
  const beside = material.variants.length === 0 && isPartner(here) ? here : other;
  project.choose({ sides: index === 0 ? [side, beside] : [beside, side] });
}

const sides = computed(() =>
  material.side ? possibleSides(material.side, lineup.edits) : [lineup.ownSide],
);

const items = computed((): MenuItem[] => {
  const here = lineup.sides.at(index);
  const own = t("compare.versions");
  const all = [
    ...sides.value.map((side) => ({
      label: nameOf(side, "both"),
      group: pairs.candidates.length > 0 ? own : undefined,
      isChosen: here && !isPartner(here) && nameOf(side, "both") === nameOf(here, "both"),
      run: () => put(side),
    })),
    ...pairs.candidates.map(({ partner, time }) => ({
      label: nameOfPartner(partner),
      detail: time
        ? t("compare.ranAt", { time: new Date(time).toLocaleTimeString(usePreferences().language) })
        : undefined,
      group: partner.kind === "program" ? t("compare.programs") : own,
      isChosen: here && isPartner(here) && isSameValue(partner, project.partner),
      run: () => pairs.putBeside(partner, index),
    })),
  ];
  return all.sort((a, b) => Number(b.group === own) - Number(a.group === own));
});
</script>

<template>
  <DropMenu look="title" :label="names[index] ?? ''" :hint="t('compare.choose')" :items="items" />
</template>

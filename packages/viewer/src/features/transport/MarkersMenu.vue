<script setup lang="ts">
import { computed } from "vue";
import { t } from "../../ui/translate";
import { usePlayer } from "../../state/playback/player";
import DropMenu from "../../ui/controls/DropMenu.vue";
import { SIGNS, useMarkers } from "./markers";

/** The timeline's legend, and the way to its marks by keyboard or thumb. `bars` says what they show. */
const { axis } = defineProps<{ label: string; bars: string; axis: "move" | "step" }>();

const [player, markers] = [usePlayer(), useMarkers()];

const items = computed(() =>
  [...markers.value]
    .sort((a, b) => a.at - b.at)
    .map(({ kind, name, at, command }) => ({
      label: `${SIGNS[kind].glyph} ${name || t(SIGNS[kind].name)}`,
      aside: t(`transport.${axis}At`, { at: at.toLocaleString("en") }),
      group: t("transport.goTo"),
      run: () => player.command(command),
    })),
);
</script>

<template>
  <DropMenu
    look="plain"
    :label="label"
    :hint="t('transport.markers')"
    :note="t('transport.legend', { bars })"
    :items="items"
  />
</template>

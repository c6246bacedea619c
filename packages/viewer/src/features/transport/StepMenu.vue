<script setup lang="ts">
import type { Unit } from "@mazestep/debugger";
import { computed } from "vue";
import { hasWords, t } from "../../ui/translate";
import { useDriver } from "../../state/playback/driver";
import { SPEEDS, usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import DropMenu from "../../ui/controls/DropMenu.vue";
import type { MenuItem } from "../../ui/controls/menu-item";

const UNITS: readonly Unit[] = ["line", "try", "move"];

const [playback, driver, player] = [usePlayback(), useDriver(), usePlayer()];

const hasMoves = computed(() => playback.timelines.some(({ axis }) => axis === "move"));
const unit = computed(() => (hasMoves.value || !playback.hasView ? driver.unit : "line"));
const picture = computed(() => playback.run?.scene?.kind);

/** A picture with moves of its own says what they are, as `KIND.try`, `KIND.tryHint` and so on. */
function wordFor(key: Unit | `${Unit}Hint`): string {
  const own = `${picture.value}.${key}`;
  return t(hasWords(own) ? own : `transport.${key}`);
}

const items = computed((): MenuItem[] => [
  ...(hasMoves.value ? UNITS : UNITS.slice(0, 1)).map((value) => ({
    label: wordFor(value),
    detail: wordFor(`${value}Hint`),
    group: t("transport.unit"),
    isChosen: value === unit.value,
    run: () => driver.setUnit(value),
  })),
  ...SPEEDS.map((value) => ({
    label: `${value}×`,
    group: t("transport.speed"),
    isChosen: value === player.speed,
    isShort: true,
    run: () => (player.speed = value),
  })),
]);
</script>

<template>
  <DropMenu
    look="plain"
    :label="wordFor(unit) + (player.speed === 1 ? '' : ` · ${player.speed}×`)"
    :hint="t('transport.unitAndSpeed')"
    :items="items"
  />
</template>

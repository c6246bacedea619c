<script setup lang="ts">
import type { DrawAs } from "@mazestep/scene";
import { computed, shallowRef, watch } from "vue";
import { useI18n } from "vue-i18n";
import { useDriver } from "../../state/playback/driver";
import { useEngine } from "../../state/playback/engine";
import { usePlayback } from "../../state/playback/store";
import { usePanes } from "../../state/view/panes";
import DropMenu from "../../ui/controls/DropMenu.vue";
import type { MenuItem } from "../../ui/controls/menu-item";
import { useFigures } from "./store";

const AUTOMATIC = "automatic";

/** `others` are the pictures of the whole run that have no tab until they are chosen here. */
const { others } = defineProps<{ others: readonly MenuItem<string>[] }>();

const { t } = useI18n();
const [figures, engine, playback, panes] = [useFigures(), useEngine(), usePlayback(), usePanes()];
const driver = useDriver();

const options = shallowRef<readonly DrawAs[]>([]);
watch(
  () => driver.openings,
  () => engine.figures.options().then((found) => (options.value = found), playback.fail),
  { immediate: true },
);

const items = computed((): MenuItem<string | number>[] => [
  ...(figures.choices.length > 0 ? [{ value: AUTOMATIC, label: t("figures.automatic") }] : []),
  ...options.value.map((option, value) => ({
    value,
    label: t(`${option.kind}.title`),
    group: option.in ? t("figures.local", { name: option.of, function: option.in }) : option.of,
  })),
  ...others.map((other) => ({ ...other, group: t("figures.whole") })),
]);

function choose(value: string | number): void {
  if (typeof value === "number") figures.choose(options.value[value]);
  else if (value === AUTOMATIC) figures.forget();
  else panes.choose("picture", value);
}
</script>

<template>
  <DropMenu
    v-if="items.length > 0"
    look="quiet"
    :label="t('figures.drawAs')"
    :hint="t('figures.drawAsHint')"
    :items="items"
    @choose="choose"
  />
</template>

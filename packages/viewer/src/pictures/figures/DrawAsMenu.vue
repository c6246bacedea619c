<script setup lang="ts">
import type { DrawAs } from "@mazestep/scene";
import { computed, shallowRef, watch } from "vue";
import { t } from "../../ui/translate";
import { useDriver } from "../../state/playback/driver";
import { useEngine } from "../../state/playback/engine";
import { usePlayback } from "../../state/playback/store";
import { usePanes } from "../../state/view/panes";
import DropMenu from "../../ui/controls/DropMenu.vue";
import type { MenuItem } from "../../ui/controls/menu-item";
import { useFigures } from "./store";

/** `others` are the pictures of the whole run that have no tab until they are chosen here. */
const { others } = defineProps<{ others: readonly string[] }>();

const [figures, engine, playback, panes] = [useFigures(), useEngine(), usePlayback(), usePanes()];
const driver = useDriver();

const options = shallowRef<readonly DrawAs[]>([]);
watch(
  () => driver.openings,
  () => engine.figures.options().then((found) => (options.value = found), playback.fail),
  { immediate: true },
);

const items = computed((): MenuItem[] => [
  ...(figures.choices.length > 0 ? [{ label: t("figures.automatic"), run: figures.forget }] : []),
  ...options.value.map((option) => ({
    label: t(`${option.kind}.title`),
    group: option.in ? t("figures.local", { name: option.of, function: option.in }) : option.of,
    run: () => figures.choose(option),
  })),
  ...others.map((kind) => ({
    label: t("panes.setUp", { picture: t(`${kind}.title`) }),
    group: t("figures.whole"),
    run: () => panes.choose("picture", kind),
  })),
]);
</script>

<template>
  <DropMenu
    v-if="items.length > 0"
    look="quiet"
    :label="t('figures.drawAs')"
    :hint="t('figures.drawAsHint')"
    :items="items"
  />
</template>

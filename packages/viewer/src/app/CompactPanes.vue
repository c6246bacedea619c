<script setup lang="ts">
import { useMediaQuery } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import CodePane from "../features/code/CodePane.vue";
import WhatDiffers from "../features/compare/WhatDiffers.vue";
import { useHelp } from "../state/answers/help";
import { useContrast } from "../state/playback/contrast";
import { usePlayback } from "../state/playback/store";
import { useMazeEditor } from "../state/maze-editor/store";
import { useWaiting } from "../state/playback/waiting";
import SegmentedChoice from "../ui/controls/SegmentedChoice.vue";
import { PANES, useLayout, type PaneName } from "./layouts";

type Choice = PaneName | "code" | "differs";

const [layout, isWaiting, editor] = [useLayout(), useWaiting(), useMazeEditor()];
const [contrast, playback, help] = [useContrast(), usePlayback(), useHelp()];

/** A small screen shows the pane that the user chooses. With room for two, the picture stays. */
const holdsTwo = useMediaQuery("(min-width: 560px)");
const choices = computed((): Choice[] => {
  const { columns, under } = layout.value;
  const all = new Set<Choice>([
    "pictures",
    "code",
    ...(contrast.pair ? ["differs" as const] : []),
    ...(under ? [under] : []),
    ...columns.flat(),
  ]);
  return [...all].slice(holdsTwo.value ? 1 : 0);
});

const wanted = ref<Choice>("pictures");
const chosen = computed({
  get: () => (choices.value.includes(wanted.value) ? wanted.value : choices.value[0]),
  set: (pane) => (wanted.value = pane),
});
watch(
  () => help.wanted,
  (asked) => asked && (wanted.value = asked.pane),
);
watch(isWaiting, (waits) => waits && (wanted.value = "output"), { immediate: true });
watch(
  () => editor.isEditing,
  (isEditing) => isEditing && (wanted.value = "pictures"),
);
// Choosing a bug shows its lines. The picture comes back as soon as the run moves.
watch(
  [() => contrast.pair !== null, () => JSON.stringify(playback.position)],
  ([hasBug, position], [hadBug, positionBefore]) => {
    if (position === positionBefore) wanted.value = hasBug && !hadBug ? "differs" : wanted.value;
    else if (wanted.value === "differs") wanted.value = "pictures";
  },
);
</script>

<template>
  <div class="panes" :class="{ two: holdsTwo }">
    <div v-if="holdsTwo" class="pictures"><component :is="PANES.pictures.Pane" /></div>
    <SegmentedChoice
      v-model="chosen"
      class="choice"
      :label="$t('shell.pane')"
      :options="choices.map((value) => ({ value, label: $t(`shell.${value}`) }))"
    />
    <div class="chosen">
      <CodePane v-if="chosen === 'code'" />
      <WhatDiffers v-else-if="chosen === 'differs'" />
      <component :is="PANES[chosen].Pane" v-else />
    </div>
  </div>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template: "choice" auto "chosen" minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--gap);
}

.pictures {
  grid-area: pictures;
}

.choice {
  grid-area: choice;
}

.chosen {
  grid-area: chosen;
}

.choice :deep(.button) {
  flex: auto;
  padding-inline: 0;
}

.two {
  grid-template:
    "pictures" minmax(0, 1fr)
    "choice" auto
    "chosen" minmax(0, 1fr) / minmax(0, 1fr);
}

/* The page then lays these out itself, so that the picture reaches down beside the sentence. */
@media (orientation: landscape) {
  .two {
    display: contents;
  }
}
</style>

<script setup lang="ts">
import { computed } from "vue";
import { useContrast } from "../../state/playback/contrast";
import { usePlayback } from "../../state/playback/store";
import { useMaterial } from "../../state/project/material";
import { useProject } from "../../state/project/store";
import { useTeaching } from "../../state/teaching/store";
import { usePreferences } from "../../state/view/preferences";
import { proseOf } from "../../widgets/prose";
import SentenceText from "../../widgets/SentenceText.vue";

defineProps<{ hasMeaning: boolean }>();

const [project, material, contrast] = [useProject(), useMaterial(), useContrast()];
const [playback, teaching, { inLanguage }] = [usePlayback(), useTeaching(), usePreferences()];

const isHarmless = computed(
  () =>
    contrast.found?.partings.length === 0 &&
    contrast.found.basis === "moves" &&
    !contrast.hasPartner &&
    contrast.variants[1]?.isBug &&
    playback.view?.runs.at(-1)?.ending?.status === "exited",
);

/** A further variant of the one on show, offered as a checkbox. */
const option = computed(() => {
  const shown = contrast.variants.at(1);
  if (!shown || contrast.pair?.[1].lesson !== material.side?.lesson) return null;
  const base = shown.option?.of ?? shown.id;
  const variant = material.variants.find((each) => each.option?.of === base);
  if (!variant?.option) return null;
  const isOn = shown.id === variant.id;
  return { label: variant.option.label, isOn, other: isOn ? base : variant.id };
});

function switchTo(variant: string): void {
  const { sides, isComparing } = project.choice;
  project.choose({
    variant,
    sides: sides && isComparing ? [sides[0], { ...sides[1], variant }] : sides,
  });
}
</script>

<template>
  <div class="notes">
    <!-- In Predict the sentence would give the answer away. -->
    <p v-if="hasMeaning && !teaching.isPredicting && (contrast.meaning || isHarmless)">
      <SentenceText v-if="contrast.meaning" :sentence="proseOf(inLanguage(contrast.meaning))" />
      {{ isHarmless ? $t("compare.harmless") : "" }}
    </p>
    <label v-if="option">
      <input type="checkbox" :checked="option.isOn" @change="switchTo(option.other)" />
      <SentenceText :sentence="proseOf(inLanguage(option.label))" />
    </label>
  </div>
</template>

<style scoped>
.notes {
  display: grid;
  gap: 2px;
  padding: 4px var(--inset) 0;
  line-height: 1.3;
}

.notes:empty {
  display: none;
}

label {
  display: flex;
  align-items: center;
  gap: 0.4em;
  min-height: var(--touch);
  color: var(--dim);
  font-size: var(--text-small);
}

input {
  flex: none;
  margin: 0;
}
</style>

<script setup lang="ts">
// What keeps the two runs together, and what is known if they do not part.
import { computed } from "vue";
import { t } from "../../ui/translate";
import { useContrast } from "../../state/playback/contrast";
import { usePlayback } from "../../state/playback/store";
import { useTeaching } from "../../state/teaching/store";

const [contrast, playback, teaching] = [useContrast(), usePlayback(), useTeaching()];

const keys = computed((): string[] => {
  const { found } = contrast;
  if (!found) return playback.view ? ["comparing"] : [];
  const basis = `by-${found.basis}`;
  // In Predict the rest would give answers away.
  if (teaching.isPredicting) return [basis];
  if (playback.view?.runs.some(({ ending }) => ending?.status === "waiting")) return ["needsInput"];
  const isAnswerAlike = found.partings.every(({ by }) => by === "calls" || by === "cell");
  const outcome = found.partings.length === 0 ? "noParting" : isAnswerAlike && "sameOutput";
  return [basis, outcome, found.callLimit && "callLimit"].flatMap((key) => key || []);
});
const count = computed(() => contrast.found?.callLimit?.toLocaleString("en"));
</script>

<template>
  <p class="note">
    <span v-for="key in keys" :key="key">{{ t(`compare.${key}`, { count }) }}</span>
  </p>
</template>

<style scoped>
.note {
  min-height: 1.3em;
  padding-inline: var(--inset);
  color: var(--dim);
  font-size: var(--text-small);
  line-height: 1.3;
}

span {
  margin-right: 0.4em;
}
</style>

<script setup lang="ts">
import { useAppearance } from "../../state/view/appearance";
import { usePreferences } from "../../state/view/preferences";
import { useGuide } from "../../state/project/guide";

const [{ inLanguage }, guide] = [usePreferences(), useGuide()];
const appearance = useAppearance();
</script>

<template>
  <div v-if="guide.watchFor" class="pointers" tabindex="0" role="note">
    <p v-if="guide.goal" class="goal">{{ inLanguage(guide.goal) }}</p>
    <h2>{{ $t("calls.watchFor") }}</h2>
    <ul>
      <li v-for="line in inLanguage(guide.watchFor)" :key="line">{{ line }}</li>
    </ul>
    <p v-if="guide.tour.length > 0 && !appearance.isEmbedded" class="offer">
      {{ $t("calls.offer") }}
    </p>
  </div>
</template>

<style scoped>
.pointers {
  padding: 6px var(--inset);
  overflow: auto;
  font-size: var(--text-small);
}

.goal {
  margin-bottom: var(--gap);
}

.offer {
  margin-top: var(--gap);
  color: var(--dim);
}

ul {
  padding-left: 1.1em;
}
</style>

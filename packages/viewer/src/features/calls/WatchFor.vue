<script setup lang="ts">
import { useMaterial } from "../../state/project/material";
import { useAppearance } from "../../state/view/appearance";
import { usePreferences } from "../../state/view/preferences";

const [{ inLanguage }, material] = [usePreferences(), useMaterial()];
const appearance = useAppearance();
</script>

<template>
  <div v-if="material.watchFor" class="pointers" tabindex="0" role="note">
    <p v-if="material.goal" class="goal">{{ inLanguage(material.goal) }}</p>
    <h2>{{ $t("calls.watchFor") }}</h2>
    <ul>
      <li v-for="line in inLanguage(material.watchFor)" :key="line">{{ line }}</li>
    </ul>
    <p v-if="material.tour.length > 0 && !appearance.isEmbedded" class="offer">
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

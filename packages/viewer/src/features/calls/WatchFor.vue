<script setup lang="ts">
import { useMaterial } from "../../state/project/material";
import { usePreferences } from "../../state/view/preferences";

const [{ inLanguage }, material] = [usePreferences(), useMaterial()];
</script>

<template>
  <div v-if="material.watchFor" class="pointers" tabindex="0" role="note">
    <h3>{{ $t("calls.watchFor") }}</h3>
    <ul>
      <li v-for="line in inLanguage(material.watchFor)" :key="line">{{ line }}</li>
    </ul>
  </div>
</template>

<style scoped>
.pointers {
  padding: 6px var(--inset);
  overflow: auto;
  font-size: var(--text-small);
}

ul {
  padding-left: 1.1em;
}
</style>

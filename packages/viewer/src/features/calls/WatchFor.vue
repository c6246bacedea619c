<script setup lang="ts">
import { useProject } from "../../state/project/store";
import { usePreferences } from "../../state/view/preferences";

const [project, { inLanguage }] = [useProject(), usePreferences()];
</script>

<template>
  <div class="pointers" tabindex="0" role="note">
    <h3>{{ $t("calls.watchFor") }}</h3>
    <ul>
      <li v-for="line in inLanguage(project.lesson.watchFor)" :key="line">{{ line }}</li>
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

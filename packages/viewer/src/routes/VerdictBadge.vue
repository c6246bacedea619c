<script setup lang="ts">
import type { Scene } from "@mazestep/scene";
import { usePreferences } from "../shell/preferences";

const SIGNS = { neutral: "", right: "✓ ", wrong: "✗ " };

defineProps<{ scene: Scene }>();
const preferences = usePreferences();
</script>

<template>
  <span class="verdict" :class="scene.verdict.tone">
    {{
      SIGNS[scene.verdict.tone] +
      preferences.voice.verdict(scene.verdict, scene.answer.list?.variable)
    }}
  </span>
</template>

<style scoped>
.verdict {
  padding: 0.15em 0.7em;
  border-radius: 1em;
  background: var(--chip);
  font-size: var(--text-small);
  font-weight: 600;
  white-space: nowrap;
}

.right {
  background: var(--best-soft);
  color: var(--best);
}

.wrong {
  background: var(--wrong-soft);
  color: var(--wrong);
}
</style>

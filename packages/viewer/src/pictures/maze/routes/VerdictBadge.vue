<script setup lang="ts">
import type { MazeScene } from "@mazestep/scene";
import { usePreferences } from "../../../state/view/preferences";
import { useTeaching } from "../../../state/teaching/store";

const SIGNS = { neutral: "", right: "✓ ", wrong: "✗ " };

defineProps<{ scene: MazeScene }>();
const [preferences, teaching] = [usePreferences(), useTeaching()];
</script>

<template>
  <span class="verdict" :class="[scene.verdict.tone, { withheld: teaching.isPredicting }]">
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

[data-compact] .verdict {
  padding-inline: 0.45em;
}

/* In Predict the verdict would give the answer away. It keeps its room, so that nothing moves. */
.withheld {
  visibility: hidden;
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

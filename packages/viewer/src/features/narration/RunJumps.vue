<script setup lang="ts">
import { computed } from "vue";
import { pictureOf } from "../../pictures/list";
import { useContrast } from "../../state/playback/contrast";
import { usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import { useTeaching } from "../../state/teaching/store";
import { useAppearance } from "../../state/view/appearance";
import { nextJump } from "./jumps";

const [playback, player, contrast] = [usePlayback(), usePlayer(), useContrast()];
const [teaching, appearance] = [useTeaching(), useAppearance()];

const jump = computed(
  () =>
    playback.view &&
    nextJump(
      playback.view,
      playback.timelines,
      contrast.found,
      (scene) => pictureOf(scene)?.cause,
      contrast.hasPartner,
    ),
);
/** A tour has its own way forward, which this must not outshine. */
const isLeading = computed(() => contrast.found !== null && !teaching.activity);
</script>

<template>
  <button
    v-if="jump && !(appearance.isPresenting && teaching.activity?.kind === 'tour')"
    class="button"
    :class="{ leading: isLeading }"
    @click="player.command(jump.command)"
  >
    {{ $t(jump.name) }}
  </button>
</template>

<style scoped>
.button {
  flex: none;
}

.leading {
  border-color: var(--path);
  color: var(--path);
  font-weight: 600;
}

:is([data-presenting], [data-compact]) .button {
  max-width: 10.5em;
  line-height: 1.15;
  white-space: normal;
}

[data-compact] .button {
  min-height: var(--touch);
  padding: 2px 0.4em;
}

@container told (max-width: 420px) {
  [data-compact] .button {
    max-width: none;
  }
}
</style>

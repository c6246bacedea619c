<script setup lang="ts">
import { computed } from "vue";
import { useTeaching } from "../../state/teaching/store";
import { useAppearance } from "../../state/view/appearance";
import { useEnlarged, type Enlargeable } from "../enlarged";

const { pane } = defineProps<{ pane: Enlargeable }>();

const [enlarged, appearance, teaching] = [useEnlarged(), useAppearance(), useTeaching()];
const isOn = computed(() => enlarged.pane === pane);
</script>

<!-- A lesson's first screen keeps to the controls that a newcomer needs. -->
<template>
  <button
    v-if="!appearance.isSpare && (isOn || !teaching.isIntroducing)"
    class="quiet"
    :title="$t(isOn ? 'panes.shrink' : `panes.enlarge-${pane}`)"
    :aria-label="$t(isOn ? 'panes.shrink' : `panes.enlarge-${pane}`)"
    @click="enlarged.pane = isOn ? null : pane"
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path :d="isOn ? 'M18 6l-5 5V7m0 4h4M6 18l5-5v4m0-4H7' : 'M7 17L17 7m-4 0h4v4M7 13v4h4'" />
    </svg>
  </button>
</template>

<style scoped>
svg {
  display: block;
  width: 24px;
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.3;
}
</style>

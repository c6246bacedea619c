<script setup lang="ts">
import { t } from "../../ui/translate";
import { useDebugger } from "../../state/debugging/store";
import { useAppearance } from "../../state/view/appearance";
import RunTimeline from "./RunTimeline.vue";
import StepMenu from "./StepMenu.vue";
import TransportButtons from "./TransportButtons.vue";
import { lateComponent } from "../../ui/late-parts";

const KeysDialog = lateComponent(() => import("./debugging/KeysDialog.vue"));
const BreakpointsDialog = lateComponent(() => import("./debugging/BreakpointsDialog.vue"));
const DebugBar = lateComponent(() => import("./debugging/DebugBar.vue"));

const debug = useDebugger();
const appearance = useAppearance();
</script>

<template>
  <footer>
    <TransportButtons />
    <StepMenu />
    <RunTimeline class="timeline" />
    <template v-if="debug.isAvailable && !appearance.isCompact">
      <button
        class="plain"
        :aria-pressed="debug.isOpen"
        :title="t('debugging.titleHint')"
        @click="debug.isOpen = !debug.isOpen"
      >
        {{ t("debugging.title") }}
      </button>
      <DebugBar v-if="debug.isOpen" class="debug" />
    </template>
    <KeysDialog v-if="debug.dialog === 'keys'" @close="debug.dialog = null" />
    <BreakpointsDialog v-if="debug.dialog === 'marks'" @close="debug.dialog = null" />
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  align-items: center;
  gap: var(--gap);
  flex-wrap: wrap;
  row-gap: 4px;
  padding: 2px var(--inset) 4px;
  border-top: 1px solid var(--line);
  background: var(--pane);
}

.debug {
  flex-basis: 100%;
}

.timeline {
  flex: 1 1 260px;
}

/* A short timeline has too little room for its captions, so the controls leave them the whole row. */
@media (max-width: 1200px) {
  :root:not([data-compact]) footer {
    --reach: 9em;
    --label-at: end;
    align-items: end;
  }
}

[data-compact] footer {
  column-gap: 0;
  padding-bottom: max(2px, env(safe-area-inset-bottom));
}

[data-compact] .timeline {
  flex-basis: 170px;
}

@media (max-width: 559px) {
  footer {
    row-gap: 0;
    padding-top: 4px;
  }
}
</style>

<script setup lang="ts">
import { useI18n } from "vue-i18n";
import { useDebugger } from "../../state/debugging/store";
import { usePlayer } from "../../state/playback/player";
import { useAppearance } from "../../state/view/appearance";
import RunTimeline from "./RunTimeline.vue";
import StepMenu from "./StepMenu.vue";
import { lateComponent } from "../../ui/late-parts";

const KeysDialog = lateComponent(() => import("./debugging/KeysDialog.vue"));
const MarksDialog = lateComponent(() => import("./debugging/MarksDialog.vue"));
const DebugBar = lateComponent(() => import("./debugging/DebugBar.vue"));

const { t } = useI18n();
const player = usePlayer();
const debug = useDebugger();
const appearance = useAppearance();
</script>

<template>
  <footer>
    <div class="buttons" role="group" :aria-label="t('transport.title')">
      <button class="plain" title="Home" @click="player.command({ kind: 'start' })">
        {{ t("transport.start") }}
      </button>
      <button
        class="button back"
        title="←"
        @click="player.command({ kind: 'step', direction: -1 })"
      >
        {{ t("transport.back") }}
      </button>
      <button class="button play" :title="t('transport.space')" @click="player.toggle">
        {{ t(player.isPlaying ? "transport.pause" : "transport.play") }}
      </button>
      <button
        class="button primary step"
        title="→"
        @click="player.command({ kind: 'step', direction: 1 })"
      >
        {{ t("transport.step") }}
      </button>
      <button class="plain" title="End" @click="player.command({ kind: 'end' })">
        {{ t("transport.end") }}
      </button>
    </div>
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
    <MarksDialog v-if="debug.dialog === 'marks'" @close="debug.dialog = null" />
  </footer>
</template>

<style scoped>
footer,
.buttons {
  display: flex;
  align-items: center;
  gap: var(--gap);
}

footer {
  flex-wrap: wrap;
  row-gap: 4px;
  padding: 2px var(--inset) 4px;
  border-top: 1px solid var(--line);
  background: var(--pane);
}

.debug {
  flex-basis: 100%;
}

.play {
  min-width: 4.6em;
}

.back::before,
.step::after {
  content: "";
  display: inline-block;
  width: 0.7em;
  height: 0.75em;
  background: currentcolor;
}

.back::before {
  margin-right: 0.4em;
  clip-path: polygon(0 50%, 100% 0, 100% 100%);
}

.step::after {
  margin-left: 0.4em;
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}

.timeline {
  flex: 1 1 260px;
}

[data-compact] footer {
  column-gap: 0;
  padding-bottom: max(2px, env(safe-area-inset-bottom));
}

[data-compact] footer .buttons > button {
  min-width: var(--thumb);
  min-height: var(--thumb);
}

[data-compact] .timeline {
  flex-basis: 170px;
}

@media (max-width: 559px) {
  footer {
    row-gap: 0;
    padding-top: 4px;
  }

  .buttons {
    flex-basis: 100%;
  }

  .buttons > button {
    flex: auto;
  }
}
</style>

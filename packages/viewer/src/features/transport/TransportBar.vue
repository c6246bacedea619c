<script setup lang="ts">
import type { Unit } from "@mazestep/debugger";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../../ui/controls/DropMenu.vue";
import SegmentedChoice from "../../ui/controls/SegmentedChoice.vue";
import DebugBar from "./debugging/DebugBar.vue";
import KeysDialog from "./debugging/KeysDialog.vue";
import MarksDialog from "./debugging/MarksDialog.vue";
import { useDebugger } from "../../state/debugging/store";
import { SPEEDS, usePlayer } from "../../state/playback/player";
import { useDriver } from "../../state/playback/driver";
import { usePlayback } from "../../state/playback/store";
import { useAppearance } from "../../state/view/appearance";
import RunTimeline from "./RunTimeline.vue";

const UNITS: readonly Unit[] = ["line", "try", "move"];

const { t } = useI18n();
const [playback, driver] = [usePlayback(), useDriver()];
const player = usePlayer();
const debug = useDebugger();
const appearance = useAppearance();

const hasSearch = computed(() => playback.view?.runs.some(({ scene }) => scene) ?? true);
const unit = computed({
  get: () => (hasSearch.value ? driver.unit : "line"),
  set: driver.setUnit,
});
const units = computed(() =>
  UNITS.map((value) => ({
    value,
    label: t(`transport.${value}`),
    hint: t(`transport.${value}Hint`),
    isDisabled: !hasSearch.value && value !== "line",
  })),
);
const speeds = SPEEDS.map((value) => ({ value, label: `${value}×` }));
</script>

<template>
  <footer>
    <div class="buttons" role="group" :aria-label="t('transport.title')">
      <button class="button" title="Home" @click="player.command({ kind: 'start' })">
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
      <button class="button" title="End" @click="player.command({ kind: 'end' })">
        {{ t("transport.end") }}
      </button>
    </div>
    <SegmentedChoice v-model="unit" :label="t('transport.unit')" :options="units" />
    <DropMenu
      :label="`${player.speed}×`"
      :hint="t('transport.speed')"
      :items="speeds"
      :chosen="player.speed"
      @choose="player.speed = $event"
    />
    <RunTimeline class="timeline" />
    <template v-if="debug.isAvailable && !appearance.isCompact">
      <button
        class="button"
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
  margin-left: var(--gap);
}

@media (max-width: 600px) {
  .buttons {
    flex-basis: 100%;
  }

  .buttons .button {
    flex: auto;
    padding-block: 0.6em;
  }

  footer :deep(.button) {
    padding-inline: 0.45em;
  }

  .timeline {
    flex-basis: 160px;
  }
}
</style>

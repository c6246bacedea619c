<script setup lang="ts">
import { computed } from "vue";
import { usePlayer } from "../../../state/playback/player";
import { usePlayback } from "../../../state/playback/store";
import { useMarks } from "../../../state/debugging/marks";
import { useAppearance } from "../../../state/view/appearance";
import { MOTION_KEYS } from "./shortcuts";
import { useDebugger, type Motion } from "../../../state/debugging/store";

/** Outwards from the present, on either side. */
const MOTIONS: readonly Motion[] = ["into", "over", "out", "cursor", "continue"];

const [debug, marks, playback, player] = [useDebugger(), useMarks(), usePlayback(), usePlayer()];
const appearance = useAppearance();
const count = computed(() => marks.current.breakpoints.length + marks.current.guarded.length);
</script>

<template>
  <div class="bar" role="group" :aria-label="$t('debugging.title')">
    <div
      v-for="direction in [-1, 1] as const"
      :key="direction"
      class="motions"
      :class="{ reverse: direction < 0 }"
    >
      <button
        v-for="motion in direction < 0 ? [...MOTIONS].reverse() : MOTIONS"
        :key="motion"
        class="button"
        :aria-label="
          direction < 0 ? $t('debugging.reverse', { motion: $t(`debugging.${motion}`) }) : undefined
        "
        :title="`${$t(`debugging.${motion}${direction < 0 ? 'Reverse' : 'Forward'}`)} (${direction < 0 ? 'Alt+' : ''}${MOTION_KEYS[motion]})`"
        :disabled="motion === 'cursor' && !debug.cursor"
        @click="debug.move(motion, direction)"
      >
        {{ $t(`debugging.${motion}`) }}
      </button>
    </div>
    <!-- Present has room for only one row. -->
    <template v-if="!appearance.isPresenting">
      <button
        class="button push-right"
        :aria-pressed="player.direction === -1"
        :title="`${$t('debugging.rewindHint')} (Shift+${$t('transport.space')})`"
        @click="player.direction === -1 ? player.pause() : player.play(-1)"
      >
        {{ $t("debugging.rewind") }}
      </button>
      <button
        class="button"
        :title="`${$t('debugging.bookmarkHint')} (B)`"
        @click="marks.toggleBookmark(playback.position)"
      >
        {{ $t("debugging.bookmark") }}
      </button>
      <button class="button" @click="debug.dialog = 'marks'">
        {{ $t("debugging.breakpoints") }}<template v-if="count > 0"> {{ count }}</template>
      </button>
      <button
        class="button"
        :aria-label="$t('debugging.keys')"
        :title="$t('debugging.keys')"
        @click="debug.dialog = 'keys'"
      >
        ?
      </button>
    </template>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  font-size: var(--text-small);
}

.button {
  padding: 0.25em 0.55em;
}

.motions {
  display: flex;
}

.motions .button:not(:first-child) {
  margin-left: -1px;
  border-start-start-radius: 0;
  border-end-start-radius: 0;
}

.motions .button:not(:last-child) {
  border-start-end-radius: 0;
  border-end-end-radius: 0;
}

.reverse .button::before,
.motions:not(.reverse) .button::after {
  content: "";
  display: inline-block;
  width: 0.45em;
  height: 0.6em;
  margin-left: 0.3em;
  background: var(--dim);
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}

.reverse .button::before {
  margin: 0 0.3em 0 0;
  scale: -1 1;
}
</style>

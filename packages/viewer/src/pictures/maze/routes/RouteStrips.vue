<script setup lang="ts">
import type { Buffers, MazeScene } from "@mazestep/scene";
import { computed, watch, watchEffect } from "vue";
import { useDebugger } from "../../../state/debugging/store";
import { useValueHistory } from "../../../state/debugging/value-history";
import { steady } from "../../../state/playback/steady";
import { useAppearance } from "../../../state/view/appearance";
import FigureCanvas from "../../parts/FigureCanvas.vue";
import FigureFrame from "../../parts/FigureFrame.vue";
import FigureStrips from "../../parts/FigureStrips.vue";
import { useFrame } from "../../parts/frame";
import { CHARACTER } from "../../parts/room";
import { capacityOf } from "../../parts/strip-layout";
import { ROLES, stripsOf } from "./strips";

/** Under this width in ems, cells are set in narrow type, so that a whole route fits. */
const NARROW = { room: 42, character: 0.35 };
/** With this much room for a character, the type is set larger. */
const ROOMY = { narrow: 0.55, usual: 0.76 };
/** This many cells are shown, or a longer saved route. More would only make them small. */
const ENOUGH_CELLS = 9;

const { scene, buffers } = defineProps<{ scene: MazeScene; buffers: Buffers }>();

const [debug, history, appearance] = [useDebugger(), useValueHistory(), useAppearance()];
const frame = useFrame(
  () => scene.resultStep,
  ([role, slot]) => {
    const index = role === 0 ? slot - scene.frontier.firstSlot : slot;
    if (debug.isAvailable) history.openPart({ kind: ROLES[role], index });
  },
);

/** The step at which a block of the answer's own was last seen to get new cells. */
let copied: number | null = null;
watch(
  () => [scene.resultStep, scene.answer.isJoined ? "" : scene.answer.cells.join()] as const,
  ([step, cells], [left, before]) => {
    if (step > left && cells !== before) copied = step;
  },
  { flush: "sync" },
);

/** Most steps leave the routes as they are, and then nothing is worked out again. */
const routes = steady(() => {
  const { resultStep, answer } = scene;
  return { buffers, saved: answer.saved, isCopied: resultStep === copied };
});
const strips = steady(() => stripsOf(routes.value, frame.window()));
const { room } = frame;
const isNarrow = computed(() => room.width < NARROW.room * room.fontSize);
/** In Present, the pane's own buttons lie over its first line. */
const top = computed(() => (appearance.isPresenting ? room.fontSize : 0));
function fitting(character: number): number {
  const { width, height, fontSize } = room;
  return capacityOf(strips.value, { width, height, fontSize, character }).perLine;
}
const isRoomy = computed(
  () => room.capacity.cols <= fitting(ROOMY[isNarrow.value ? "narrow" : "usual"]),
);
watchEffect(() => {
  room.character = isNarrow.value ? NARROW.character : CHARACTER;
  const [path, saved] = buffers.holders.map(({ top }) => top);
  const enough = Math.max(ENOUGH_CELLS, saved);
  // A longer path takes all the cells that fit at once, so that they do not shrink with each push.
  const wanted = path > enough ? Math.max(enough, fitting(CHARACTER)) : enough;
  const cols = Math.min(wanted, fitting(room.character));
  if (cols !== room.capacity.cols) room.capacity = { rows: 1, cols };
});
</script>

<template>
  <FigureFrame
    class="routes"
    :class="{ narrow: isNarrow, roomy: isRoomy }"
    :frame="frame"
    :scroll="strips.scroll"
  >
    <FigureCanvas kind="routes" :label="$t('routes.memory')">
      <FigureStrips
        :scene="{ ...strips, step: scene.resultStep }"
        :top="top"
        :height="room.height - top"
      />
    </FigureCanvas>
  </FigureFrame>
</template>

<style scoped>
.routes {
  position: relative;
  height: 100%;
}

.narrow {
  --mono: var(--sans);
  letter-spacing: -0.06em;
}

.narrow :deep([data-strip] g g) {
  font-weight: 400;
}

.narrow.roomy {
  letter-spacing: -0.02em;
}

.roomy :deep([data-strip] .glides text),
.narrow.roomy :deep([data-strip] g g text) {
  font-size: calc(1.17 * var(--text-code));
}

.narrow.roomy :deep([data-strip] g g text) {
  font-weight: 500;
}

/* The lost value is the point of the picture, so it is no smaller than the others. */
.routes:not(.narrow) :deep(.tone-wrong > text.small) {
  font-size: var(--text-code);
  font-weight: 700;
}

/* The bar comes and goes as the path grows, and must not move the cells. It lies between the names. */
.routes :deep(.col) {
  position: absolute;
  top: calc(50% - 2px);
  width: 7.5em;
  grid-template-columns: minmax(0, 1fr);
  grid-area: auto;
}

/* Dots show that there is more, and nobody scrolls from the back row. */
[data-presenting] .routes :deep(.col) {
  display: none;
}
</style>

<script setup lang="ts">
import type { Buffers, MazeScene } from "@mazestep/scene";
import { computed, watch, watchEffect } from "vue";
import { useDebugger } from "../../../state/debugging/store";
import { useHistory } from "../../../state/debugging/value-history";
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

const { scene, buffers } = defineProps<{ scene: MazeScene; buffers: Buffers }>();

const [debug, history, appearance] = [useDebugger(), useHistory(), useAppearance()];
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

const strips = computed(() => {
  const { resultStep: step, answer } = scene;
  return stripsOf(
    { step, buffers, saved: answer.saved, isCopied: step === copied },
    frame.window(),
  );
});
const { room } = frame;
const isNarrow = computed(() => room.width < NARROW.room * room.fontSize);
/** In Present, the pane's own buttons lie over its first line. */
const top = computed(() => (appearance.isPresenting ? room.fontSize : 0));
watchEffect(() => {
  room.character = isNarrow.value ? NARROW.character : CHARACTER;
  const { perLine } = capacityOf(strips.value, room);
  if (perLine !== room.capacity.cols) room.capacity = { rows: 1, cols: perLine };
});
</script>

<template>
  <FigureFrame class="routes" :class="{ narrow: isNarrow }" :frame="frame" :scroll="strips.scroll">
    <FigureCanvas kind="routes" :label="$t('routes.memory')">
      <FigureStrips :scene="strips" :top="top" :height="room.height - top" />
    </FigureCanvas>
  </FigureFrame>
</template>

<style scoped>
.routes {
  height: 100%;
}

.narrow {
  --mono: var(--sans);
  letter-spacing: -0.06em;
}

.narrow :deep([data-strip] g) {
  font-weight: 400;
}

/* Dots show that there is more, and nobody scrolls from the back row. */
[data-presenting] .routes :deep(.col) {
  display: none;
}
</style>

<script setup lang="ts">
import type { FigurePart, Scroll } from "@mazestep/scene";
import { useElementSize } from "@vueuse/core";
import { computed, provide, reactive, shallowRef, useTemplateRef, watch } from "vue";
import { useDebugger } from "../../state/debugging/store";
import { useHistory } from "../../state/debugging/value-history";
import { useEngine } from "../../state/playback/engine";
import { useQuery } from "../../state/playback/query";
import { usePlayback } from "../../state/playback/store";
import { useAppearance } from "../../state/view/appearance";
import { token } from "../../ui/style/tokens";
import { FIGURES } from "../figure-list";
import FigureLegend from "../parts/FigureLegend.vue";
import { ROOM, type Room } from "../parts/room";
import { useFigures } from "./store";

/** A turn of the wheel by this many pixels scrolls by one cell. */
const WHEEL_PER_CELL = 40;

/** `index` is the run, where two stand side by side. */
const { kind, index = 0 } = defineProps<{ kind: string; index?: number }>();

const [figures, engine, playback] = [useFigures(), useEngine(), usePlayback()];
const [appearance, debug, history] = [useAppearance(), useDebugger(), useHistory()];
const wanted = computed(() => ({ index, kind, choices: figures.choices }));

async function pick(part: FigurePart): Promise<void> {
  const subject = debug.isAvailable && (await engine.figures.subjectOf(wanted.value, part));
  if (subject) history.open([subject]);
}

const { width, height } = useElementSize(useTemplateRef("stage"));
const fontSize = computed(() => (void appearance.revision, parseFloat(token("--text-code"))));
const room: Room = reactive({ width, height, fontSize, capacity: { rows: 12, cols: 12 }, pick });
provide(ROOM, room);

/** Where the user has scrolled to. The next step follows the work again. */
const scrolled = shallowRef<{ row: number; col: number } | null>(null);
watch(
  () => playback.view?.runs.at(index)?.step,
  () => (scrolled.value = null),
);

let start = { row: 0, col: 0 };
const scene = useQuery((engine) => {
  const { row, col } = scrolled.value ?? start;
  const window = { row, col, ...room.capacity, isFollowing: !scrolled.value };
  return engine.figures.scene(wanted.value, window);
}, null);
const scroll = computed(() =>
  scene.value && "scroll" in scene.value ? (scene.value.scroll as Scroll) : null,
);
watch(scroll, (now) => (start = now?.shown ?? start), { flush: "sync" });

const bars = computed(() => {
  const { shown, rows = 0, cols = 0 } = scroll.value ?? {};
  if (!shown) return [];
  return [
    { axis: "row" as const, max: rows - shown.rows, value: shown.row },
    { axis: "col" as const, max: cols - shown.cols, value: shown.col },
  ].filter(({ max }) => max > 0);
});

function scrollTo(axis: "row" | "col", to: number): void {
  scrolled.value = { ...(scrolled.value ?? start), [axis]: to };
}

function turn({ deltaX, deltaY }: WheelEvent): void {
  for (const { axis, max, value } of bars.value) {
    const by = bars.value.length === 1 ? deltaX + deltaY : axis === "row" ? deltaY : deltaX;
    const cells = Math.sign(by) * Math.ceil(Math.abs(by) / WHEEL_PER_CELL);
    if (cells !== 0) scrollTo(axis, Math.max(0, Math.min(max, value + cells)));
  }
}
</script>

<template>
  <div class="frame" @wheel.passive="turn">
    <div ref="stage" class="stage">
      <component :is="FIGURES.get(kind)" v-if="scene?.kind === kind && width > 0" :scene="scene" />
    </div>
    <div v-for="{ axis, max, value } in bars" :key="axis" :class="axis">
      <input
        type="range"
        :max="max"
        :value="value"
        :aria-label="$t(`figures.${axis}s`)"
        @input="scrollTo(axis, ($event.target as HTMLInputElement).valueAsNumber)"
      />
    </div>
  </div>
  <FigureLegend v-if="!appearance.isPresenting" :kind="kind" />
</template>

<style scoped>
.frame {
  display: grid;
  flex: 1;
  grid-template: "stage row" minmax(0, 1fr) "col ." auto / minmax(0, 1fr) auto;
  min-height: 0;
}

.stage {
  position: relative;
  grid-area: stage;
  overflow: hidden;
}

input {
  height: 16px;
  margin: 0;
  padding: 0;
  accent-color: var(--dim);
}

.col {
  display: grid;
  grid-area: col;
  padding-inline: var(--inset);
}

/* The slider is turned, since the browsers that we support have no one way to stand it up. */
.row {
  position: relative;
  grid-area: row;
  width: 20px;
  margin-block: var(--inset);
  container-type: size;
}

.row input {
  position: absolute;
  left: 16px;
  width: 100cqh;
  rotate: 90deg;
  transform-origin: 0 0;
}
</style>

<script setup lang="ts">
import type { Command } from "@mazestep/debugger";
import { refDebounced } from "@vueuse/core";
import { computed, toRef } from "vue";
import { t } from "../../ui/translate";
import { usePlayer } from "../../state/playback/player";
import { useDriver } from "../../state/playback/driver";
import { usePlayback } from "../../state/playback/store";
import { useTeaching } from "../../state/teaching/store";
import { pictureOf } from "../../pictures/list";
import MarkersMenu from "./MarkersMenu.vue";
import TimelineMarkers from "./TimelineMarkers.vue";

/** A command that takes longer than this is offered for cancelling, and an opening says so. */
const PATIENCE_MS = 400;

const [playback, driver] = [usePlayback(), useDriver()];
const player = usePlayer();
const teaching = useTeaching();

/** Changes with each answer, so only one long wait outlasts the delay. */
const wait = computed(() => (driver.pending > 0 ? driver.jumps : null));
const longWait = refDebounced(wait, PATIENCE_MS);
const isSearching = computed(() => wait.value !== null && wait.value === longWait.value);

const wasOpening = refDebounced(toRef(driver, "isOpening"), PATIENCE_MS);

const timeline = computed(() => [...playback.timelines].sort((a, b) => b.length - a.length).at(0));
const length = computed(() => timeline.value?.length ?? 0);
const axis = computed(() => timeline.value?.axis ?? "move");
const cursor = computed(() => playback.view?.cursor ?? 0);

/** Move n has the nth bar. There is half a bar before the first, and after the last for the end. */
const share = (at: number): number => at / (length.value + 1);
const cursorShare = computed(() => (playback.view?.canGoOn === false ? 1 : share(cursor.value)));

const profile = computed(() => {
  const bars = timeline.value?.bars ?? [];
  const tallest = Math.max(1, ...bars);
  const width = share(length.value) / bars.length;
  const gap = bars.length < 100 ? 0.12 * width : 0;
  return bars
    .map(
      (depth, i) =>
        `M${share(0.5) + i * width},1v${-Math.max(0.04, depth / tallest)}h${width - gap}V1z`,
    )
    .join("");
});

/** What the height of a bar stands for. */
const measure = computed(() => {
  const run = playback.view?.runs[playback.timelines.findIndex((each) => each === timeline.value)];
  const name = run?.scene && pictureOf(run.scene)?.measureOf?.(run.scene);
  return name ? t("transport.lengthOf", { name }) : t("transport.depth");
});

const counter = computed(() => `transport.${timeline.value?.counts ?? "moves"}Count`);
const total = computed(() => (timeline.value?.total ?? 0).toLocaleString("en"));

const label = computed(() => {
  if (driver.isOpening && wasOpening.value) return t("transport.starting");
  const isRecording = playback.view?.runs.some((run) => run.isRecording);
  const count = teaching.isPredicting ? "?" : total.value + (isRecording ? "…" : "");
  return t(counter.value, { at: (playback.view?.count ?? 0).toLocaleString("en"), count });
});

/** The label keeps this width, so that the timeline does not move as the count grows. */
const widestLabel = computed(() => t(counter.value, { at: total.value, count: total.value }));

let wanted: Command | null = null;
let isScrubbing = false;

/** Only the latest place is sought, however fast the pointer moves. */
async function scrub(event: PointerEvent): Promise<void> {
  const track = event.currentTarget as HTMLElement;
  if (event.type === "pointerdown") track.setPointerCapture(event.pointerId);
  else if (!track.hasPointerCapture(event.pointerId)) return;
  const { left, width } = track.getBoundingClientRect();
  const to = Math.max(0, Math.round(((event.clientX - left) / width) * (length.value + 1)));
  wanted = to > length.value ? { kind: "end" } : { kind: "scrub", to };
  if (isScrubbing) return;
  isScrubbing = true;
  while (wanted) {
    const command = wanted;
    wanted = null;
    await player.command(command);
  }
  isScrubbing = false;
}
</script>

<template>
  <div class="timeline">
    <TimelineMarkers :share="share" :heading="t('transport.bars', { bars: measure })" />
    <div
      class="track"
      role="slider"
      tabindex="0"
      :aria-label="t('transport.timeline')"
      :title="t('transport.legend', { bars: measure })"
      :aria-valuemin="0"
      :aria-valuemax="length"
      :aria-valuenow="cursor"
      :aria-valuetext="label"
      @pointerdown="scrub"
      @pointermove="scrub"
    >
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="future" :d="teaching.isPredicting ? 'M0,1v-.04H1V1z' : profile" />
      </svg>
      <svg
        viewBox="0 0 1 1"
        preserveAspectRatio="none"
        aria-hidden="true"
        :style="{ clipPath: `inset(0 ${100 - 100 * cursorShare}% 0 0)` }"
      >
        <path class="past" :d="profile" />
      </svg>
      <div class="cursor" :style="{ left: `${100 * cursorShare}%` }" />
    </div>
    <span class="label" :class="{ searching: isSearching }" :data-widest="widestLabel">
      <MarkersMenu :label="label" :bars="measure" :axis="axis" />
      <button v-if="isSearching" class="button" title="Esc" @click="driver.cancel()">
        {{ t("transport.cancel") }}
      </button>
    </span>
  </div>
</template>

<style scoped>
.timeline {
  display: grid;
  grid-template: "markers label" 1.3em "track label" 34px / 1fr auto;
  font-size: var(--text-small);
}

.track {
  position: relative;
  grid-area: track;
  cursor: ew-resize;
  touch-action: none;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

.future {
  fill: var(--line);
}

.past {
  fill: var(--path-bar);
}

.cursor {
  position: absolute;
  width: 3px;
  height: 100%;
  margin-left: -1.5px;
  background: var(--ink);
}

.label::after {
  content: attr(data-widest);
  padding-inline: 1.35em;
  visibility: hidden;
}

.label::after,
.label > * {
  grid-area: 1 / 1;
}

.searching :deep(.plain) {
  visibility: hidden;
}

.label {
  display: grid;
  align-items: center;
  grid-area: label;
  align-self: var(--label-at, center);
  justify-items: end;
  white-space: nowrap;
  font-variant-numeric: tabular-nums;
}

[data-compact] .timeline {
  grid-template-rows: 1.3em 26px;
}

[data-compact] .label::after {
  padding-inline: 1.05em;
}
</style>

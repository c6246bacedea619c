<script setup lang="ts">
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import { usePlayer } from "../../state/playback/player";
import { useMarkers, type Marker } from "./markers";
import { spread } from "./spread";

const GLYPHS: Record<Marker["kind"], string> = {
  exit: "★",
  save: "▼",
  finding: "⚠\ufe0e",
  output: "·",
  difference: "◆",
  bookmark: "⚑",
};

/** A caption needs as much room as this many markers. */
const CAPTION_PITCHES = 3.5;

/** `share` gives a place on the axis as a part of the width. */
const { share } = defineProps<{ share: (at: number) => number }>();

const [player, markers] = [usePlayer(), useMarkers()];
const { width, height } = useElementSize(useTemplateRef("row"));
const placeOf = ({ at }: Marker): number => share(at) * width.value;

/** Output is a dot below the rest, so it keeps its place. */
const dots = computed(() =>
  markers.value
    .filter(({ kind }) => kind === "output")
    .map((marker) => ({ marker, x: placeOf(marker), hasCaption: false })),
);

const signs = computed(() => {
  const pitch = 0.85 * height.value;
  const shown: Marker[] = [];
  for (const marker of [...markers.value].sort((a, b) => a.at - b.at)) {
    const isCrowded = (other: Marker): boolean =>
      other.kind === marker.kind && placeOf(marker) - placeOf(other) < 2 * pitch;
    if (marker.kind === "bookmark" || (marker.kind !== "output" && !shown.some(isCrowded)))
      shown.push(marker);
  }
  const places = spread(shown.map(placeOf), pitch, width.value);
  // The first exit has its word on its left, and the difference on its right.
  const firstExit = shown.findIndex(({ kind }) => kind === "exit");
  return shown.map((marker, i) => {
    const before = i === firstExit ? places[i] - (places[i - 1] ?? 0) : 0;
    const after = marker.kind === "difference" ? (places[i + 1] ?? width.value) - places[i] : 0;
    return { marker, x: places[i], hasCaption: before + after > CAPTION_PITCHES * pitch };
  });
});
</script>

<template>
  <div ref="row" class="markers">
    <button
      v-for="{ marker, x, hasCaption } in [...signs, ...dots]"
      :key="`${marker.kind} ${marker.at}`"
      :class="marker.kind"
      :style="{ left: `${x}px` }"
      :title="marker.name || $t(`transport.${marker.kind}Marker`)"
      :aria-label="marker.name || $t(`transport.${marker.kind}Marker`)"
      @click="player.command(marker.command)"
    >
      {{ GLYPHS[marker.kind]
      }}<span v-if="hasCaption" class="caption">{{ $t(`transport.${marker.kind}Caption`) }}</span>
    </button>
  </div>
</template>

<style scoped>
.markers {
  position: relative;
}

button {
  position: absolute;
  top: 0;
  width: 1.1em;
  transform: translateX(-50%);
  color: var(--best);
}

.caption {
  position: absolute;
  left: 100%;
  padding-inline: 0.2em;
  white-space: nowrap;
  pointer-events: none;
}

.exit .caption {
  right: 100%;
  left: auto;
}

.finding,
.difference {
  color: var(--wrong);
}

.bookmark {
  color: var(--tested);
}

.output {
  top: 0.95em;
  width: 0.5em;
  color: var(--dim);
  font-weight: 900;
  line-height: 0.6;
}
</style>

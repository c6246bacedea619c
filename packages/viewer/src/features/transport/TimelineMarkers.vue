<script setup lang="ts">
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import { usePlayer } from "../../state/playback/player";
import { SIGNS, useMarkers, type Marker } from "./markers";
import { spread } from "./spread";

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
    .map((marker) => ({ marker, x: placeOf(marker), caption: undefined })),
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
  return shown.map((marker, i) => {
    // The difference has its caption on its right. The others have theirs on their left.
    const room =
      marker.kind === "difference"
        ? (places[i + 1] ?? width.value) - places[i]
        : places[i] - (places[i - 1] ?? 0);
    const hasCaption =
      room > CAPTION_PITCHES * pitch && shown.find(({ kind }) => kind === marker.kind) === marker;
    return { marker, x: places[i], caption: hasCaption ? SIGNS[marker.kind].caption : undefined };
  });
});
</script>

<template>
  <div ref="row" class="markers">
    <button
      v-for="{ marker, x, caption } in [...signs, ...dots]"
      :key="`${marker.kind} ${marker.at}`"
      :class="marker.kind"
      :style="{ left: `${x}px` }"
      :title="marker.name || $t(SIGNS[marker.kind].name)"
      :aria-label="marker.name || $t(SIGNS[marker.kind].name)"
      @click="player.command(marker.command)"
    >
      {{ SIGNS[marker.kind].glyph }}<span v-if="caption" class="caption">{{ $t(caption) }}</span>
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
  right: 100%;
  padding-inline: 0.2em;
  white-space: nowrap;
  pointer-events: none;
}

.difference .caption {
  right: auto;
  left: 100%;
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

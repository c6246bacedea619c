<script setup lang="ts">
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import { useI18n } from "vue-i18n";
import { usePlayer } from "../../state/playback/player";
import { captionSides } from "./captions";
import { SIGNS, useMarkers, type Marker } from "./markers";
import { spread } from "./spread";

/** `share` gives a place on the axis as a part of the width. `heading` stands first, if there is room. */
const { share, heading } = defineProps<{ share: (at: number) => number; heading: string }>();

const { t } = useI18n();
const [player, markers] = [usePlayer(), useMarkers()];
const { width, height } = useElementSize(useTemplateRef("row"));
const placeOf = ({ at }: Marker): number => share(at) * width.value;

const pitch = computed(() => 0.85 * height.value);

/** A little more than the text needs. A Chinese character is about as wide as two letters. */
const widthOf = (text: string): number =>
  0.42 * height.value * (text.replace(/\p{Script=Han}/gu, "xx").length + 1);

const signs = computed(() => {
  const shown: Marker[] = [];
  for (const marker of [...markers.value].sort((a, b) => a.at - b.at)) {
    const isNear = (other: Marker): boolean =>
      Math.abs(placeOf(marker) - placeOf(other)) < 2 * pitch.value;
    // Output gives way to every other mark. The menu still lists it.
    const isCrowded =
      shown.some((other) => other.kind === marker.kind && isNear(other)) ||
      (marker.kind === "output" &&
        markers.value.some((other) => other.kind !== "output" && isNear(other)));
    if (marker.kind === "bookmark" || !isCrowded) shown.push(marker);
  }
  const places = spread(shown.map(placeOf), pitch.value, width.value);
  const kinds = shown.map(({ kind }) => kind);
  const captions = kinds.map((kind) => (SIGNS[kind].caption ? t(SIGNS[kind].caption) : ""));
  const needs = captions.map((text) => (text ? widthOf(text) : 0));
  const sides = captionSides(places, needs, kinds, pitch.value, width.value);
  return shown.map((marker, i) => ({
    marker,
    x: places[i],
    caption: captions[i],
    side: sides[i],
    start: places[i] - pitch.value - (sides[i] === "left" ? needs[i] : 0),
  }));
});
const hasHeading = computed(() => widthOf(heading) < (signs.value.at(0)?.start ?? width.value));
</script>

<!-- The marks are a part of the slider. `MarkersMenu` gives them to the keyboard and to screen readers. -->
<template>
  <div ref="row" class="markers" aria-hidden="true">
    <span v-if="hasHeading" class="heading">{{ heading }}</span>
    <span
      v-for="{ marker, x, caption, side } in signs"
      :key="`${marker.kind} ${marker.at}`"
      class="sign"
      :class="marker.kind"
      :style="{ left: `${x}px` }"
      :title="marker.name || t(SIGNS[marker.kind].name)"
      @click="player.command(marker.command)"
    >
      {{ SIGNS[marker.kind].glyph
      }}<span v-if="side" class="caption" :class="side">{{ caption }}</span>
    </span>
  </div>
</template>

<style scoped>
.markers {
  position: relative;
}

.heading {
  position: absolute;
  color: var(--dim);
  white-space: nowrap;
}

.sign {
  position: absolute;
  top: 0;
  width: 1.1em;
  transform: translateX(-50%);
  color: var(--best);
  text-align: center;
  cursor: pointer;
}

.caption {
  position: absolute;
  padding-inline: 0.2em;
  white-space: nowrap;
}

.left {
  right: 100%;
}

.right {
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
  color: var(--dim);
}
</style>

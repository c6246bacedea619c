<script setup lang="ts">
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import { t } from "../../ui/translate";
import { usePlayer } from "../../state/playback/player";
import { useAppearance } from "../../state/view/appearance";
import { captionSides, type CaptionSide } from "./captions";
import { SIGNS, useMarkers, type Marker } from "./markers";
import { spread } from "./spread";

/** `share` gives a place on the axis as a part of the width. `heading` stands first, if there is room. */
const { share, heading } = defineProps<{ share: (at: number) => number; heading: string }>();

const [player, markers, appearance] = [usePlayer(), useMarkers(), useAppearance()];
const { width, height } = useElementSize(useTemplateRef("row"));
/** Where the controls stand below the row, captions may reach out over them by this much. */
const { width: reach } = useElementSize(useTemplateRef("beside"));
const placeOf = ({ at }: Marker): number => share(at) * width.value;

const pitch = computed(() => 0.85 * height.value);

/** A little more than the text needs. A Chinese character is about as wide as two letters. */
const widthOf = (text: string): number =>
  text ? 0.42 * height.value * (text.replace(/\p{Script=Han}/gu, "xx").length + 1) : 0;

const signs = computed(() => {
  const shown: Marker[] = [];
  const hasFinding = markers.value.some(({ kind }) => kind === "finding");
  for (const marker of [...markers.value].sort((a, b) => a.at - b.at)) {
    const isNear = (other: Marker): boolean =>
      Math.abs(placeOf(marker) - placeOf(other)) < 2 * pitch.value;
    // Output gives way to every other mark, and a difference to a finding. The menu still lists them.
    const isCrowded =
      shown.some((other) => other.kind === marker.kind && isNear(other)) ||
      (marker.kind === "difference" &&
        markers.value.some(({ kind, at }) => kind === "finding" && at === marker.at)) ||
      (marker.kind === "output" &&
        markers.value.some((other) => other.kind !== "output" && isNear(other))) ||
      // Large type leaves room for few captions, and a finding's matters more.
      (marker.kind === "output" && appearance.isPresenting && hasFinding);
    if (marker.kind === "bookmark" || !isCrowded) shown.push(marker);
  }
  const places = spread(shown.map(placeOf), pitch.value, width.value);
  const kinds = shown.map(({ kind }) => kind);
  const own = kinds.map((kind) => (SIGNS[kind].caption ? t(SIGNS[kind].caption) : ""));
  const sidesOf = (texts: string[]): CaptionSide[] =>
    captionSides(
      places.map((x) => x + reach.value),
      texts.map(widthOf),
      kinds,
      pitch.value,
      width.value + 2 * reach.value,
    );
  const alone = sidesOf(own);
  // A mark with no room for its caption adds it to that of the mark which it touches.
  const joined = own.map((text, i) => {
    const isUnexplained = !kinds.some((kind, j) => kind === kinds[i + 1] && alone[j]);
    const isTouched = places[i + 1] - places[i] < 1.5 * pitch.value;
    return alone[i] === "left" && isTouched && isUnexplained && own[i + 1]
      ? `${text}, ${own[i + 1]}`
      : text;
  });
  const captions = sidesOf(joined).every((side, i) => side === alone[i]) ? joined : own;
  return shown.map((marker, i) => ({
    marker,
    x: places[i],
    caption: captions[i],
    side: alone[i],
    start: places[i] - pitch.value - (alone[i] === "left" ? widthOf(captions[i]) : 0),
  }));
});
const headingAt = computed(() =>
  Math.min(0, (signs.value.at(0)?.start ?? width.value) - widthOf(heading)),
);
</script>

<!-- The marks are a part of the slider. `MarkersMenu` gives them to the keyboard and to screen readers. -->
<template>
  <div ref="row" class="markers" aria-hidden="true">
    <span ref="beside" class="beside" />
    <span v-if="headingAt >= -reach" class="heading" :style="{ left: `${headingAt}px` }">{{
      heading
    }}</span>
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

.beside {
  position: absolute;
  width: var(--reach, 0);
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

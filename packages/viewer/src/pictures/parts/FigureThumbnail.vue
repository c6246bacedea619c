<script setup lang="ts">
import type { Thumbnail } from "@mazestep/scene";
import { computed } from "vue";
import "./looks.css";

/** In pixels. */
const LARGEST_CELL = 22;
const LEAST_CELL_WITH_TEXT = 9;

/** It is drawn inside an `<svg>`, in the middle of this box. */
const props = defineProps<{
  thumbnail: Thumbnail;
  x: number;
  y: number;
  width: number;
  height: number;
}>();

const unit = computed(() => {
  const { thumbnail, width, height } = props;
  return Math.min(width / thumbnail.width, height / thumbnail.height, LARGEST_CELL);
});
const corner = computed(() => [
  props.x + (props.width - props.thumbnail.width * unit.value) / 2,
  props.y + (props.height - props.thumbnail.height * unit.value) / 2,
]);
</script>

<template>
  <g class="figure" :transform="`translate(${corner.join()})`" aria-hidden="true">
    <path
      v-if="thumbnail.lines"
      :d="
        thumbnail.lines
          .map(([a, b, c, d]) => `M${a * unit},${b * unit}L${c * unit},${d * unit}`)
          .join('')
      "
      class="links"
    />
    <g
      v-for="(shape, i) in thumbnail.shapes"
      :key="i"
      :class="[
        `look-${shape.look}`,
        { dot: shape.isRound && !shape.text, tiny: unit < LEAST_CELL_WITH_TEXT },
      ]"
    >
      <rect
        class="face"
        :x="(shape.x + 0.05) * unit"
        :y="(shape.y + 0.05) * unit"
        :width="0.9 * unit"
        :height="0.9 * unit"
        :rx="shape.isRound ? unit / 2 : 1"
      />
      <text
        v-if="shape.text && unit >= LEAST_CELL_WITH_TEXT"
        :x="(shape.x + 0.5) * unit"
        :y="(shape.y + 0.5) * unit"
        :font-size="unit * Math.min(0.8, (shape.isRound ? 1.2 : 1.4) / shape.text.length)"
        >{{ shape.text }}</text
      >
    </g>
  </g>
</template>

<style scoped>
.look-plain,
.look-idle {
  --rim: var(--border);
}

.links {
  stroke: var(--dim);
}

/* Too small for text, so the colour must tell. */
.tiny.look-active {
  --face: var(--path-bar);
}

.dot.look-active {
  --face: var(--path);
}
</style>

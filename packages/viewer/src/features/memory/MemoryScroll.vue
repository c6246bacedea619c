<script setup lang="ts">
import type { Scroll } from "@mazestep/debugger";
import { computed } from "vue";
import { useOpenedValues } from "../../state/debugging/opened-values";
import type { Rectangle } from "./geometry";

/** Two arrows at the right end of `area`, which bring the other rows or columns into view. */
const { scroll, area, character, isAcross } = defineProps<{
  scroll: Scroll;
  area: Rectangle;
  character: number;
  isAcross?: boolean;
}>();
const opened = useOpenedValues();

const arrows = computed(() =>
  [-1, 1].map((way) => ({
    way,
    canGo: way < 0 ? scroll.first > 0 : scroll.first + scroll.count < scroll.total,
    x: area.x + area.width - (2 - way) * character,
    turn: (isAcross ? 0 : 90) + (way < 0 ? 180 : 0),
  })),
);
</script>

<template>
  <g
    v-for="{ way, canGo, x, turn } in arrows"
    :key="way"
    :class="{ able: canGo }"
    :transform="`translate(${x} ${area.y + area.height / 2})`"
    @click.stop="opened.scrollBy(scroll, scroll.count, way * scroll.count)"
  >
    <title>
      {{
        way < 0
          ? $t("values.earlier")
          : $t("values.later", { count: scroll.total - scroll.first - scroll.count })
      }}
    </title>
    <rect :x="-character" :y="-area.height / 2" :width="2 * character" :height="area.height" />
    <path d="M-3,-4L4,0L-3,4z" :transform="`rotate(${turn})`" />
  </g>
</template>

<style scoped>
rect {
  fill: transparent;
}

path {
  fill: var(--line);
}

.able {
  cursor: pointer;
}

.able path {
  fill: var(--dim);
}
</style>

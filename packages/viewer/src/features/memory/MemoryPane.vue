<script setup lang="ts">
import type { Diagram } from "@mazestep/debugger";
import { computed, useId, useTemplateRef } from "vue";
import { useValueHistory } from "../../state/debugging/value-history";
import { useOpenedValues } from "../../state/debugging/opened-values";
import { useScrolling } from "../../pictures/viewport/scrolling";
import { useQuery } from "../../state/playback/query";
import { usePlayback } from "../../state/playback/store";
import { Geometry } from "./geometry";
import MemoryBox from "./MemoryBox.vue";

/** The engine is asked for this many rows around the ones in view, so most scrolling asks nothing. */
const STRIDE = 60;

const [playback, history, opened] = [usePlayback(), useValueHistory(), useOpenedValues()];
const scroller = useTemplateRef("scroller");
const room = useScrolling(scroller);
const rowHeight = computed(() => new Geometry(0, room.fontSize, false).row);
const first = computed(() => STRIDE * Math.floor(room.scrollTop / rowHeight.value / STRIDE));
const diagram = useQuery<Diagram | null>(
  (engine) =>
    engine.inspector.diagram({
      depth: playback.depth,
      room: Math.floor(room.height / rowHeight.value) - 1,
      rows: { first: first.value, count: STRIDE },
      scrolled: opened.scrolled,
    }),
  null,
);
const geometry = computed(
  () => new Geometry(room.width, room.fontSize, diagram.value?.hasHeap ?? false),
);
const id = useId();
</script>

<template>
  <div
    ref="scroller"
    class="scrolling-picture"
    tabindex="0"
    role="img"
    :aria-label="$t('memory.label')"
  >
    <p v-if="diagram?.undrawnBlocks" class="undrawn">
      {{
        $t(
          "memory.undrawn",
          { count: diagram.undrawnBlocks.toLocaleString("en") },
          diagram.undrawnBlocks,
        )
      }}
    </p>
    <svg
      v-if="diagram"
      data-picture="memory"
      :style="{ fontSize: `${geometry.fontSize}px` }"
      :width="geometry.width"
      :height="(diagram.height + 1) * geometry.row"
    >
      <defs>
        <marker
          v-for="look in ['plain', 'wrong']"
          :id="id + look"
          :key="look"
          :class="look"
          viewBox="0 0 8 8"
          refX="7"
          refY="4"
          markerWidth="9"
          markerHeight="9"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0,0L8,4L0,8z" />
        </marker>
      </defs>
      <MemoryBox
        v-for="box in diagram.boxes"
        :key="box.key"
        :box="box"
        :geometry="geometry"
        @pick="history.open([$event])"
      />
      <path
        v-for="(arrow, index) in diagram.arrows"
        :key="index"
        class="arrow"
        :class="arrow.state"
        :d="geometry.pathOf(arrow)"
        :marker-end="`url(#${id}${arrow.state ? 'wrong' : 'plain'})`"
      />
    </svg>
  </div>
</template>

<style scoped>
.undrawn {
  margin: 0.25rem 0.5rem;
}

.arrow {
  fill: none;
  stroke: var(--path);
  stroke-width: 1.5;
  pointer-events: none;
}

.arrow.shared,
.arrow.dangling {
  stroke: var(--wrong);
  stroke-width: 2.5;
}

.arrow.dangling {
  stroke-dasharray: 5 3;
}

.plain {
  fill: var(--path);
}

.wrong {
  fill: var(--wrong);
}
</style>

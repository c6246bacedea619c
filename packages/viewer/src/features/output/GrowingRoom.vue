<script setup lang="ts">
import { useElementSize } from "@vueuse/core";
import { useTemplateRef } from "vue";

defineProps<{ isWorthGrowing: boolean }>();
/** It then lies over the panes above it, as far as its content needs. */
const isGrown = defineModel<boolean>({ required: true });
const { width, height } = useElementSize(useTemplateRef("place"));
</script>

<template>
  <div ref="place" class="place">
    <div
      class="room"
      :class="{ grown: isGrown }"
      :style="isGrown ? { minWidth: `${width}px`, minHeight: `${height}px` } : {}"
    >
      <slot />
      <button
        v-if="isGrown || isWorthGrowing"
        class="button"
        :title="$t('output.enlarge')"
        :aria-label="$t('output.enlarge')"
        :aria-pressed="isGrown"
        @click="isGrown = !isGrown"
      >
        {{ isGrown ? "▾" : "▴" }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.place {
  display: flex;
  flex: 1;
  align-items: end;
  justify-content: end;
  min-height: 0;
}

.room {
  position: relative;
  display: flex;
  flex-direction: column;
  width: 100%;
  height: 100%;
}

/* With no insets, it keeps the corner that it has in its place. */
.grown {
  position: fixed;
  z-index: 10;
  width: max-content;
  max-width: 45vw;
  height: auto;
  max-height: calc(100dvh - 13 * var(--text-story));
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--pane);
  box-shadow:
    0 0 0 1px var(--border),
    var(--shadow);
}

.room > .button {
  position: absolute;
  top: 4px;
  right: 18px;
  min-width: 24px;
  min-height: 24px;
  padding: 0 0.4em;
  border-color: var(--border);
}
</style>

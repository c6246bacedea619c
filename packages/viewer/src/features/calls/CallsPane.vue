<script setup lang="ts">
import { computed } from "vue";
import { usePlayback } from "../../state/playback/store";
import { useAppearance } from "../../state/view/appearance";
import { useTeaching } from "../../state/teaching/store";
import CallRows from "../../pictures/CallRows.vue";
import WatchFor from "./WatchFor.vue";
import { pictureOf } from "../../pictures/list";

const [playback, teaching, appearance] = [usePlayback(), useTeaching(), useAppearance()];

const columns = computed(() => {
  const { calls, scene } = playback.run ?? {};
  return calls?.some(({ label }) => label) ? pictureOf(scene)?.calls : undefined;
});

function pick(depth: number): void {
  playback.pickedDepth = playback.pickedDepth === depth ? null : depth;
}
</script>

<template>
  <section class="calls" :aria-label="$t('calls.title')">
    <p v-if="columns" class="columns" :title="$t(columns.hint)">{{ $t(columns.heading) }}</p>
    <CallRows
      v-if="playback.run"
      class="rows"
      :run="playback.run"
      :index="0"
      :picked-depth="playback.pickedDepth"
      @pick="pick($event.depth)"
    />
    <!-- The stack is still short, so the lesson's pointers fit in below it. -->
    <WatchFor v-if="teaching.isIntroducing && !appearance.isPresenting" class="watch-for" />
  </section>
</template>

<style scoped>
.calls {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.columns {
  padding: 3px var(--inset) 0;
  color: var(--dim);
  font-size: var(--text-tiny);
  text-align: right;
}

.calls .rows {
  min-height: calc(2 * var(--row) + 1px);
}

.watch-for {
  border-top: 1px solid var(--line);
}
</style>

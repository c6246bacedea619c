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
  <section class="pane" :aria-label="$t('calls.title')">
    <div class="pane-heading">
      <h2>{{ $t("calls.title") }}</h2>
      <span v-if="columns" class="quiet push-right" :title="$t(columns.hint)">{{
        $t(columns.heading)
      }}</span>
    </div>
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
.pane .rows {
  min-height: calc(2 * var(--row));
}

.watch-for {
  border-top: 1px solid var(--line);
}
</style>

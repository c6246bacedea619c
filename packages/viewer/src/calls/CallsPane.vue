<script setup lang="ts">
import { computed } from "vue";
import { usePlayback } from "../playback/store";
import { useProject } from "../project/store";
import { usePreferences } from "../shell/preferences";
import CallRows from "./CallRows.vue";

const playback = usePlayback();
const project = useProject();
const { inLanguage } = usePreferences();

const hasCells = computed(() => playback.run?.calls.some(({ cell }) => cell));

function pick(depth: number): void {
  playback.pickedDepth = playback.pickedDepth === depth ? null : depth;
}
</script>

<template>
  <section class="pane" :aria-label="$t('calls.title')">
    <div class="pane-heading">
      <h2>{{ $t("calls.title") }}</h2>
      <span v-if="hasCells" class="quiet push-right" :title="$t('calls.columnsHint')">{{
        $t("calls.columns")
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
    <div
      v-if="playback.run?.story.kind === 'opening' && !project.program"
      class="pointers"
      tabindex="0"
      role="note"
    >
      <h3>{{ $t("calls.watchFor") }}</h3>
      <ul>
        <li v-for="line in inLanguage(project.lesson.watchFor)" :key="line">{{ line }}</li>
      </ul>
    </div>
  </section>
</template>

<style scoped>
.pane .rows {
  min-height: calc(2 * var(--row));
}

.pointers {
  padding: 6px var(--inset);
  overflow: auto;
  border-top: 1px solid var(--line);
  font-size: var(--text-small);
}

ul {
  padding-left: 1.1em;
}
</style>

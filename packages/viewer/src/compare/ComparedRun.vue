<script setup lang="ts">
import { translateComments } from "@mazestep/lessons";
import type { Call, RunView } from "@mazestep/scene";
import { computed, shallowRef, watch } from "vue";
import { useI18n } from "vue-i18n";
import CallRows from "../calls/CallRows.vue";
import DropMenu from "../controls/DropMenu.vue";
import MazeBoard from "../maze/MazeBoard.vue";
import { usePlayback } from "../playback/store";
import { isEdited, lessonOf, possibleSides, variantOf } from "../project/sides";
import { useProject } from "../project/store";
import type { Side } from "../project/work";
import { listsOf } from "../routes/lists";
import RouteChips from "../routes/RouteChips.vue";
import RunCounts from "../routes/RunCounts.vue";
import VerdictBadge from "../routes/VerdictBadge.vue";
import { usePreferences } from "../shell/preferences";
import BufferDiagram from "./BufferDiagram.vue";
import type { SourceLine } from "./differing-lines";

const MAX_LINES = 5;

/** Both sides leave room for `lineCount` lines, so that their diagrams stand level. */
const props = defineProps<{
  index: number;
  side: Side;
  run?: RunView;
  lines: readonly SourceLine[];
  lineCount: number;
}>();
const emit = defineEmits<{ choose: [side: Side] }>();

const { t } = useI18n();
const [project, playback, preferences] = [useProject(), usePlayback(), usePreferences()];

function nameOf(side: Side, isInFull: boolean): string {
  const lesson = lessonOf(side);
  const hasVariants = lesson.variants.length > 1;
  const names = [
    ...(isInFull || !hasVariants ? [lesson.title] : []),
    ...(hasVariants ? [variantOf(side).name] : []),
  ].map((name) => preferences.inLanguage(name));
  if (isEdited(project.work, side.lesson))
    names.push(t(side.isOriginal ? "compare.original" : "compare.edited"));
  return names.join(" · ");
}

const name = computed(() =>
  nameOf(props.side, project.sides[0].lesson !== project.sides[1].lesson),
);
const options = computed(() => possibleSides(project.lesson, project.work));
const items = computed(() =>
  options.value.map((side, value) => ({ value, label: nameOf(side, true) })),
);
const scene = computed(() => props.run?.scene);

const picked = shallowRef<Call | null>(null);
watch(
  () => props.run?.step,
  () => (picked.value = null),
);
</script>

<template>
  <section class="pane" :aria-label="`${index + 1}. ${name}`">
    <div class="pane-heading">
      <h2>
        <DropMenu
          look="title"
          :label="name"
          :hint="t('compare.choose')"
          :items="items"
          :chosen="items.find(({ label }) => label === nameOf(side, true))?.value"
          @choose="emit('choose', options[$event])"
        />
      </h2>
      <VerdictBadge v-if="scene" class="push-right" :scene="scene" />
    </div>
    <p v-if="playback.isStale" class="placeholder">{{ t("compare.doesNotCompile") }}</p>
    <div v-if="run" class="pictures">
      <MazeBoard v-if="scene" :board="scene" :picked="picked?.cell" />
      <div class="calls">
        <CallRows
          :run="run"
          :index="index"
          :picked-depth="picked?.depth ?? null"
          @pick="picked = picked?.depth === $event.depth ? null : $event"
        />
        <RunCounts v-if="scene" class="counts" :scene="scene" />
      </div>
    </div>
    <div
      v-if="run && lineCount > 0"
      class="lines"
      :class="{ bug: variantOf(side).isBug }"
      :style="{ '--lines': Math.min(lineCount, MAX_LINES) }"
      role="group"
      tabindex="0"
      :aria-label="t('compare.lines')"
    >
      <p
        v-for="{ file, line, text } in lines"
        :key="`${file}:${line}`"
        :class="{ current: run.at.file === file && run.at.line === line }"
      >
        <span :title="file">{{ line }}</span>{{
          translateComments(lessonOf(side), text, preferences.language)
        }}
      </p>
    </div>
    <div v-if="scene" class="memory">
      <BufferDiagram v-if="scene.buffers" :buffers="scene.buffers" :saved="scene.answer.saved" />
      <div class="lists" :class="{ 'visually-hidden': scene.buffers }">
        <RouteChips v-for="route in listsOf(scene)" :key="route.role" :route="route" />
      </div>
    </div>
  </section>
</template>

<style scoped>
h2 {
  display: flex;
  min-width: 0;
  font-size: var(--text-body);
}

.pictures {
  display: flex;
  flex: 1;
  min-height: 0;
}

.calls {
  display: flex;
  flex: 0 0 min(42%, 21em);
  flex-direction: column;
  min-width: 0;
}

.counts {
  padding: 0 var(--inset) 3px;
}

.lines {
  flex: none;
  height: calc(var(--lines) * 1.3em + 7px);
  padding-block: 3px;
  overflow: auto;
  background: var(--page);
  font: var(--text-code) / 1.3 var(--mono);
  font-variant-ligatures: none;
  white-space: pre;
}

.lines.bug {
  background: var(--wrong-soft);
}
.lines p {
  padding-inline: var(--inset);
}
.lines span {
  display: inline-block;
  width: 4ch;
  color: var(--dim);
}
.lines .current {
  background: var(--current-soft);
  box-shadow: inset 4px 0 var(--current);
  font-weight: 700;
}

.memory {
  flex: none;
  height: calc(9.9 * var(--text-code));
}

.lists:not(.visually-hidden) {
  display: flex;
  flex-direction: column;
  height: 100%;
  border-top: 1px solid var(--line);
}
</style>

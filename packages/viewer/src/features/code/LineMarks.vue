<script setup lang="ts">
// The current line, the picked call's line, and an arrow at the line that runs next. They lie under
// the editor's text. As decorations, they would make Monaco go over every line in view at each step.
import type { Site } from "@mazestep/debugger";
import type { editor } from "monaco-editor/editor";
import { useCode } from "../../state/editing/code";
import { endingReached } from "../../state/playback/ending";
import { steady } from "../../state/playback/steady";
import { usePlayback } from "../../state/playback/store";
import { geometryOf } from "./geometry";

const { host } = defineProps<{ host: editor.ICodeEditor }>();
const [code, playback, geometry] = [useCode(), usePlayback(), geometryOf(host)];

function placeOf(at: Site | null | undefined): { top: string; height: string } | null {
  const band = at?.file === code.file.name ? geometry.bandOf(at.line) : null;
  return band && { top: `${band.top}px`, height: `${band.height}px` };
}

const marks = steady(() => {
  const [{ run, isStale }, picked] = [playback, code.pickedCall];
  if (!run || isStale) return null;
  const next = placeOf(run.next);
  const { decorationsLeft, decorationsWidth } = geometry.layout();
  return {
    isFault: endingReached(run) && run.findings.some(({ severity }) => severity === "error"),
    isStopped: run.story.kind === "stopped",
    current: placeOf(run.at),
    picked: placeOf(picked?.depth === run.depth ? null : picked?.at),
    next: next && {
      top: next.top,
      left: `${decorationsLeft}px`,
      width: `${decorationsWidth}px`,
      height: `${geometry.font().lineHeight}px`,
    },
  };
});
</script>

<template>
  <div class="marks" aria-hidden="true">
    <div
      v-if="marks?.current"
      :class="
        marks.isFault ? 'faulty-line' : ['current-line-shown', { 'about-to-run': marks.isStopped }]
      "
      :style="marks.current"
    />
    <div v-if="marks?.picked" class="picked-line" :style="marks.picked" />
    <div
      v-if="marks?.next"
      class="next-line"
      :class="{ stopped: marks.isStopped }"
      :style="marks.next"
      :title="$t('code.nextLine')"
    />
  </div>
</template>

<style scoped>
.marks {
  position: absolute;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}

.marks > div {
  position: absolute;
  width: 100%;
}

.current-line-shown {
  background: var(--current-soft);
}

.faulty-line {
  background: var(--wrong-soft);
}

.picked-line {
  background: var(--path-soft);
}

.next-line {
  z-index: 1;
  background: var(--dim);
  clip-path: polygon(15% 28%, 90% 50%, 15% 72%);
  pointer-events: auto;
}

/* The run stands above a line that is about to run, so that line has a bar on top and a bold arrow. */
.about-to-run {
  box-shadow: inset 0 2px 0 var(--ink);
}

.stopped {
  background: var(--ink);
  clip-path: polygon(0 15%, 100% 50%, 0 85%);
}
</style>

<script setup lang="ts">
import type { Notes } from "@mazestep/debugger";
import type { editor } from "monaco-editor/editor";
import { computed, onScopeDispose, ref, watch, type CSSProperties } from "vue";
import { useQuery } from "../../state/playback/query";
import { useDriver } from "../../state/playback/driver";
import { steady } from "../../state/playback/steady";
import { usePlayback } from "../../state/playback/store";
import { geometryOf } from "./geometry";
import { useCode } from "../../state/editing/code";

/** Clear of the scroll bar. */
const MARGIN = 10;

/** The notes lie over the editor and not in its text, so that no line wraps or moves for them. */
const { host } = defineProps<{ host: editor.ICodeEditor }>();
const [code, playback, driver] = [useCode(), usePlayback(), useDriver()];
/** Equal notes of a new run are a new answer, since they are about the text as it is now. */
const answer = useQuery<{ opening: number; notes: Notes | null }>(
  async (engine) => ({ opening: driver.openings, notes: await engine.notes(playback.pickedDepth) }),
  { opening: 0, notes: null },
);

/** By try or move the page stays calm, and shows only what the step did. */
const isDetailed = computed(
  () => driver.unit === "line" || !playback.run?.scene || playback.pickedDepth !== null,
);

const geometry = geometryOf(host);
const isOutdated = ref(false);
const typing = host.onDidChangeModelContent(({ isFlush }) => (isOutdated.value ||= !isFlush));
onScopeDispose(() => typing.dispose());
watch(answer, () => (isOutdated.value = false));

/** After the line's end, if it fits there. */
function styleOf(line: number, text: string): CSSProperties | null {
  const end = geometry.endOf(line);
  if (!end) return null;
  const character = geometry.font().typicalHalfwidthCharacterWidth;
  const left = end.left + character;
  const excess = text.length + 1 - (geometry.layout().width - MARGIN - left) / character;
  if (excess > 0) return null;
  return { top: `${end.top}px`, left: `${left}px`, lineHeight: `${end.height}px` };
}

const shown = steady(() => {
  const { notes } = answer.value;
  if (!notes || playback.isStale || isOutdated.value) return [];
  const { effect, variables } = notes;
  const texts = new Map<number, string>();

  for (const { at, text } of isDetailed.value ? variables : []) {
    if (at.file === code.file.name)
      texts.set(at.line, texts.has(at.line) ? `${texts.get(at.line)}, ${text}` : text);
  }
  const effectLine = effect?.at.file === code.file.name ? effect.at.line : null;
  if (effect && effectLine) texts.set(effectLine, effect.text);
  return [...texts].flatMap(([line, text]) => {
    const style = styleOf(line, text);
    return style ? { line, text, style, isEffect: line === effectLine } : [];
  });
});
</script>

<template>
  <div class="notes" aria-hidden="true">
    <span
      v-for="{ line, text, style, isEffect } in shown"
      :key="line"
      :class="{ effect: isEffect }"
      :style="style"
      >{{ text }}</span
    >
  </div>
</template>

<style scoped>
.notes {
  position: absolute;
  inset: 0;
  contain: strict;
  font: var(--text-code) var(--mono);
  font-variant-ligatures: none;
  letter-spacing: calc(var(--code-spacing) * 1em);
  pointer-events: none;
}

span {
  position: absolute;
  padding-inline: 0.5ch;
  border-radius: 4px;
  color: var(--path);
  white-space: pre;
}

.effect {
  z-index: 1;
  background: var(--current);
  color: var(--on-current);
}
</style>

<script setup lang="ts">
import type { Notes } from "@mazestep/debugger";
import type { editor } from "monaco-editor/editor";
import { computed, onScopeDispose, ref, watch, type CSSProperties } from "vue";
import { useQuery } from "../../state/playback/query";
import { useDriver } from "../../state/playback/driver";
import { usePlayback } from "../../state/playback/store";
import { monaco } from "./monaco";
import { useCode } from "../../state/editing/code";

/** Clear of the scroll bar. */
const MARGIN = 10;

/** The notes lie over the editor and not in its text, so that no line wraps or moves for them. */
const { host } = defineProps<{ host: editor.ICodeEditor }>();
const [code, playback, driver] = [useCode(), usePlayback(), useDriver()];
const notes = useQuery<Notes | null>((engine) => engine.inspector.notes(playback.depth), null);

/** By try or move the page stays calm, and shows only what the step did. */
const isDetailed = computed(
  () => driver.unit === "line" || !playback.run?.scene || playback.pickedDepth !== null,
);

const layouts = ref(0);
const isOutdated = ref(false);
const listeners = [
  host.onDidScrollChange(() => layouts.value++),
  host.onDidLayoutChange(() => layouts.value++),
  host.onDidChangeModel(() => layouts.value++),
  host.onDidChangeModelContent(({ isFlush }) =>
    isFlush ? layouts.value++ : (isOutdated.value = true),
  ),
];
onScopeDispose(() => listeners.forEach((each) => each.dispose()));
watch(notes, () => (isOutdated.value = false));

/** After the line's end, if it fits there. */
function styleOf(line: number, text: string): CSSProperties | null {
  const model = host.getModel();
  if (!model || line > model.getLineCount()) return null;
  const end = host.getScrolledVisiblePosition({
    lineNumber: line,
    column: model.getLineMaxColumn(line),
  });
  const character = host.getOption(
    monaco.editor.EditorOption.fontInfo,
  ).typicalHalfwidthCharacterWidth;
  if (!end) return null;
  const left = end.left + character;
  const excess = text.length + 1 - (host.getLayoutInfo().width - MARGIN - left) / character;
  if (excess > 0) return null;
  return { top: `${end.top}px`, left: `${left}px`, lineHeight: `${end.height}px` };
}

const shown = computed(() => {
  void layouts.value;
  if (!notes.value || playback.isStale || isOutdated.value) return [];
  const { effect, variables } = notes.value;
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
  overflow: hidden;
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

<script setup lang="ts">
import type { editor } from "monaco-editor/editor";
import { onBeforeUnmount, onMounted, onScopeDispose, shallowRef, useTemplateRef, watch } from "vue";
import { useI18n } from "vue-i18n";
import { useProject } from "../../state/project/store";
import { useAppearance } from "../../state/view/appearance";
import { pointOutLines, underlineFindings } from "./annotations";
import { optionsNow, themeNow } from "./appearance";
import { Documents } from "./documents";
import { followCursor, showBreakpoints } from "./gutter";
import { showValuesOnHover } from "./hover";
import InlineNotes from "./InlineNotes.vue";
import { monaco } from "./monaco";
import { useCode } from "../../state/editing/code";
import { indentOnlyWhileTyping } from "./tab-key";
import { bindUndoKeys } from "./undo-keys";

const THEME = "mazestep";
const LINES_AHEAD = 2;

const { t } = useI18n();
const [code, project] = [useCode(), useProject()];
const appearance = useAppearance();
const element = useTemplateRef("element");
const wayOut = useTemplateRef("wayOut");
const mounted = shallowRef<editor.ICodeEditor | null>(null);

/** Shows the line's function from its start where that fits, so that stepping in it never scrolls. */
function bringIntoView(host: editor.ICodeEditor, line: number): void {
  const room = host.getLayoutInfo().height;
  const [top, bottom] = [
    host.getTopForLineNumber(line),
    host.getBottomForLineNumber(line + LINES_AHEAD),
  ];
  if (top >= host.getScrollTop() && bottom <= host.getScrollTop() + room) return;
  let first = Math.min(line, host.getModel()?.getLineCount() ?? 1);
  while (first > 1 && !/^\w/.test(host.getModel()?.getLineContent(first) ?? "")) first--;
  const start = host.getTopForLineNumber(Math.max(1, first - 1));
  host.setScrollTop(bottom - start <= room ? start : top - room / 2);
}

function followCode(host: editor.IStandaloneCodeEditor): void {
  const documents = new Documents(host, code.edit);
  watch(
    () => [project.key, code.file, code.changes] as const,
    ([key, file, changes], before) => documents.show(key, file, changes > (before?.[2] ?? changes)),
    { immediate: true },
  );
  function reveal(): void {
    if (code.revealed?.file === code.file.name) bringIntoView(host, code.revealed.line);
  }
  watch(() => code.revealed, reveal, { immediate: true, flush: "post" });
  // A pane or a longer sentence that comes after the step must not push its line out of view.
  let room = host.getLayoutInfo().height;
  host.onDidLayoutChange(({ height }) => {
    const line = code.revealed?.line ?? 1;
    const below = host.getTopForLineNumber(line) - host.getScrollTop();
    if (height < room && below >= 0 && below < room && !host.hasTextFocus()) reveal();
    room = height;
  });
  onBeforeUnmount(() => documents.leave());
}

function followAppearance(host: editor.IStandaloneCodeEditor): void {
  watch(
    [() => appearance.revision, () => t("code.editor")],
    ([, ariaLabel]) => {
      monaco.editor.defineTheme(THEME, themeNow());
      host.updateOptions({ ...optionsNow(), ariaLabel, theme: THEME });
    },
    { immediate: true },
  );
  void document.fonts.load(`1em "JetBrains Mono"`).then(() => monaco.editor.remeasureFonts());
}

onMounted(() => {
  if (!element.value) return;
  const host = monaco.editor.create(element.value, { ...optionsNow(), model: null });
  onScopeDispose(() => host.dispose());
  // Escape leaves the editor, and so hands the arrow keys back to the run.
  host.addCommand(
    monaco.KeyCode.Escape,
    () => wayOut.value?.focus(),
    "!findWidgetVisible && !editorHasSelection",
  );
  indentOnlyWhileTyping(host);
  followAppearance(host);
  followCode(host);
  bindUndoKeys(host);
  pointOutLines(host, t);
  underlineFindings(host);
  showBreakpoints(host);
  followCursor(host);
  mounted.value = host;
});
showValuesOnHover();
</script>

<template>
  <div ref="element" class="editor" />
  <span ref="wayOut" tabindex="-1" />
  <InlineNotes v-if="mounted" :host="mounted" />
</template>

<style scoped>
.editor {
  position: absolute;
  inset: 0;
}

span {
  outline: none;
}

.editor :deep(.current-line-shown) {
  background: var(--current-soft);
}

.editor :deep(.faulty-line) {
  background: var(--wrong-soft);
}

.editor :deep(.picked-line) {
  background: var(--path-soft);
}

.editor :deep(.breakpoint),
.editor :deep(.possible-breakpoint) {
  background: var(--tested);
  clip-path: circle(30%);
  cursor: pointer;
}

.editor :deep(.possible-breakpoint:not(.breakpoint)) {
  opacity: 0.35;
}

.editor :deep(.conditional) {
  clip-path: polygon(50% 12%, 88% 50%, 50% 88%, 12% 50%);
}

.editor :deep(.next-line) {
  background: var(--dim);
  clip-path: polygon(15% 28%, 90% 50%, 15% 72%);
}

/* The run stands above a line that is about to run, so that line has a bar on top and a bold arrow. */
.editor :deep(.about-to-run) {
  box-shadow: inset 0 2px 0 var(--ink);
}

.editor :deep(.next-line.stopped) {
  background: var(--ink);
  clip-path: polygon(0 15%, 100% 50%, 0 85%);
}
</style>

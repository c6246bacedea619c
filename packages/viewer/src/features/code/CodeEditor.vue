<script setup lang="ts">
import { useResizeObserver } from "@vueuse/core";
import type { editor } from "monaco-editor/editor";
import {
  computed,
  onBeforeUnmount,
  onMounted,
  onScopeDispose,
  shallowRef,
  useTemplateRef,
  watch,
} from "vue";
import { t } from "../../ui/translate";
import { useProject } from "../../state/project/store";
import { useAppearance } from "../../state/view/appearance";
import { underlineFindings } from "./annotations";
import { optionsNow, themeNow } from "./appearance";
import { Documents } from "./documents";
import { followCursor, showBreakpoints } from "./gutter";
import { showValuesOnHover } from "./hover";
import InlineNotes from "./InlineNotes.vue";
import LineMarks from "./LineMarks.vue";
import { monaco } from "./monaco";
import { useCode } from "../../state/editing/code";
import { indentOnlyWhileTyping } from "./tab-key";
import { bindUndoKeys } from "./undo-keys";

const THEME = "mazestep";

const [code, project] = [useCode(), useProject()];
const appearance = useAppearance();
const frame = useTemplateRef("frame");
const height = shallowRef(0);
const element = useTemplateRef("element");
/** Side by side, the editor is kept but hidden. */
const isOnShow = computed(() => height.value > 0);
const wayOut = useTemplateRef("wayOut");
const mounted = shallowRef<editor.ICodeEditor | null>(null);

const lineHeightOf = (host: editor.ICodeEditor): number =>
  host.getOption(monaco.editor.EditorOption.lineHeight);

/** Shows the line's function from its start where that fits, so that stepping in it never scrolls. */
function bringIntoView(host: editor.ICodeEditor, line: number): void {
  const [room, row] = [host.getLayoutInfo().height, lineHeightOf(host)];
  const [top, bottom] = [host.getTopForLineNumber(line), host.getBottomForLineNumber(line)];
  const isWithin = (start: number): boolean => top >= start && bottom <= start + room;
  if (isWithin(host.getScrollTop())) return;
  const textOf = (at: number): string => (at > 0 && host.getModel()?.getLineContent(at)) || "";
  let first = Math.min(line, host.getModel()?.getLineCount() ?? 1);
  while (first > 1 && !/^\w/.test(textOf(first))) first--;
  const start = host.getTopForLineNumber(textOf(first - 1).trim() ? first - 1 : first);
  // A line just under the view comes in with the next one, and any other is centred.
  const [least, centred] = [bottom + row - room, top - row * Math.floor(room / row / 2)];
  const isNear = least > host.getScrollTop() && least - host.getScrollTop() <= 4 * row;
  host.setScrollTop(isWithin(start) ? start : isNear ? least : centred);
}

/** The editor is a whole number of lines high, so that none is cut in half. */
function fillRoom(host: editor.ICodeEditor): void {
  function fit(): void {
    const { clientWidth: width = 0, clientHeight = 0 } = frame.value ?? {};
    height.value = clientHeight - (clientHeight % lineHeightOf(host));
    host.layout({ width, height: height.value });
  }
  useResizeObserver(frame, fit);
  watch(() => appearance.revision, fit, { immediate: true, flush: "post" });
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
  fillRoom(host);
  followCode(host);
  bindUndoKeys(host);
  underlineFindings(host);
  showBreakpoints(host);
  followCursor(host);
  mounted.value = host;
});
showValuesOnHover();
</script>

<template>
  <div ref="frame" class="frame">
    <div class="rows" :style="{ height: `${height}px` }">
      <LineMarks v-if="mounted && isOnShow" :host="mounted" />
      <div ref="element" class="editor" />
      <InlineNotes v-if="mounted && isOnShow" :host="mounted" />
    </div>
  </div>
  <span ref="wayOut" tabindex="-1" />
</template>

<style scoped>
.frame {
  position: absolute;
  inset: 4px 0 0;
}

.rows {
  position: relative;
}

.editor {
  position: absolute;
  inset: 0;
}

span {
  outline: none;
}

/* The marks on lines show through. */
.editor :deep(:is(.monaco-editor, .margin, .lines-content)) {
  background: none;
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
</style>

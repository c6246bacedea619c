import type { editor } from "monaco-editor/editor";
import { onScopeDispose, ref } from "vue";
import { monaco } from "./monaco";

/** Each such character is one column wide. */
const PLAIN = /^[ -~]*$/;

/** Where an editor's lines are, in pixels from its corner. What reads it follows scrolling and edits. */
export interface Geometry {
  /** Of a line with all the rows that it wraps to. Null if the file has no such line. */
  bandOf(line: number): { top: number; height: number } | null;
  endOf(line: number): { top: number; left: number; height: number } | null;
  layout(): editor.EditorLayoutInfo;
  font(): editor.FontInfo;
}

export function geometryOf(host: editor.ICodeEditor): Geometry {
  const changes = ref(0);
  const listeners = [
    host.onDidScrollChange,
    host.onDidLayoutChange,
    host.onDidChangeConfiguration,
    host.onDidChangeModel,
    host.onDidChangeModelContent,
  ].map((listen) => listen(() => changes.value++));
  onScopeDispose(() => listeners.forEach((each) => each.dispose()));

  const layout: Geometry["layout"] = () => (void changes.value, host.getLayoutInfo());
  const font: Geometry["font"] = () => (
    void changes.value,
    host.getOption(monaco.editor.EditorOption.fontInfo)
  );

  const bandOf: Geometry["bandOf"] = (line) => {
    void changes.value;
    if (line > (host.getModel()?.getLineCount() ?? 0)) return null;
    const top = host.getTopForLineNumber(line);
    return { top: top - host.getScrollTop(), height: host.getBottomForLineNumber(line) - top };
  };

  // Monaco lays the whole page out to measure a line, so a plain one is counted instead.
  const endOf: Geometry["endOf"] = (line) => {
    const band = bandOf(line);
    if (!band) return null;
    const text = host.getModel()?.getLineContent(line) ?? "";
    const { lineHeight, typicalHalfwidthCharacterWidth: column } = font();
    return band.height === lineHeight && PLAIN.test(text)
      ? { ...band, left: layout().contentLeft + text.length * column }
      : host.getScrolledVisiblePosition({ lineNumber: line, column: text.length + 1 });
  };

  return { bandOf, endOf, layout, font };
}

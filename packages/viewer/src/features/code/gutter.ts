import type { Breakpoint } from "@mazestep/debugger";
import type { editor } from "monaco-editor/editor";
import { watch } from "vue";
import { useMarks } from "../../state/debugging/marks";
import { useDebugger } from "../../state/debugging/store";
import { monaco } from "./monaco";
import { useCode } from "../../state/editing/code";

const classOf = ({ condition, hit }: Breakpoint): string =>
  condition.trim() === "" && hit === null ? "breakpoint" : "breakpoint conditional";

/** Breakpoints in the margin: a click sets or removes one, and a right click gives it a condition. */
export function showBreakpoints(host: editor.ICodeEditor): void {
  const [code, marks, debug] = [useCode(), useMarks(), useDebugger()];
  const [breakpoints, hint] = [
    host.createDecorationsCollection(),
    host.createDecorationsCollection(),
  ];
  const glyph = (line: number, glyphMarginClassName: string): editor.IModelDeltaDecoration => ({
    range: new monaco.Range(line, 1, line, 1),
    options: { glyphMarginClassName },
  });
  const lineOf = ({ target }: editor.IEditorMouseEvent): number | null =>
    target.type === monaco.editor.MouseTargetType.GUTTER_GLYPH_MARGIN && debug.isAvailable
      ? target.position.lineNumber
      : null;

  watch(
    [() => marks.current.breakpoints, () => code.file],
    ([all, { name }]) =>
      breakpoints.set(
        all.filter(({ file }) => file === name).map((each) => glyph(each.line, classOf(each))),
      ),
    { immediate: true, flush: "post" },
  );
  host.onMouseMove((event) => {
    const line = lineOf(event);
    hint.set(line === null ? [] : [glyph(line, "possible-breakpoint")]);
  });
  host.onMouseLeave(() => hint.clear());
  host.onMouseDown((event) => {
    const line = lineOf(event);
    if (line !== null && event.event.leftButton)
      void debug.toggleBreakpoint({ file: code.file.name, line });
  });
  host.onContextMenu((event) => {
    const line = lineOf(event);
    if (line === null) return;
    event.event.preventDefault();
    void debug.editBreakpoint({ file: code.file.name, line });
  });
}

/** Tells the debugger which line the user has put the cursor on. */
export function followCursor(host: editor.ICodeEditor): void {
  const [code, debug] = [useCode(), useDebugger()];
  function note(): void {
    const line = host.getPosition()?.lineNumber;
    if (line && host.hasTextFocus()) debug.cursor = { file: code.file.name, line };
  }
  host.onDidChangeCursorPosition(note);
  host.onDidFocusEditorText(note);
}

import type { editor } from "monaco-editor/editor";
import { onScopeDispose } from "vue";
import { useUndo } from "../../state/editing/undo";
import { monaco } from "./monaco";

/** In place of Monaco's own undo, which knows one file and nothing else of the project. */
export function bindUndoKeys(host: editor.IStandaloneCodeEditor): void {
  const history = useUndo();
  const { KeyZ, KeyY } = monaco.KeyCode;
  const { CtrlCmd, Shift } = monaco.KeyMod;
  const keys = { undo: [CtrlCmd | KeyZ], redo: [CtrlCmd | Shift | KeyZ, CtrlCmd | KeyY] };
  for (const id of ["undo", "redo"] as const) {
    const action = host.addAction({
      id: `project.${id}`,
      label: id,
      keybindings: keys[id],
      keybindingContext: "editorTextFocus",
      run: () => history[id](),
    });
    onScopeDispose(() => action.dispose());
  }
}

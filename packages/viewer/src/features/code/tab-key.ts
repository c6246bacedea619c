import { useEventListener } from "@vueuse/core";
import type { editor } from "monaco-editor/editor";
import { onScopeDispose } from "vue";
import { monaco } from "./monaco";

/**
 * Tab indents for one who has typed or clicked in the code. For one who is only passing through, it
 * goes on to the next control and changes nothing. Shift+Tab always leaves.
 */
export function indentOnlyWhileTyping(host: editor.ICodeEditor): void {
  const setTyping = (isTyping: boolean): void => host.updateOptions({ tabFocusMode: !isTyping });
  const { CONTENT_TEXT, CONTENT_EMPTY } = monaco.editor.MouseTargetType;

  setTyping(false);
  host.onMouseDown(({ target }) => {
    if (target.type === CONTENT_TEXT || target.type === CONTENT_EMPTY) setTyping(true);
  });
  host.onDidChangeModelContent(() => {
    if (host.hasTextFocus()) setTyping(true);
  });
  // Monaco's own event comes in a later task, and not at all if the focus is back by then.
  const container = host.getContainerDomNode();
  useEventListener(container, "focusout", ({ relatedTarget: next }) => {
    // A look at another window does not end the typing.
    if (next instanceof Node ? !container.contains(next) : document.hasFocus()) setTyping(false);
  });

  const keybinding = monaco.KeyMod.Shift | monaco.KeyCode.Tab;
  const rule = monaco.editor.addKeybindingRule({ keybinding, command: "-outdent" });
  onScopeDispose(() => rule.dispose());
}

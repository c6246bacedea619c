import { useEventListener } from "@vueuse/core";
import { useUndo } from "../../state/editing/undo";

/** The code editor binds the same keys itself. */
const EDITOR = ".monaco-editor";

function directionOf(event: KeyboardEvent): "undo" | "redo" | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : null;
}

/** Ctrl+Z and its opposites, wherever what they change can be seen. */
export function listenForUndo(): void {
  const undo = useUndo();

  // A field keeps the browser's own undo while it holds typing that is not yet entered.
  let typedIn: EventTarget | null = null;
  useEventListener(window, "input", (event) => {
    const isTyped = event instanceof InputEvent && event.target !== null;
    // The console's field sends each key at once for `getch`, and is then empty again.
    const isSent = isTyped && event.data !== null && Reflect.get(event.target, "value") === "";
    typedIn = isTyped && !isSent ? event.target : null;
  });
  useEventListener(window, ["change", "submit", "focusout"], () => (typedIn = null));

  useEventListener(window, "keydown", (event) => {
    const { target } = event;
    if (event.key === "Enter") typedIn = null;
    const direction = directionOf(event);
    if (!direction || !(target instanceof Element)) return;
    if (target === typedIn || target.closest(EDITOR)) return;
    const dialog = target.closest("[role=dialog]");
    if (dialog && !dialog.querySelector("[data-undo]")) return;
    event.preventDefault();
    undo[direction]();
  });
}

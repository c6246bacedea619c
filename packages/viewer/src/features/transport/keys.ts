import type { Command, Direction } from "@mazestep/debugger";
import { useEventListener } from "@vueuse/core";
import { useDebuggerKeys } from "./debugging/keys";
import { usePlayer } from "../../state/playback/player";
import { useDriver } from "../../state/playback/driver";
import { useClicker } from "../../state/touring/clicker";

const COMMANDS: Readonly<Record<string, Command>> = {
  ArrowLeft: { kind: "step", direction: -1 },
  ArrowRight: { kind: "step", direction: 1 },
  Home: { kind: "start" },
  End: { kind: "end" },
};

/** What a presenter's clicker sends. These work even from the editor, which would swallow them. */
const CLICKER: Readonly<Record<string, Direction>> = { PageUp: -1, PageDown: 1 };

const OVERLAYS = "[role=dialog], [role=menu]";
const TAKES_EVERY_KEY =
  ".monaco-editor, textarea, select, input:not([type=checkbox]), [role=application]";
const TAKES_ARROWS = "[role=tab], [role=separator], [role=tree], svg.figure";
const TAKES_ENTER = "button, a, summary, [tabindex='0']";
const TAKES_SPACE = "button, input, [role=tree]";

export function listenForKeys(): void {
  const [player, driver, clicker] = [usePlayer(), useDriver(), useClicker()];
  const debuggerAction = useDebuggerKeys();

  // A control that was reached with Tab keeps its own keys. One that was merely clicked does not.
  let isTabbing = false;
  useEventListener(window, "pointerdown", () => (isTabbing = false), { capture: true });

  function press(event: KeyboardEvent): void {
    const { key, target } = event;
    const isIn = (selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    isTabbing ||= key === "Tab";
    if (isIn(OVERLAYS)) return;
    const action = debuggerAction(event, isIn(TAKES_EVERY_KEY));
    if (action) {
      event.preventDefault();
      event.stopPropagation();
      return void (event.repeat && driver.pending > 0 ? null : action());
    }
    if (event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
    const isTaken =
      isIn(TAKES_EVERY_KEY) || (isTabbing && isIn(key === " " ? TAKES_SPACE : TAKES_ARROWS));
    const isNext =
      key === "Enter" && clicker.isLeading && !isTaken && !(isTabbing && isIn(TAKES_ENTER));
    const direction = isNext ? 1 : CLICKER[key];
    const command = isTaken ? undefined : COMMANDS[key];
    if (!direction && !command && (key !== " " || isTaken)) return;

    event.preventDefault();
    event.stopPropagation();
    // A held key must not queue up more steps than can be drawn.
    if (event.repeat && (key === " " || driver.pending > 0 || clicker.isBusy)) return;
    if (direction) return void clicker.press(direction);
    if (command) return void player.command(command);
    // Firefox would still click a focused button as Space comes up.
    if (target instanceof HTMLElement && isIn(TAKES_SPACE)) target.blur();
    player.toggle();
  }

  useEventListener(document, "keydown", press, { capture: true });
}

import { usePlayer } from "../../../state/playback/player";
import { useDriver } from "../../../state/playback/driver";
import { usePlayback } from "../../../state/playback/store";
import { useMarks } from "../../../state/debugging/marks";
import { MOTION_KEYS, MOTIONS } from "./shortcuts";
import { useDebugger } from "../../../state/debugging/store";

/** What a key does in the debugger, if anything. Only function keys work while the user is typing. */
export function useDebuggerKeys(): (
  event: KeyboardEvent,
  isTyping: boolean,
) => (() => unknown) | null {
  const [playback, player, driver] = [usePlayback(), usePlayer(), useDriver()];
  const [debug, marks] = [useDebugger(), useMarks()];

  return ({ key, ctrlKey, metaKey, shiftKey, altKey }, isTyping) => {
    const chord = `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey ? "Shift+" : ""}${key}`;
    const isPlain = !isTyping && !ctrlKey && !metaKey && !altKey;
    if (key === "Escape" && driver.pending > 0) return driver.cancel;
    if (isPlain && key === "?") return () => (debug.dialog = "keys");
    if (isPlain && chord === "Shift+ ")
      return () => (player.isPlaying ? player.pause() : player.play(-1));
    if (isPlain && chord === "b") return () => marks.toggleBookmark(playback.position);
    if (!debug.isAvailable) return null;

    const { cursor } = debug;
    const line =
      cursor ?? (playback.run && { file: playback.run.at.file, line: playback.run.at.line });
    if (chord === "F9" && line) return () => debug.toggleBreakpoint(line);
    if (chord === "Shift+F9" && line) return () => debug.editBreakpoint(line);
    const motion = MOTIONS.find((each) => MOTION_KEYS[each] === chord);
    return motion ? () => debug.move(motion, altKey ? -1 : 1) : null;
  };
}

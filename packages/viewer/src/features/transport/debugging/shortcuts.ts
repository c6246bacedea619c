import type { Motion } from "../../../state/debugging/store";

/** VS Code's keys. With Alt, each goes backwards. */
export const MOTION_KEYS: Readonly<Record<Motion, string>> = {
  continue: "F5",
  over: "F10",
  into: "F11",
  out: "Shift+F11",
  cursor: "Ctrl+F10",
};

export const MOTIONS = Object.keys(MOTION_KEYS) as Motion[];

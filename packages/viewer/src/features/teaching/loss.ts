import type { Anchor } from "@mazestep/teaching";
import { t } from "../../ui/translate";
import { useMazeInput } from "../../state/project/maze-input";
import type { Loss } from "../../state/touring/arranging";
import { isOnLine } from "../../state/touring/walk-through";

/** Gives a way to say what the run lacks for a stop. Backticks stand round code. */
export function useLossText(): (at: Anchor, loss: Loss) => string {
  const mazeInput = useMazeInput();
  return (at, { lost }) => {
    if (lost === "variant" || lost === "maze") return t(`teaching.lost-${lost}`);
    if (!isOnLine(at)) return t(mazeInput.name ? "teaching.absent" : "teaching.lost-event");
    const reason = lost === "step" && at.call === undefined ? "run" : lost;
    return t(`teaching.lost-${reason}`, { code: at.code, call: at.call });
  };
}

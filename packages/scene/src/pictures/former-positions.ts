// Format 1 counted a position by a maze's moves or, with no maze, in steps. It did not say which.
import { stepAt, type Beats, type Position } from "@mazestep/debugger";

/** What is known of the maze that a position of format 1 may have counted. */
export interface FormerMaze {
  /** The maze's beats, if it is drawn now. */
  readonly drawn: Beats | null;
  /** The project names it, so it was drawn then too. */
  readonly isGiven: boolean;
  /** It is proposed and not drawn, as a flood fill is. The release drew such a one. */
  readonly isDoubted: boolean;
  /** The beats of a maze that is not drawn now. They are looked for only if they are needed. */
  undrawn(): Beats | null;
}

/** The release saw fewer of a program's saves as tries, so its steps may go on past one. */
function stepPastTries(beats: Beats, length: number, position: Position): number {
  const { move, tries, steps } = position;
  const withoutTries = { ...beats, tries: beats.moves };
  const lastOfMove = stepAt(withoutTries, length, { move, tries: 0, steps: length });
  const start = stepAt(beats, length, { move, tries, steps: 0 });
  return Math.max(1, Math.min(start + steps, lastOfMove));
}

/** The step that a position with no pin means. Null leaves that to the run's own moves. */
export function formerStep(maze: FormerMaze, length: number, position: Position): number | null {
  const { drawn, isGiven } = maze;
  if (position.move > 0 || position.tries > 0 || position.steps < 0) {
    const counted = drawn ?? maze.undrawn();
    // Format 1 had no moves without a maze, so this is an address's `move`.
    if (!counted && position.move > 0) return null;
    return counted && !isGiven
      ? stepPastTries(counted, length, position)
      : stepAt(counted, length, position);
  }
  // The release found fewer mazes. In one that it found, steps never went past the next try.
  const found = drawn ?? (maze.isDoubted && position.steps > 0 ? maze.undrawn() : null);
  const isInMaze =
    found && (isGiven || stepAt(found, length, position) === found.opening + position.steps);
  return stepAt(isInMaze ? found : null, length, position);
}

import { formatMaze, type Maze } from "@mazestep/core";
import { mazeInHeader } from "@mazestep/lessons";
import { useDrawnMazes } from "../../../state/maze-editor/drawn";
import { useMazeEditor } from "../../../state/maze-editor/store";
import { usePlayback } from "../../../state/playback/store";
import { useMazeInput } from "../../../state/project/maze-input";
import { useProject } from "../../../state/project/store";
import { usePanes } from "../../../state/view/panes";
import { download } from "../../../ui/controls/download";
import { mazeOf } from "../board/board";
import { ifMaze } from "../board/if-maze";

export const MAZE_ACTIONS = ["draw", "generate", "open", "save"] as const;
export type MazeAction = (typeof MAZE_ACTIONS)[number];

/** What a menu can do with the maze. An action's name is the word `maze-editor.ACTION`. */
export function useMazeActions(): Record<MazeAction, () => void> {
  const [editor, mazeInput, drawn] = [useMazeEditor(), useMazeInput(), useDrawnMazes()];
  const [playback, project, panes] = [usePlayback(), useProject(), usePanes()];

  /** Where only the compiler can read an edited `maze.h`, the maze is taken from the run. */
  function mazeAsRun(): Maze | null {
    const typed = mazeInput.typedHeader;
    const scene = ifMaze(playback.run?.scene);
    return typed && !mazeInHeader(typed) && scene ? mazeOf(scene) : mazeInput.maze;
  }

  return {
    draw(): void {
      if (project.choice.isComparing) project.choose({ isComparing: false });
      panes.choose("picture", "maze");
      editor.wantsEditing = true;
    },
    generate: (): void => void (editor.dialog = { kind: "random" }),
    open: (): void => editor.preview(""),
    save(): void {
      const maze = mazeAsRun();
      if (!maze) return;
      const name = drawn.nameOf(mazeInput.name ?? "");
      download(`${name}-maze.txt`, new Blob([formatMaze(maze)], { type: "text/plain" }));
    },
  };
}

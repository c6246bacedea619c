import { formatMaze, type Maze } from "@mazestep/core";
import { mazeInHeader } from "@mazestep/lessons";
import { computed, type ComputedRef } from "vue";
import { t } from "../../../ui/translate";
import { useDrawnMazes } from "../../../state/maze-editor/drawn";
import { useMazeEditor } from "../../../state/maze-editor/store";
import { usePlayback } from "../../../state/playback/store";
import { useMazeInput } from "../../../state/project/maze-input";
import { useProject } from "../../../state/project/store";
import { usePanes } from "../../../state/view/panes";
import { download } from "../../../ui/controls/download";
import { mazeOf } from "../board/board";
import { ifMaze } from "../board/if-maze";
import type { MenuItem } from "../../../ui/controls/menu-item";

/** What a menu can do with the maze. An action's name is the word `maze-editor.ACTION`. */
export function useMazeActions(): ComputedRef<MenuItem[]> {
  const [editor, mazeInput, drawn] = [useMazeEditor(), useMazeInput(), useDrawnMazes()];
  const [playback, project, panes] = [usePlayback(), useProject(), usePanes()];

  /** Where only the compiler can read an edited `maze.h`, the maze is taken from the run. */
  function mazeAsRun(): Maze | null {
    const typed = mazeInput.typedHeader;
    const scene = ifMaze(playback.run?.scene);
    return typed && !mazeInHeader(typed) && scene ? mazeOf(scene) : mazeInput.maze;
  }

  const actions = {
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
      download(`${name}-maze.txt`, formatMaze(maze));
    },
  };
  return computed(() =>
    Object.entries(actions).map(([name, run]) => ({ label: t(`maze-editor.${name}`), run })),
  );
}

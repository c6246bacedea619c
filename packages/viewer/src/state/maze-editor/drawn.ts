import type { Maze } from "@mazestep/core";
import { headerWithMaze, LESSONS } from "@mazestep/lessons";
import { isSameValue, newMazeId, withEntry, type DrawnMaze, type Mazes } from "@mazestep/project";
import { defineStore } from "pinia";
import { computed } from "vue";
import type { Phrase } from "../view/notices";
import { useUndo, type Manner } from "../editing/undo";
import { freeName } from "../project/free-name";
import { useMazeInput } from "../project/maze-input";
import { useProject } from "../project/store";
import words from "../project/words";
import { usePreferences } from "../view/preferences";

const DRAWING: Phrase = { key: "maze-editor.drawing" };

/** The list of the user's own mazes. A new maze joins it, and never takes another's place. */
export const useDrawnMazes = defineStore("drawn-mazes", () => {
  const [project, undo] = [useProject(), useUndo()];
  const [preferences, mazeInput] = [usePreferences(), useMazeInput()];

  const usualName = computed(() => words[preferences.language].ownMaze);
  const list = computed(() =>
    Object.entries(mazeInput.mazes.drawn).map(([id, { name = usualName.value, maze }]) => ({
      id,
      name,
      maze,
    })),
  );
  const nameOf = (id: string): string => list.value.find((each) => each.id === id)?.name ?? id;

  function unusedName(name: string = usualName.value): string {
    const taken = list.value.map((each) => each.name);
    return freeName(name, taken);
  }

  function having(id: string, drawn: DrawnMaze | undefined, header: string | undefined): Mazes {
    return {
      drawn: withEntry(mazeInput.mazes.drawn, id, drawn),
      headers: withEntry(mazeInput.mazes.headers, id, header),
    };
  }

  /** Adds the maze and shows it. If the open project takes no maze, the first lesson opens. */
  function add(maze: Maze, wantedName?: string): void {
    if (mazeInput.name === null) project.chooseLesson(LESSONS[0].id);
    const same = list.value.find(
      (each) => !(each.id in mazeInput.mazes.headers) && isSameValue(each.maze, maze),
    );
    if (same) return project.choose({ maze: same.id });
    const [id, name] = [newMazeId(), unusedName(wantedName)];
    const mazes = having(id, { name, maze }, undefined);
    undo.record({ key: "editing.adding", values: { name } }, { mazes }, { choice: { maze: id } });
  }

  /**
   * Changes the maze on show, and keeps what was typed in its `maze.h`. Drawing on a built-in maze
   * makes a new maze. So does drawing on a maze whose edited `maze.h` cannot be rewritten.
   */
  function redraw(maze: Maze, manner: Manner = {}): void {
    const { name: mazeName, mazes, typedHeader: typed } = mazeInput;
    if (mazeName === null || isSameValue(maze, mazeInput.maze)) return;
    const header = typed === undefined ? undefined : headerWithMaze(typed, maze);
    const drawn = header === null ? undefined : mazes.drawn[mazeName];
    const id = drawn ? mazeName : newMazeId();
    const news = { key: "maze-editor.headerKept", values: { name: nameOf(mazeName) } };
    undo.record(
      DRAWING,
      { mazes: having(id, { ...(drawn ?? { name: unusedName() }), maze }, header ?? undefined) },
      { ...(header === null && { news }), ...manner, choice: { maze: id } },
    );
  }

  function rename(id: string, name: string): void {
    const { drawn, headers } = mazeInput.mazes;
    const mazes = having(id, { ...drawn[id], name }, headers[id]);
    undo.record({ key: "editing.renaming", values: { name: nameOf(id) } }, { mazes });
  }

  function remove(id: string): void {
    undo.record(
      { key: "editing.removing", values: { name: nameOf(id) } },
      { mazes: having(id, undefined, undefined) },
      { choice: project.choice.maze === id ? { maze: null } : {} },
    );
  }

  return { list, nameOf, add, redraw, rename, remove };
});

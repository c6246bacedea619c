import { isWall, moveEntry, paint, toggleExit, type Cell, type Maze } from "@mazestep/core";
import { defineStore } from "pinia";
import { computed, ref, shallowRef, watch } from "vue";
import { useProject } from "../project/store";

export const TOOLS = ["walls", "entry", "exits"] as const;
export type Tool = (typeof TOOLS)[number];

/** The largest maze takes a megabyte a copy. */
const UNDO_DEPTH = 64;

export type Dialog =
  { readonly kind: "random" } | { readonly kind: "open"; readonly source: File | string };

export const useMazeEditor = defineStore("maze-editor", () => {
  const project = useProject();
  const wantsEditing = ref(false);
  const isEditing = computed(
    () => wantsEditing.value && project.maze !== null && !project.choice.isComparing,
  );
  const tool = ref<Tool>("walls");
  const dialog = shallowRef<Dialog | null>(null);
  const earlier = shallowRef<readonly Maze[]>([]);
  const later = shallowRef<readonly Maze[]>([]);
  let paintsWalls = true;

  watch(
    () => project.key,
    () => (wantsEditing.value = false),
  );

  /** Editing a built-in maze replaces the user's own, so that one can be got back by undoing too. */
  function remember(): void {
    const mazes = new Set([...earlier.value, project.mazes.own, project.maze]);
    earlier.value = [...mazes].filter((maze) => maze !== null).slice(-UNDO_DEPTH);
    later.value = [];
  }

  function replace(maze: Maze): void {
    if (maze === project.maze) return;
    remember();
    project.setOwnMaze(maze);
  }

  /** The first cell of a stroke decides whether it builds or clears, and a stroke is undone whole. */
  function stroke(cell: Cell, isFirst: boolean): void {
    const { maze } = project;
    if (!maze) return;
    if (tool.value !== "walls") {
      if (isFirst) replace(tool.value === "entry" ? moveEntry(maze, cell) : toggleExit(maze, cell));
      return;
    }
    if (isFirst) {
      paintsWalls = !isWall(maze, cell);
      remember();
    }
    if (isWall(maze, cell) !== paintsWalls) project.setOwnMaze(paint(maze, [cell], paintsWalls));
  }

  function shift(from: typeof earlier, to: typeof earlier): void {
    const maze = from.value.at(-1);
    if (!maze || !project.maze) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, project.maze];
    project.setOwnMaze(maze);
  }

  function preview(source: File | string): void {
    dialog.value = { kind: "open", source };
  }

  return {
    preview,
    wantsEditing,
    isEditing,
    tool,
    dialog,
    replace,
    stroke,
    canUndo: computed(() => earlier.value.length > 0),
    canRedo: computed(() => later.value.length > 0),
    undo: () => shift(earlier, later),
    redo: () => shift(later, earlier),
  };
});

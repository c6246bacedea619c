import { isWall, moveEntry, paint, resize, sameCell, toggleExit } from "@mazestep/core";
import type { Cell, Maze } from "@mazestep/core";
import { defineStore } from "pinia";
import { computed, ref, shallowRef, watch } from "vue";
import { useMazeInput } from "../project/maze-input";
import { useProject } from "../project/store";
import { useDrawnMazes } from "./drawn";

export const TOOLS = ["walls", "entry", "exits"] as const;
export type Tool = (typeof TOOLS)[number];

export type Dialog =
  { readonly kind: "random" | "list" } | { readonly kind: "open"; readonly source: File | string };

/** What making a maze smaller did to its ends, as the key of the words for it. */
function lossBetween(before: Maze, after: Maze): string | null {
  if (after.exits.length < before.exits.length) return "exitDropped";
  if (!sameCell(after.exits[0], before.exits[0])) return "exitMoved";
  return sameCell(after.entry, before.entry) ? null : "entryMoved";
}

export const useMazeEditor = defineStore("maze-editor", () => {
  const [project, drawn, mazeInput] = [useProject(), useDrawnMazes(), useMazeInput()];
  const wantsEditing = ref(false);
  const isEditing = computed(
    () => wantsEditing.value && mazeInput.maze !== null && !project.choice.isComparing,
  );
  const tool = ref<Tool>("walls");
  const dialog = shallowRef<Dialog | null>(null);
  let paintsWalls = true;
  let hasPainted = false;

  watch(
    () => project.key,
    () => (wantsEditing.value = false),
  );

  /** The first cell of a stroke decides whether it builds or clears, and a stroke is undone whole. */
  function stroke(cell: Cell, isFirst: boolean): void {
    const { maze } = mazeInput;
    if (!maze) return;
    if (tool.value !== "walls") {
      if (isFirst) drawn.redraw((tool.value === "entry" ? moveEntry : toggleExit)(maze, cell));
      return;
    }
    if (isFirst) [paintsWalls, hasPainted] = [!isWall(maze, cell), false];
    if (isWall(maze, cell) === paintsWalls) return;
    drawn.redraw(paint(maze, [cell], paintsWalls), { goesOn: hasPainted });
    hasPainted ||= mazeInput.maze !== maze;
  }

  function setSize(rows: number, cols: number): void {
    const { maze } = mazeInput;
    if (!maze) return;
    const resized = resize(maze, rows, cols);
    const lost = lossBetween(maze, resized);
    drawn.redraw(resized, lost ? { news: { key: `maze-editor.${lost}` } } : {});
  }

  function preview(source: File | string): void {
    dialog.value = { kind: "open", source };
  }

  return { preview, wantsEditing, isEditing, tool, dialog, stroke, setSize };
});

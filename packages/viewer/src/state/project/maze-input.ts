import type { Maze } from "@mazestep/core";
import { findMaze, mazeHeader, mazeInHeader } from "@mazestep/lessons";
import { headerNameOf, mazesKeyOf, NO_MAZES } from "@mazestep/project";
import { defineStore } from "pinia";
import { computed } from "vue";
import { useMaterial } from "./material";
import { useProject } from "./store";
import { useWork } from "./work-store";

/** The maze or plot that the page hands to the program in `maze.h`. A project may take neither. */
export const useMazeInput = defineStore("maze-input", () => {
  const [project, material, work] = [useProject(), useMaterial(), useWork()];
  /** The user's own mazes and headers that this project can use. */
  const mazes = computed(() => work.runnable.mazes[mazesKeyOf(project.choice)] ?? NO_MAZES);
  const named = (id: string | null): Maze | null =>
    (mazes.value.drawn[id ?? ""] ?? findMaze(id ?? undefined))?.maze ?? null;

  /** Null unless the project takes a maze. */
  const name = computed((): string | null => {
    const { maze } = project.choice;
    return material.usualMaze && (named(maze) ? maze : material.usualMaze);
  });
  /** Null unless the project makes a maze. */
  const plot = computed(() => material.usualPlot && (project.choice.plot ?? material.usualPlot));
  const source = computed(() => named(name.value) ?? plot.value);

  const headerName = computed(() => (source.value ? headerNameOf(source.value, name.value) : ""));
  const madeHeader = computed(() => (source.value ? mazeHeader(source.value) : ""));
  /** The text of `maze.h`, if the user has edited it. */
  const typedHeader = computed((): string | undefined => mazes.value.headers[headerName.value]);
  /** The maze that the user can draw on. It has the cells that were changed in `maze.h`. */
  const maze = computed((): Maze | null => {
    const made = named(name.value);
    return made && typedHeader.value ? (mazeInHeader(typedHeader.value) ?? made) : made;
  });

  return { mazes, name, maze, plot, headerName, madeHeader, typedHeader };
});

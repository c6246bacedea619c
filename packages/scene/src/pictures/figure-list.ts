import { array } from "../array/array";
import { board } from "../array/board";
import { stacks } from "../array/stacks";
import type { ArrayScene, BoardScene, StacksScene } from "../array/types";
import type { Figure } from "../contract/figure";

/** The scene of any figure. A new one joins this union, and the list below. */
export type FigureScene = ArrayScene | BoardScene | StacksScene;

/** Of two proposals with the same rank, the first here leads. */
export const FIGURES: readonly Figure<FigureScene>[] = [board, stacks, array];

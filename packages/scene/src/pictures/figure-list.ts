import { array } from "../array/array";
import { board } from "../array/board";
import { stacks } from "../array/stacks";
import type { ArrayScene, BoardScene, StacksScene } from "../array/types";
import type { Figure } from "../contract/figure";
import { graph } from "../graph/figure";
import type { GraphScene } from "../graph/types";
import type { ListScene, TreeScene } from "../linked/types";
import { list } from "../list/figure";
import { table } from "../table/figure";
import type { TableScene } from "../table/types";
import { tree } from "../tree/figure";

/** The scene of any figure. A new one joins this union, and the list below. */
export type FigureScene =
  ArrayScene | BoardScene | StacksScene | TableScene | ListScene | TreeScene | GraphScene;

/** Of two proposals with the same rank, the first here leads. */
export const FIGURES: readonly Figure<FigureScene>[] = [
  array,
  board,
  stacks,
  table,
  list,
  tree,
  graph,
];

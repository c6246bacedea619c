import type { FigureKind } from "@mazestep/scene";
import type { Component } from "vue";
import { lateComponent } from "../ui/late-parts";

/** Each figure's drawing is left out of the first load. It has the one prop `scene`. */
const DRAWINGS: Record<FigureKind, () => Promise<{ default: Component }>> = {
  array: () => import("./array/ArrayDrawing.vue"),
  board: () => import("./board/BoardDrawing.vue"),
  stacks: () => import("./stacks/StacksDrawing.vue"),
  table: () => import("./table/TableDrawing.vue"),
  list: () => import("./list/ListDrawing.vue"),
  tree: () => import("./tree/TreeDrawing.vue"),
  graph: () => import("./graph/GraphDrawing.vue"),
};

export const FIGURES: ReadonlyMap<string, Component> = new Map(
  Object.entries<() => Promise<{ default: Component }>>(DRAWINGS).map(([kind, load]) => [
    kind,
    lateComponent(load),
  ]),
);

import type { Cell } from "@mazestep/core";

export type * from "./marks";

/** A part of the scene: a cell of the maze, or the nth cell of a route. */
export type Target =
  | { readonly kind: "cell"; readonly cell: Cell }
  | { readonly kind: "frontier" | "answer"; readonly index: number };

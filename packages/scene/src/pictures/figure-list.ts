import type { Figure } from "../contract/figure";

/** The scene of any figure. A new one joins this union, and the list below. */
export type FigureScene = { readonly kind: never };

/** Of two proposals with the same rank, the first here leads. */
export const FIGURES: readonly Figure<FigureScene>[] = [];

import type { Reader, Work } from "@mazestep/recorder";
import type { Variable } from "../shapes/variables";
import type { Study } from "../study/facts";
import type { Place } from "./picture";

/**
 * A picture of some variables, such as an array or a tree. A run may have several. They never
 * change how it is stepped, and each is drawn only when the page asks. Add it to `figure-list.ts`.
 */
export interface Figure<Scene extends { readonly kind: string }> {
  readonly kind: Scene["kind"];
  /** Whether Draw as… offers it for this variable. */
  fits(study: Study, variable: Variable): boolean;
  /** By types and by what the run does, never by names. */
  propose(study: Study): Work<FigureProposal[]>;
  /** Each of the variables fits, or was proposed. */
  open(study: Study, variables: readonly Variable[]): OpenFigure<Scene>;
}

export interface FigureProposal {
  /** These are shown together. The figure is named after the first. */
  readonly variables: readonly Variable[];
  /** See `Rank`. */
  readonly rank: number;
}

export interface OpenFigure<Scene> {
  /**
   * It costs what fits in the window, however much there is in memory. The values depend only on
   * the sight. The room for them may grow with the steps drawn so far, and never shrinks, so that
   * the layout stands still.
   */
  sceneAt(sight: Sight): Scene;
  /** The memory behind a part of the scene at this step. */
  placeOf(step: number, part: FigurePart): Place | null;
  /** A small copy, for a node of the call tree. It uses only this reader, so a probe may call it. */
  thumbnailOf(reader: Reader): Thumbnail | null;
}

/** What the page asks to see. */
export interface Sight {
  readonly step: number;
  /** Where Back would go. What happened after that step has "just" happened. */
  readonly since: number;
  readonly window: Window;
}

/** The part of a figure that is on screen, counted in its own cells or nodes. */
export interface Window {
  readonly row: number;
  readonly col: number;
  readonly rows: number;
  readonly cols: number;
  /** Whether it moves to keep the work in view. It does not while the user scrolls. */
  readonly isFollowing: boolean;
}

/** A scene that has this as `scroll` gets scroll bars, where it shows less than there is. */
export interface Scroll {
  readonly shown: Omit<Window, "isFollowing">;
  readonly rows: number;
  readonly cols: number;
}

/** Numbers that only the figure reads, such as a variable, a row and a column. */
export type FigurePart = readonly number[];

/**
 * `now` was just written, `active` belongs to the calls in progress, and `idle` is left over.
 * `empty` has no value.
 */
export type Look = "plain" | "now" | "active" | "saved" | "wrong" | "idle" | "empty";

/** Shapes on a grid, in units of one cell. */
export interface Thumbnail {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly ThumbnailShape[];
  readonly lines?: readonly (readonly [x1: number, y1: number, x2: number, y2: number])[];
}

export interface ThumbnailShape {
  /** Of its top left corner. It is one unit wide and high. */
  readonly x: number;
  readonly y: number;
  readonly look: Look;
  readonly text?: string;
  readonly isRound?: boolean;
}

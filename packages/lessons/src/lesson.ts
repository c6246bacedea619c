import type { MazeBinding } from "@mazestep/scene";
import type { Demands } from "@mazestep/teaching";
import type { Assignment } from "./assignment";

export interface Bilingual<Text = string> {
  readonly en: Text;
  readonly zh: Text;
}

export interface Variant {
  /** In the sources, its own lines stand under `#if VARIANT_<ID>`. */
  readonly id: string;
  readonly name: Bilingual;
  readonly isBug?: boolean;
  /** One sentence on what its own lines do. Backticks stand round code. */
  readonly meaning?: Bilingual;
  /** Offered as a checkbox under that other variant, with this label. */
  readonly option?: { readonly of: string; readonly label: Bilingual };
}

/** The default export of a lesson folder's `lesson.ts`. */
export interface LessonPlan {
  /** Its place in the menu. */
  readonly order: number;
  readonly title: Bilingual;
  /** One line, always on show. */
  readonly goal: Bilingual;
  readonly watchFor: Bilingual<readonly string[]>;
  /** The first is the right one. */
  readonly variants: readonly Variant[];
  /** The built-in maze that it opens on. A lesson that makes a maze takes only a size and a seed. */
  readonly input: { readonly maze: string } | { readonly size: number };
  readonly binding: MazeBinding;
  /** The Chinese for each `//` comment in its sources. */
  readonly comments: Readonly<Record<string, string>>;
}

/** One of the default export of a lesson folder's `exercises.ts`. */
export interface ExercisePlan {
  /** Unlike any other exercise's or lesson's, since drafts and links name it. */
  readonly id: string;
  readonly title: Bilingual;
  readonly assignment: Assignment;
  /** The starting code is this variant, with each text replaced by the one beside it. */
  readonly variant: string;
  readonly changes?: readonly (readonly [before: string, after: string])[];
  /** The built-in maze that it opens on. */
  readonly maze: string;
  /** Its cases are mazes, and the picture judges them. This is what it asks beyond a right route. */
  readonly demands?: Demands;
}

export interface Lesson extends LessonPlan {
  /** The folder's name. */
  readonly id: string;
  /** Its `.c` and `.h` files by name, with every variant's lines. */
  readonly files: Readonly<Record<string, string>>;
  /** Set where this is an exercise, made from the lesson `of`. */
  readonly exercise?: ExercisePlan & { readonly of: string };
}

/** What every lesson's binding has in common, because `maze.h` declares it. */
export const MAZE_NAMES = {
  grid: "maze",
  wall: 0,
  open: 1,
  row: "row",
  col: "col",
  entry: "entry",
  exits: "exits",
} as const;

export const ONLY_VARIANT: readonly Variant[] = [
  { id: "standard", name: { en: "Lesson", zh: "课程" } },
];

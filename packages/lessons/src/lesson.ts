import type { Case } from "@mazestep/repair";
import type { MazeBinding } from "@mazestep/scene";
import type { Demands } from "@mazestep/teaching";
import type { Assignment } from "./assignment";
import type { Stop } from "./stop";
import type { Bilingual } from "./wording";

export interface Variant {
  /** In the sources, its own lines stand under `#if VARIANT_<ID>`. `||` joins variants that share them. */
  readonly id: string;
  readonly name: Bilingual;
  readonly isBug?: boolean;
  /** One sentence on what its own lines do. Backticks stand round code. */
  readonly meaning?: Bilingual;
  /** Offered as a checkbox under that other variant, with this label. */
  readonly option?: { readonly of: string; readonly label: Bilingual };
}

export interface Heading {
  readonly title: Bilingual;
  /** One line, always on show. */
  readonly goal: Bilingual;
}

/** An assignment that comes with a lesson. It is a teacher's copy, as a teacher would make it. */
export interface Homework {
  readonly title: Bilingual;
  /** The text of `main.c`. */
  readonly solution: string;
  readonly assignment: Assignment;
  readonly cases: readonly Case[];
}

/** The default export of a lesson folder's `lesson.ts`. */
export interface LessonPlan extends Heading {
  /** Its place in the menu. */
  readonly order: number;
  readonly watchFor: Bilingual<readonly string[]>;
  /** The first is the right one. */
  readonly variants: readonly Variant[];
  /**
   * What its `maze.h` is made from: a built-in maze, or a size for a lesson that makes a maze.
   * Left out, the lesson has no `maze.h`.
   */
  readonly input?: { readonly maze: string } | { readonly size: number };
  /** Left out, its pictures are proposed, as for any program. */
  readonly binding?: MazeBinding;
  /** The Chinese for each `//` comment in its sources. */
  readonly comments: Readonly<Record<string, string>>;
  readonly homework?: Homework;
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
  readonly tour: readonly Stop[];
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

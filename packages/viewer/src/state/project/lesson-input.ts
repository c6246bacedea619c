import type { Maze } from "@mazestep/core";
import {
  defaultInput,
  findMaze,
  mazeHeader,
  mazeInHeader,
  type Lesson,
  type Plot,
} from "@mazestep/lessons";
import { headerNameOf, type Choice, type Mazes } from "@mazestep/project";
import { computed, type ComputedRef, type Ref } from "vue";

interface LessonInput {
  /** Both null where the lesson makes its maze, and in a program. */
  readonly mazeName: ComputedRef<string | null>;
  /** With the cells that were changed in `maze.h`. */
  readonly maze: ComputedRef<Maze | null>;
  /** What `maze.h` was made from. */
  readonly input: ComputedRef<Maze | Plot>;
  readonly header: ComputedRef<string>;
}

/** The maze or plot that the lesson runs on, and the `maze.h` that is made from it. */
export function useLessonInput(
  choice: Ref<Choice>,
  lesson: Ref<Lesson>,
  mazes: Ref<Mazes>,
): LessonInput {
  const named = (name: string | null): Maze | null =>
    (mazes.value.drawn[name ?? ""] ?? findMaze(name ?? undefined))?.maze ?? null;

  const mazeName = computed((): string | null => {
    const { maze, program } = choice.value;
    const { input } = lesson.value;
    if (program !== null || !("maze" in input)) return null;
    return named(maze) ? maze : input.maze;
  });
  const input = computed(
    () => named(mazeName.value) ?? choice.value.plot ?? defaultInput(lesson.value),
  );
  const byHand = computed(
    (): string | undefined => mazes.value.headers[headerNameOf(input.value, mazeName.value)],
  );
  const maze = computed((): Maze | null => {
    const made = named(mazeName.value);
    return made && byHand.value ? (mazeInHeader(byHand.value) ?? made) : made;
  });
  return { mazeName, maze, input, header: computed(() => byHand.value ?? mazeHeader(input.value)) };
}

import type { Maze } from "@mazestep/core";
import { defaultInput, findMaze, mazeHeader, type Lesson, type Plot } from "@mazestep/lessons";
import { computed, type ComputedRef, type Ref } from "vue";
import { OWN_MAZE, type Choice, type Mazes } from "./work";

interface LessonInput {
  /** Both null where the lesson makes its maze, and in a program. */
  readonly mazeName: ComputedRef<string | null>;
  readonly maze: ComputedRef<Maze | null>;
  readonly input: ComputedRef<Maze | Plot>;
  readonly headerName: ComputedRef<string>;
  readonly generatedHeader: ComputedRef<string>;
}

export function headerNameOf(input: Maze | Plot, mazeName: string | null): string {
  return "seed" in input ? `${input.rows}x${input.cols}-${input.seed}` : (mazeName ?? OWN_MAZE);
}

/** The maze or plot that the lesson runs on, and the `maze.h` that is made from it. */
export function useLessonInput(
  choice: Ref<Choice>,
  lesson: Ref<Lesson>,
  mazes: Ref<Mazes>,
): LessonInput {
  const named = (name: string | null): Maze | null =>
    name === OWN_MAZE ? mazes.value.own : (findMaze(name ?? undefined)?.maze ?? null);

  const mazeName = computed((): string | null => {
    const { maze, program } = choice.value;
    const { input } = lesson.value;
    if (program !== null || !("maze" in input)) return null;
    return named(maze) ? maze : input.maze;
  });
  const maze = computed(() => named(mazeName.value));
  const input = computed(() => maze.value ?? choice.value.plot ?? defaultInput(lesson.value));
  return {
    mazeName,
    maze,
    input,
    headerName: computed(() => headerNameOf(input.value, mazeName.value)),
    generatedHeader: computed(() => mazeHeader(input.value)),
  };
}

import { existsSync } from "node:fs";
import { generateMaze, type Maze } from "@mazestep/core";
import {
  defaultInput,
  findLesson,
  findMaze,
  LESSONS,
  MAZES,
  type Lesson,
  type Plot,
} from "@mazestep/lessons";
import type { Command } from "commander";
import { UsageError } from "./input";
import { addMazeOptions, loadMazeFile, type MazeOptions } from "./maze-file";
import { seedOption, sizeOption, type Size } from "./run-options";

export interface LessonOptions extends MazeOptions {
  readonly variant?: string;
  readonly maze?: string;
  readonly seed?: number;
  readonly size?: Size;
}

export interface LessonChoice {
  readonly lesson: Lesson;
  readonly variant: string;
  readonly input: Maze | Plot;
}

const GENERATED = "generated";

const listed = (entries: readonly { id: string }[]): string =>
  entries.map(({ id }) => id).join(", ");

export function addLessonOptions(command: Command): Command {
  command
    .argument("[name]", `one of ${listed(LESSONS)}`)
    .option("--variant <name>", "the lesson's variant, such as alias")
    .option("--maze <name|file>", `a maze file, or one of ${listed(MAZES)}`)
    .addOption(seedOption("the seed of a random maze"))
    .addOption(sizeOption());
  return addMazeOptions(command);
}

export function chooseLesson(name: string, options: LessonOptions): LessonChoice {
  const lesson = findLesson(name);
  if (!lesson)
    throw new UsageError(`There is no lesson called ${name}. Choose from: ${listed(LESSONS)}.`);
  const variant = options.variant ?? lesson.variants[0].id;
  if (!lesson.variants.some(({ id }) => id === variant)) {
    throw new UsageError(
      `${name} has no variant called ${variant}. Choose from: ${listed(lesson.variants)}.`,
    );
  }
  return { lesson, variant, input: chooseInput(lesson, options) };
}

function chooseInput(lesson: Lesson, options: LessonOptions): Maze | Plot {
  const { maze, seed, size } = options;
  const usual = defaultInput(lesson);
  if ("seed" in usual) {
    if (maze !== undefined)
      throw new UsageError(`${lesson.id} makes its own maze. Give --size and --seed, not --maze.`);
    return { ...usual, ...size, seed: seed ?? usual.seed };
  }
  const isRandom = (maze ?? GENERATED) === GENERATED && (seed !== undefined || size !== undefined);
  const name = isRandom ? GENERATED : maze;
  if (name === undefined) return usual;
  const builtIn = findMaze(name)?.maze;
  if (builtIn)
    return isRandom
      ? generateMaze({ rows: builtIn.rows, cols: builtIn.cols, ...size, seed: seed ?? 1, loops: 0 })
      : builtIn;
  if (existsSync(name)) return loadMazeFile(name, options);
  throw new UsageError(
    `${name} is neither a file nor a built-in maze. Choose from: ${listed(MAZES)}.`,
  );
}

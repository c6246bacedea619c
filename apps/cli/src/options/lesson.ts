import { existsSync } from "node:fs";
import { generateMaze, USUAL_RECIPE, type Maze, type Size } from "@mazestep/core";
import {
  defaultInput,
  findLesson,
  findMaze,
  FURTHER_HEADINGS,
  LESSONS,
  loadLessons,
  MAZES,
  type Lesson,
  type Plot,
} from "@mazestep/lessons";
import type { Command } from "commander";
import { UsageError } from "../usage-error";
import { addMazeOptions, loadMazeFile, type MazeOptions } from "./maze-file";
import { seedOption, sizeOption } from "./numbers";

export interface LessonOptions extends MazeOptions {
  readonly variant?: string;
  readonly maze?: string;
  readonly seed?: number;
  readonly size?: Size;
}

export interface LessonChoice<Input = Maze | Plot> {
  readonly lesson: Lesson;
  readonly variant: string;
  readonly input: Input;
}

const GENERATED = "generated";
const MAZE_FLAGS = ["maze", "seed", "size", "wall", "entry", "exit"] as const;

const listed = (entries: readonly { id: string }[]): string =>
  entries.map(({ id }) => id).join(", ");

const NAMES = listed([...LESSONS, ...FURTHER_HEADINGS]);

export function addLessonOptions(command: Command): Command {
  command
    .argument("[name]", `one of ${NAMES}`)
    .option("--variant <name>", "the lesson's variant, such as alias")
    .option("--maze <name|file>", `a maze file, or one of ${listed(MAZES)}`)
    .addOption(seedOption("the seed of a random maze"))
    .addOption(sizeOption());
  return addMazeOptions(command);
}

export async function chooseLesson(
  name: string,
  options: LessonOptions,
): Promise<LessonChoice<Maze | Plot | null>> {
  await loadLessons();
  const lesson = findLesson(name);
  if (!lesson) throw new UsageError(`There is no lesson called ${name}. Choose from: ${NAMES}.`);
  const variant = options.variant ?? lesson.variants[0].id;
  if (!lesson.variants.some(({ id }) => id === variant)) {
    throw new UsageError(
      `${name} has no variant called ${variant}. Choose from: ${listed(lesson.variants)}.`,
    );
  }
  return { lesson, variant, input: chooseInput(lesson, options) };
}

function chooseInput(lesson: Lesson, options: LessonOptions): Maze | Plot | null {
  const { maze: name, seed, size } = options;
  const usual = defaultInput(lesson);
  if (!usual) {
    const flag = MAZE_FLAGS.find((each) => options[each] !== undefined);
    if (flag) throw new UsageError(`${lesson.id} has no maze. Leave out --${flag}.`);
    return null;
  }
  if ("seed" in usual && name !== undefined)
    throw new UsageError(`${lesson.id} makes its own maze. Give --size and --seed, not --maze.`);
  const isRandom = seed !== undefined || size !== undefined;
  if (isRandom && (name ?? GENERATED) !== GENERATED) {
    const flag = size ? "--size" : "--seed";
    throw new UsageError(`${flag} is for a random maze. Give either ${flag} or --maze.`);
  }

  const builtIn = findMaze(name)?.maze;
  if (name !== undefined && !builtIn) {
    if (existsSync(name)) return loadMazeFile(name, options);
    throw new UsageError(
      `${name} is neither a file nor a built-in maze. Choose from: ${listed(MAZES)}.`,
    );
  }
  if (options.wall ?? options.entry ?? options.exit)
    throw new UsageError("--wall, --entry and --exit are for a maze file. Name one with --maze.");

  if ("seed" in usual) return { ...usual, ...size, seed: seed ?? usual.seed };
  if (!isRandom) return builtIn ?? usual;
  return generateMaze({ ...USUAL_RECIPE, ...size, seed: seed ?? USUAL_RECIPE.seed });
}

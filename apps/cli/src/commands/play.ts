import { lessonProject } from "@mazestep/lessons";
import type { Project } from "@mazestep/scene";
import type { Command } from "commander";
import { addLessonOptions, chooseLesson, type LessonOptions } from "../options/lesson";
import { integerFrom } from "../options/numbers";
import { MAX_SPEED, Player } from "../play/player";
import { runAndPrint } from "../run/run-and-print";
import { UsageError } from "../usage-error";

const USUAL_LESSON = "explicit-stack";

export function addPlay(program: Command): void {
  addLessonOptions(
    program
      .command("play")
      .description(`animate a lesson in the terminal (default: ${USUAL_LESSON})`),
  )
    .option("--speed <n>", "moves a second", integerFrom(1, MAX_SPEED), 20)
    .action(async (name: string | undefined, options: LessonOptions & { speed: number }) => {
      const { input, ...chosen } = await chooseLesson(name ?? USUAL_LESSON, options);
      const { id } = chosen.lesson;
      if (!input)
        throw new UsageError(`play draws mazes, and ${id} has none. Try: mazestep lesson ${id}`);
      const choice = { ...chosen, input };
      const project = process.stdout.isTTY
        ? await new Promise<Project>(
            (quit) => new Player(choice, options.seed ?? 1, options.speed, quit),
          )
        : lessonProject(choice.lesson, choice.variant, choice.input);
      await runAndPrint(project);
    });
}

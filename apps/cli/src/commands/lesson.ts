import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lessonProject, LESSONS } from "@mazestep/lessons";
import type { Project } from "@mazestep/scene";
import type { Command } from "commander";
import { jsonOption } from "../options/json";
import { addLessonOptions, chooseLesson, type LessonOptions } from "../options/lesson";
import { maxStepsOption } from "../options/numbers";
import { runAndPrint } from "../run/run-and-print";
import { say } from "../streams";
import { UsageError } from "../usage-error";

interface Options extends LessonOptions {
  readonly export?: string;
  readonly maxSteps: number;
  readonly json?: boolean;
}

export function addLesson(program: Command): void {
  addLessonOptions(
    program.command("lesson").description(`run a lesson (default: ${LESSONS[0].id})`),
  )
    .option("--export <dir>", "write its sources to a folder that gcc compiles, and run nothing")
    .addOption(maxStepsOption())
    .addOption(jsonOption())
    .action(async (name: string | undefined, options: Options) => {
      const { lesson, variant, input } = await chooseLesson(name ?? LESSONS[0].id, options);
      const project = lessonProject(lesson, variant, input);
      if (options.export !== undefined) exportTo(options.export, project);
      else await runAndPrint({ ...project, maxSteps: options.maxSteps }, options.json);
    });
}

function exportTo(folder: string, { files }: Project): void {
  const targets = files.map(({ name, text }) => ({ path: join(folder, name), text }));
  const taken = targets.find(
    ({ path, text }) => existsSync(path) && readFileSync(path, "utf8") !== text,
  );
  if (taken)
    throw new UsageError(
      `${taken.path} already exists, so nothing was written. Export to a new folder.`,
    );
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of targets) {
    writeFileSync(path, text);
    say(path);
  }
}

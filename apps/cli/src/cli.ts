#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../../../package.json";
import { addGenerate } from "./commands/generate";
import { addLesson } from "./commands/lesson";
import { addOffline } from "./commands/offline";
import { addPlay } from "./commands/play";
import { addRun } from "./commands/run";
import { addServe } from "./commands/serve";
import { addSolve } from "./commands/solve";
import { complaintOf } from "./usage-error";

const USAGE_EXIT_CODE = 2;

const program = new Command("mazestep")
  .description(description)
  .version(version)
  // Commander's own code for a wrong flag is 1, which here says that a program does not compile.
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_EXIT_CODE));

for (const add of [addServe, addRun, addLesson, addPlay, addSolve, addGenerate, addOffline])
  add(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  const complaint = complaintOf(error);
  if (complaint === null) throw error;
  console.error(`mazestep: ${complaint}`);
  process.exitCode = USAGE_EXIT_CODE;
}

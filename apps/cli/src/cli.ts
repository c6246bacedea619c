#!/usr/bin/env node
import { isMainThread } from "node:worker_threads";
import { Command } from "commander";
import { description, version } from "../../../package.json";
import { serveAsExaminer } from "./check/threads";
import { addCheck } from "./commands/check";
import { addGenerate } from "./commands/generate";
import { addLesson } from "./commands/lesson";
import { addOffline } from "./commands/offline";
import { addPlay } from "./commands/play";
import { addRun } from "./commands/run";
import { addServe } from "./commands/serve";
import { addSolve } from "./commands/solve";
import { STDOUT, warn, write } from "./streams";
import { complaintOf } from "./usage-error";

const USAGE_EXIT_CODE = 2;

const program = new Command("mazestep")
  .description(description)
  .version(version)
  .configureOutput({
    writeOut: (text) => write(STDOUT, text),
    writeErr: (text) => text.trimEnd().split("\n").forEach(warn),
  })
  // Commander's own code for a wrong flag is 1, which here says that a program does not compile.
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_EXIT_CODE));

const commands = [
  addServe,
  addRun,
  addCheck,
  addLesson,
  addPlay,
  addSolve,
  addGenerate,
  addOffline,
];
for (const add of commands) add(program);

try {
  if (isMainThread) await program.parseAsync();
  else serveAsExaminer();
} catch (error) {
  const complaint = complaintOf(error);
  if (complaint === null) throw error;
  process.exitCode = USAGE_EXIT_CODE;
  try {
    warn(`mazestep: ${complaint}`);
  } catch {
    // Standard error is on the full disk too, so the exit code must say it alone.
  }
}

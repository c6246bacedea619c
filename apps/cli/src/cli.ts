#!/usr/bin/env node
import { Command } from "commander";
import { UsageError } from "./input";

const program = new Command("mazestep").description(
  "A visual step-debugger that teaches recursion and backtracking with maze programs in C",
);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  const isSystemError = error instanceof Error && "syscall" in error;
  if (!(error instanceof UsageError) && !isSystemError) throw error;
  console.error(`mazestep: ${error.message}`);
  process.exitCode = 2;
}

import { formatMaze, generateMaze, MAX_SIDE } from "@mazestep/core";
import type { Command } from "commander";
import { integerOption } from "../input";
import { seedOption, sizeOption, type Size } from "../run-options";

interface GenerateOptions {
  readonly size: Size;
  readonly seed: number;
  readonly loops: number;
}

const DEFAULT_SIDE = 25;

export function addGenerate(program: Command): void {
  program
    .command("generate")
    .description("print a random maze")
    .addOption(
      sizeOption().default({ rows: DEFAULT_SIDE, cols: DEFAULT_SIDE }, String(DEFAULT_SIDE)),
    )
    .addOption(seedOption("the same seed gives the same maze").default(1))
    .option("--loops <n>", "extra walls to open", integerOption(0, MAX_SIDE ** 2), 0)
    .action(({ size, seed, loops }: GenerateOptions) => {
      process.stdout.write(formatMaze(generateMaze({ ...size, seed, loops })));
    });
}

import { formatMaze, generateMaze, MAX_SIDE, USUAL_RECIPE, type Size } from "@mazestep/core";
import type { Command } from "commander";
import { integerFrom, seedOption, sizeOption } from "../options/numbers";
import { STDOUT, write } from "../streams";

interface GenerateOptions {
  readonly size: Size;
  readonly seed: number;
  readonly loops: number;
}

export function addGenerate(program: Command): void {
  const { rows, cols, seed, loops } = USUAL_RECIPE;
  program
    .command("generate")
    .description("print a random maze")
    .addOption(sizeOption().default({ rows, cols }, String(rows)))
    .addOption(seedOption("the same seed gives the same maze").default(seed))
    .option("--loops <n>", "extra walls to open", integerFrom(0, MAX_SIDE ** 2), loops)
    .action(({ size, ...others }: GenerateOptions) => {
      write(STDOUT, formatMaze(generateMaze({ ...size, ...others })));
    });
}

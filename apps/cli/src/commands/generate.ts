import { formatMaze, generateMaze, MAX_SIDE, MIN_GENERATED_SIDE } from "@mazestep/core";
import { InvalidArgumentError, Option, type Command } from "commander";
import { integerOption } from "../input";

interface Size {
  readonly rows: number;
  readonly cols: number;
}

interface GenerateOptions {
  readonly size: Size;
  readonly seed: number;
  readonly loops: number;
}

const DEFAULT_SIDE = 25;
const MAX_SEED = 2 ** 32 - 1;

export function addGenerate(program: Command): void {
  const size = new Option("--size <n|rxc>", "cells a side, or rows and columns such as 15x41")
    .argParser(parseSize)
    .default({ rows: DEFAULT_SIDE, cols: DEFAULT_SIDE }, String(DEFAULT_SIDE));
  program
    .command("generate")
    .description("print a random maze")
    .addOption(size)
    .option("--seed <n>", "the same seed gives the same maze", integerOption(0, MAX_SEED), 1)
    .option("--loops <n>", "extra walls to open", integerOption(0, MAX_SIDE ** 2), 0)
    .action(({ size, seed, loops }: GenerateOptions) => {
      process.stdout.write(formatMaze(generateMaze({ ...size, seed, loops })));
    });
}

function parseSize(text: string): Size {
  const match = /^(\d+)(?:[x×](\d+))?$/i.exec(text.trim());
  const rows = Number(match?.[1]);
  const cols = Number(match?.[2] ?? rows);
  const isAllowed = (side: number): boolean => side >= MIN_GENERATED_SIDE && side <= MAX_SIDE;
  if (isAllowed(rows) && isAllowed(cols)) return { rows, cols };
  throw new InvalidArgumentError(
    `Give a size such as 25 or 15x41, with each side from ${MIN_GENERATED_SIDE} to ${MAX_SIDE}.`,
  );
}

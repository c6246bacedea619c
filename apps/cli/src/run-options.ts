import { MAX_SIDE, MIN_GENERATED_SIDE } from "@mazestep/core";
import { DEFAULT_MAX_STEPS } from "@mazestep/scene";
import { InvalidArgumentError, Option } from "commander";
import { integerOption } from "./input";

/** Step numbers are 32 bits wide. */
const MOST_STEPS = 2_000_000_000;

export function seedOption(meaning: string): Option {
  return new Option("--seed <n>", meaning).argParser(integerOption(0, 2 ** 32 - 1));
}

export function maxStepsOption(): Option {
  return new Option("--max-steps <n>", "stop after this many steps")
    .argParser(integerOption(1, MOST_STEPS))
    .default(DEFAULT_MAX_STEPS);
}

export function jsonOption(): Option {
  return new Option("--json", "print one JSON object instead");
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export function sizeOption(): Option {
  return new Option(
    "--size <n|rxc>",
    "a random maze's side, or rows and columns such as 15x41",
  ).argParser(parseSize);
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

import { MAX_SIDE, MIN_GENERATED_SIDE, type Size } from "@mazestep/core";
import { DEFAULT_MAX_STEPS, MAX_STEPS } from "@mazestep/debugger/plain";
import { InvalidArgumentError, Option } from "commander";

export function integerFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== "" && Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function seedOption(meaning: string): Option {
  return new Option("--seed <n>", meaning).argParser(integerFrom(0, 2 ** 32 - 1));
}

export function maxStepsOption(): Option {
  return new Option("--max-steps <n>", "stop after this many steps")
    .argParser(integerFrom(1, MAX_STEPS))
    .default(DEFAULT_MAX_STEPS);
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

import { readFileSync, statSync } from "node:fs";
import { InvalidArgumentError } from "commander";

/** The user's mistake. Its message is printed alone, and the exit code is 2. */
export class UsageError extends Error {}

export function readText(path: string, encoding: string, maxBytes: number): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${path}: there is no such file.`);
  if (stats.isDirectory()) throw new UsageError(`${path} is a folder. Name the files in it.`);
  if (stats.size > maxBytes) {
    throw new UsageError(
      `${path} is too large: the limit is ${Math.floor(maxBytes / 2 ** 20)} MB.`,
    );
  }
  const bytes = readFileSync(path);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    const advice = "Try --encoding gbk, big5, utf-16le or windows-1252.";
    if (error instanceof RangeError)
      throw new UsageError(`${encoding} is not an encoding. ${advice}`);
    throw new UsageError(`${path} is not ${encoding.toUpperCase()} text. ${advice}`);
  }
}

export function integerOption(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== "" && Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

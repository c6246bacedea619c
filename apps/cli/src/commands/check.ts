import { basename, resolve } from "node:path";
import type { Comparison } from "@mazestep/repair";
import { CASE_MAX_STEPS, COMPARISONS } from "@mazestep/repair/plain";
import { Option, type Command } from "commander";
import { markedAsJson } from "../check/json";
import { mark, passedIn } from "../check/mark";
import { casesAt, submissionAt } from "../check/reading";
import { solved } from "../check/solution";
import { markedAsLines } from "../check/text";
import { maxStepsOption } from "../options/numbers";
import { encodingOption } from "../options/text-file";
import { jsonOption } from "../run/json";
import { say } from "../streams";

interface CheckOptions {
  readonly hint?: boolean;
  readonly compare?: Comparison;
  readonly encoding: string;
  readonly maxSteps: number;
  readonly json?: boolean;
}

export function addCheck(program: Command): void {
  const compare = new Option("--compare <what>", "what must be equal (default: words)");
  program
    .command("check")
    .description("run programs on cases, and say which cases they pass")
    .argument("<cases>", "a folder or zip of NAME.in with NAME.out, or a project file with cases")
    .argument(
      "<submissions...>",
      "each a source, a folder, a zip, a project, or a file with a link",
    )
    .option("--hint", "look for a small change that makes every case pass")
    .addOption(compare.choices(COMPARISONS))
    .addOption(encodingOption())
    .addOption(maxStepsOption().default(CASE_MAX_STEPS))
    .addOption(jsonOption())
    .action(check);
}

/** The last part of each path, unless two share it. */
function namesOf(paths: readonly string[]): string[] {
  const names = paths.map((path) => basename(resolve(path)));
  return new Set(names).size === names.length ? names : [...paths];
}

async function check(casesPath: string, paths: string[], options: CheckOptions): Promise<void> {
  const { encoding, maxSteps, hint: wantsHint = false } = options;
  const set = await solved(casesAt(casesPath, encoding), casesPath, maxSteps);
  const { cases, comparison } = set;
  const marking = { ...set, comparison: options.compare ?? comparison, maxSteps, wantsHint };
  const submissions: object[] = [];
  for (const [index, name] of namesOf(paths).entries()) {
    const marked = await mark(name, submissionAt(paths[index], encoding), marking);
    if (passedIn(marked) < cases.length) process.exitCode = 1;
    if (options.json) submissions.push(markedAsJson(marked, cases, wantsHint));
    else markedAsLines(marked, cases.length).forEach(say);
  }
  if (options.json) say(JSON.stringify({ submissions }));
}

import type { Command } from "commander";
import { jsonOption } from "../options/json";
import { maxStepsOption, seedOption } from "../options/numbers";
import { encodingOption } from "../options/text-file";
import { runAndPrint } from "../run/run-and-print";
import { readSources } from "../run/sources";

interface RunOptions {
  readonly encoding: string;
  readonly seed?: number;
  readonly args?: string;
  readonly maxSteps: number;
  readonly json?: boolean;
}

export function addRun(program: Command): void {
  program
    .command("run")
    .description("run a C or C++ program in the checked machine")
    .argument("<files...>", "its sources and the data files that it opens; headers are found")
    .option("--args <words>", 'what main is given in argv, as in --args "8 maze.txt"')
    .addOption(encodingOption())
    .addOption(seedOption("what time() starts at (default: 1)"))
    .addOption(maxStepsOption())
    .addOption(jsonOption())
    .action(async (paths: string[], { encoding, seed, args, maxSteps, json }: RunOptions) => {
      const files = readSources(paths, encoding);
      // Only the JSON has a scene, so only then is a maze worth looking for.
      await runAndPrint(
        { files, encoding, seed, args, maxSteps, binding: json ? undefined : null },
        json,
      );
    });
}

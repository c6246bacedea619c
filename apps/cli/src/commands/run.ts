import { existsSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import type { SourceFile } from "@mazestep/scene";
import { MAX_SOURCE } from "@mazestep/scene/plain";
import type { Command } from "commander";
import { maxStepsOption, seedOption } from "../options/numbers";
import { encodingOption, readText } from "../options/text-file";
import { jsonOption } from "../run/json";
import { runAndPrint } from "../run/run-and-print";

interface RunOptions {
  readonly encoding: string;
  readonly seed?: number;
  readonly maxSteps: number;
  readonly json?: boolean;
}

/** A header beside the file or below it. One further up must be named on the command line. */
const LOCAL_INCLUDE =
  /^[ \t]*#[ \t]*include[ \t]*"((?:\.\/)?(?:[^"./\\:][^"/\\:]*\/)*[^"/\\:]+\.(?:h|hpp|hh|hxx))"/gim;

export function addRun(program: Command): void {
  program
    .command("run")
    .description("run a C or C++ program in the checked machine")
    .argument("<files...>", "its sources and the data files that it opens; headers are found")
    .addOption(encodingOption())
    .addOption(seedOption("what time() starts at (default: 1)"))
    .addOption(maxStepsOption())
    .addOption(jsonOption())
    .action(async (paths: string[], { encoding, seed, maxSteps, json }: RunOptions) => {
      const files = readSources(paths, encoding);
      // Only the JSON has a scene, so only then is a maze worth looking for.
      await runAndPrint({ files, seed, maxSteps, binding: json ? undefined : null }, json);
    });
}

function readSources(paths: readonly string[], encoding: string): SourceFile[] {
  const files: SourceFile[] = [];
  const wanted = new Set(paths.map((path) => join(path)));
  for (const path of wanted) {
    const text = readText(path, encoding, MAX_SOURCE);
    files.push({ name: path.replaceAll(sep, "/"), text });
    for (const [, name] of text.matchAll(LOCAL_INCLUDE)) {
      const header = join(dirname(path), name);
      if (existsSync(header)) wanted.add(header);
    }
  }
  return files;
}

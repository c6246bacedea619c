import { readFileSync } from "node:fs";
import { loadCpp } from "@mazestep/compiler";
import { record, type Recording, type RunSettings } from "../time/recording";
import { filesOf, type Source } from "./programs";

await loadCpp();

export { amongFiles, buildWithGcc, runWithGcc } from "./gcc";

/** Records a program that must compile, to its end. */
export function recordC(source: Source, settings?: RunSettings) {
  const { recording, findings } = record(filesOf(source), settings);
  if (!recording) throw new Error(JSON.stringify(findings, null, 2));
  while (!recording.ending) recording.advance();
  return recording;
}

export const runC = (source: Source, settings?: RunSettings) => resultOf(recordC(source, settings));

export function resultOf({ ending, output, findings, program }: Recording) {
  return {
    status: ending?.status,
    exitCode: ending?.status === "exited" ? ending.exitCode : null,
    stdout: program.codec.decode(output.bytes),
    findings,
  };
}

export const FINDING_PROGRAMS = new URL("../../programs/findings/", import.meta.url);

/** `path` is such as `leak/near-misses.c`. */
export function recordFindingProgram(path: string, recordIt = recordC) {
  const text = readFileSync(new URL(path, FINDING_PROGRAMS), "utf8");
  return { text, recording: recordIt([{ name: path, text }], { maxSteps: 5_000_000 }) };
}

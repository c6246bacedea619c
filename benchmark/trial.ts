// Runs the trial that is named, and prints what came of it.
import process from "node:process";
import { record } from "@mazestep/recorder";
import type { Project } from "@mazestep/scene";
import { cpuClock, peakMegabytes } from "./measure";
import { recordToEnd } from "./programs";
import { TRIALS } from "./trials";

export interface Result {
  readonly outcome: string;
  readonly milliseconds: number;
  readonly megabytes: number;
}

/** The problem that refused it, the fault that stopped it, or else how it ended. */
function outcomeOf(project: Project): string {
  const { recording, findings } = record(project.files, project);
  if (!recording) return findings.find(({ severity }) => severity === "error")?.problem ?? "";
  const { ending, length } = recordToEnd(recording);
  // Its history must be there.
  for (const step of [1, Math.ceil(length / 2), length]) recording.moment(step);
  if (ending?.status === "limit") return `limit of ${ending.of}`;
  return (ending?.status === "fault" ? recording.findings.at(-1)?.kind : ending?.status) ?? "";
}

const project = TRIALS[process.argv[2]].project();
const start = cpuClock();
const outcome = outcomeOf(project);
const result: Result = { outcome, milliseconds: cpuClock() - start, megabytes: peakMegabytes() };
console.log(JSON.stringify(result));

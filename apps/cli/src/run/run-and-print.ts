import { loadCodec } from "@mazestep/debugger";
import type { Project } from "@mazestep/scene";
import { say, warn } from "../streams";
import { findingAsLine } from "./finding";
import { asJson } from "./json";
import { saveFiles } from "./save-files";
import { RunTerminal } from "./terminal";
import { createWorkbench } from "./workbench";

/** For a run that did not exit by itself. The last two are a shell's, for an abort and a time-out. */
const EXIT_CODES = { "compile-error": 1, fault: 134, limit: 124, waiting: 124 } as const;

/** Runs a project to its end, and behaves as the compiled program would, or prints one JSON object. */
export async function runAndPrint(project: Project, isJson: boolean = false): Promise<void> {
  const host = new RunTerminal(!isJson, await loadCodec(project.encoding));
  const report = await createWorkbench().report({ ...project, host }, isJson);
  if (!report) return;
  if (isJson) {
    say(JSON.stringify(asJson(report)));
  } else {
    if (report.findings.length + report.files.length > 0 || report.limit) host.endLine();
    for (const finding of report.findings) warn(findingAsLine(finding));
    if (report.limit === "steps")
      warn(`Stopped after ${report.steps} steps. --max-steps raises the limit.`);
    if (report.limit === "output")
      warn("Stopped, because the program printed more than the limit.");
    saveFiles(report.files).forEach((path, index) =>
      warn(`The program wrote ${report.files[index].name}. It is saved as ${path}`),
    );
  }
  process.exitCode =
    report.status === "exited" ? (report.exitCode ?? 0) : EXIT_CODES[report.status];
}

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SourceFile } from "@mazestep/compiler";
import { record, type RunSettings } from "../recording";

type Source = string | readonly SourceFile[];

const filesOf = (source: Source) =>
  typeof source === "string" ? [{ name: "main.c", text: source }] : source;

/** Records a program that must compile, to its end. */
export function recordC(source: Source, settings?: RunSettings) {
  const { recording, findings } = record(filesOf(source), settings);
  if (!recording) throw new Error(JSON.stringify(findings, null, 2));
  while (!recording.ending) recording.advance();
  return recording;
}

export function runC(source: Source, settings?: RunSettings) {
  const { ending, output, findings } = recordC(source, settings);
  return {
    status: ending?.status,
    exitCode: ending?.status === "exited" ? ending.exitCode : null,
    stdout: new TextDecoder().decode(output.bytes),
    findings,
  };
}

export function runWithGcc(source: Source, flags = ["-w"]) {
  const folder = mkdtempSync(join(tmpdir(), "mazestep-"));
  try {
    const files = filesOf(source);
    for (const { name, text } of files) writeFileSync(join(folder, name), text);
    const units = files.map(({ name }) => name).filter((name) => name.endsWith(".c"));
    execFileSync("gcc", ["-O0", ...flags, "-o", "program", ...units], {
      cwd: folder,
      stdio: "pipe",
    });
    const { status, stdout } = spawnSync(join(folder, "program"), {
      encoding: "utf8",
      maxBuffer: 1 << 26,
    });
    return { exitCode: status, stdout };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

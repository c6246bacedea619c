import type { Finding } from "@mazestep/debugger";
import { asText } from "@mazestep/messages";
import type { Report } from "@mazestep/workbench";
import { Option } from "commander";
import { voice } from "../voice";

export function jsonOption(): Option {
  return new Option("--json", "print one JSON object instead");
}

/** Scripts rely on these names: see docs/command-line.md. */
export function asJson({
  status,
  exitCode,
  steps,
  stdout,
  files,
  findings,
  scene,
  pictures,
}: Report): object {
  return {
    status,
    exitCode,
    steps,
    stdout: new TextDecoder().decode(stdout),
    files: files.map(({ name, bytes, text }) => ({
      name,
      size: bytes.length,
      ...(text === null ? { base64: Buffer.from(bytes).toString("base64") } : { text }),
    })),
    findings: findings.map(findingAsJson),
    pictures,
    ...(scene &&
      "route" in scene && {
        scene: {
          calls: scene.calls,
          maxDepth: scene.maxDepth,
          marks: scene.marks,
          route: scene.route,
        },
      }),
  };
}

export function findingAsJson(finding: Finding): object {
  const { kind, severity, at } = finding;
  const message = asText(voice.finding(finding));
  return { kind, severity, file: at.file, line: at.line, column: at.column, message };
}

import type { Report } from "@mazestep/workbench";
import { findingAsJson } from "./finding";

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

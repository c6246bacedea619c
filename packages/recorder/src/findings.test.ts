import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { recordBothWays } from "./testing/both-ways";
import { FINDING_PROGRAMS, recordFindingProgram } from "./testing/run";

const WARNINGS = [
  "uninitialised-read",
  "signed-overflow",
  "leak",
  "shared-buffer",
  "removed-element",
  "missing-return",
  "partly-destroyed",
  "use-after-scope",
  "endless-loop",
];

/** What the `// finding: kind` comments promise. */
function promised(text: string) {
  return text.split("\n").flatMap((line, index) => {
    const kind = /\/\/ finding: (\S+)/.exec(line)?.[1];
    return kind ? [{ kind, line: index + 1 }] : [];
  });
}

describe.each(readdirSync(FINDING_PROGRAMS))("%s", (kind) => {
  const names = readdirSync(new URL(kind, FINDING_PROGRAMS));

  test("has programs that raise it, and near misses", () => {
    expect(names).toContainEqual(expect.stringMatching(/^near-misses\.c/));
    expect(names.length).toBeGreaterThan(1);
  });

  test.each(names)("%s", (name) => {
    const { text, recording } = recordFindingProgram(`${kind}/${name}`, recordBothWays);
    const { findings, ending, length } = recording;

    const raised = findings.map(({ kind, at }) => ({ kind, line: at.line }));
    expect(raised.sort((a, b) => a.line - b.line)).toEqual(promised(text));
    expect(raised.some((each) => each.kind === kind)).toBe(!name.startsWith("near-misses"));

    const error = findings.find(({ severity }) => severity === "error");
    expect(ending?.status).toBe(error ? "fault" : kind === "endless-loop" ? "limit" : "exited");
    if (error) expect(error.step).toBe(length);
    expect(WARNINGS).not.toContain(error?.kind);
  });
});

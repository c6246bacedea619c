import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { recordC } from "./testing/run";

const PROGRAMS = new URL("../programs/findings/", import.meta.url);

const WARNINGS = ["uninitialised-read", "signed-overflow", "leak", "shared-buffer"];

/** What the `// finding: kind` comments promise. */
function promised(text: string) {
  return text.split("\n").flatMap((line, index) => {
    const kind = /\/\/ finding: (\S+)/.exec(line)?.[1];
    return kind ? [{ kind, line: index + 1 }] : [];
  });
}

describe.each(readdirSync(PROGRAMS))("%s", (kind) => {
  const names = readdirSync(new URL(kind, PROGRAMS));

  test("has programs that raise it, and near misses", () => {
    expect(names).toContain("near-misses.c");
    expect(names.length).toBeGreaterThan(1);
  });

  test.each(names)("%s", (name) => {
    const text = readFileSync(new URL(`${kind}/${name}`, PROGRAMS), "utf8");
    const { findings, ending, length } = recordC([{ name, text }], { maxSteps: 5_000_000 });

    const raised = findings.map(({ kind, at }) => ({ kind, line: at.line }));
    expect(raised.sort((a, b) => a.line - b.line)).toEqual(promised(text));
    expect(raised.some((each) => each.kind === kind)).toBe(!name.startsWith("near-misses"));

    const error = findings.find(({ severity }) => severity === "error");
    expect(ending?.status).toBe(error ? "fault" : "exited");
    if (error) expect(error.step).toBe(length);
    if (WARNINGS.includes(kind)) expect(error).toBeUndefined();
  });
});

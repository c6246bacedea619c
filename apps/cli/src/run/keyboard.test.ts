import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { readConsole } from "./keyboard";

const folder = mkdtempSync(join(tmpdir(), "mazestep-"));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["迷宫\r\n", "迷宫\r\n"],
  ["\x1a\r\n", ""],
  ["", ""],
])("the relay for a Windows console passes on %j as %j", (typed, read) => {
  writeFileSync(join(folder, "typed"), typed);
  const input = openSync(join(folder, "typed"), "r");
  onTestFinished(() => closeSync(input));
  expect(new TextDecoder().decode(readConsole("line", input))).toBe(read);
});

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { CLI, mazestep } from "./testing/mazestep";

const cwd = mkdtempSync(join(tmpdir(), "mazestep-"));
afterAll(() => rmSync(cwd, { recursive: true }));

writeFileSync(
  join(cwd, "late-fault.c"),
  `#include <stdio.h>
  int main(void) {
    for (int i = 0; i < 20000; i++) printf("%40d\\n", i);
    return *(int *)0;
  }`,
);

test.each([
  [[], /late-fault\.c:4:.*\[null-dereference\]/],
  [["--json"], /^$/],
])("run %j still faults once its reader has gone", async (flags, findings) => {
  const child = spawn(process.execPath, [CLI, "run", "late-fault.c", ...flags], { cwd });
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect(status).toBe(134);
  expect(stderr).toMatch(findings);
});

describe.runIf(existsSync("/dev/full"))("on a full disk", () => {
  function onFullDisk(words: string, areErrorsThere = false) {
    const full = openSync("/dev/full", "w");
    onTestFinished(() => closeSync(full));
    return spawnSync(process.execPath, [CLI, ...words.split(" ")], {
      cwd,
      encoding: "utf8",
      stdio: ["ignore", full, areErrorsThere ? full : "pipe"],
    });
  }

  test.each(["run late-fault.c", "lesson --json", "generate", "--help"])("%s says so", (words) => {
    expect(onFullDisk(words)).toMatchObject({
      status: 2,
      stderr: "mazestep: standard output: no space left on device.\n",
    });
  });

  test("the exit code is the same when not even that can be said", () => {
    expect(onFullDisk("generate", true).status).toBe(2);
  });
});

describe("no control character reaches the terminal in a message", () => {
  const CONTROL = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;

  test.each([
    ["include.c", '#include "\x1b[31mq.h"', "\\u001b[31mq.h"],
    ["error.c", "#error \x1b[2J \x9b2J \u202e", "\\u009b2J"],
    ["stoi.cpp", '#include <string>\nint main() { std::stoi("\\033[2Jx"); }', "\\u001b[2Jx"],
  ])("about %s", (name, source, shown) => {
    writeFileSync(join(cwd, name), source);
    const { stderr } = mazestep(["run", name], { cwd });
    expect(stderr).toContain(shown);
    expect(stderr).not.toMatch(CONTROL);
  });

  test.each([["run", "\x1b[2J.c"], ["\x1b[2J"], ["run", "--\x1b[2J"]])(
    "about %j %j",
    (...words) => {
      const { stderr } = mazestep(words);
      expect(stderr).toContain("\\u001b[2J");
      expect(stderr).not.toMatch(CONTROL);
    },
  );

  test("but what the program prints is its own, and JSON keeps its value", () => {
    const source = '#include <stdio.h>\nint main(void) { printf("\\033[1m\\302\\233"); }';
    writeFileSync(join(cwd, "bold.c"), source);
    expect(mazestep(["run", "bold.c"], { cwd }).stdout).toBe("\x1b[1m\x9b");
    const { stdout } = mazestep(["run", "bold.c", "--json"], { cwd });
    expect(stdout).not.toMatch(CONTROL);
    expect(JSON.parse(stdout).stdout).toBe("\x1b[1m\x9b");
  });
});

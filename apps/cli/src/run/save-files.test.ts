import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import fc from "fast-check";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { mazestep } from "../testing/mazestep";
import { saveFiles } from "./save-files";

let root: string;
let cwd: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "mazestep-"));
  cwd = join(root, "work");
  mkdirSync(cwd);
});
afterEach(() => rmSync(root, { recursive: true }));

const named = (...names: string[]) => names.map((name) => ({ name, bytes: Buffer.from(name) }));
const read = (path: string) => readFileSync(join(cwd, path), "utf8");

function run(body: string, ...words: string[]) {
  writeFileSync(join(cwd, "main.c"), `#include <stdio.h>\nint main(void) { ${body} }`);
  return mazestep(["run", "main.c", ...words], { cwd });
}

test("run saves what was written in a new folder each time, and names it", () => {
  writeFileSync(join(cwd, "log.txt"), "mine");
  const body = 'freopen("log.txt", "a", stdout); printf(" and more");';
  for (const folder of ["mazestep-output", "mazestep-output-2"]) {
    const path = join(folder, "log.txt");
    expect(run(body, "log.txt")).toEqual({
      status: 0,
      stdout: "",
      stderr: `The program wrote log.txt. It is saved as ${path}\n`,
    });
    expect(read(path)).toBe("mine and more");
  }
  expect(read("log.txt")).toBe("mine");
});

test("a file can be opened for writing only in a folder that is there", () => {
  const body = 'return fopen("results/a.txt", "w") ? 0 : 3;';
  expect(run(body).status).toBe(3);
  mkdirSync(join(cwd, "results"));
  expect(run(body).status).toBe(0);
  expect(readdirSync(join(cwd, "results"))).toEqual([]);
});

test("what was written before a fault is saved too", () => {
  expect(run('fputs("so far", fopen("a.txt", "w")); return *(int *)0;').status).toBe(134);
  expect(read("mazestep-output/a.txt")).toBe("so far");
});

test("a run that only reads, or removes what it wrote, leaves nothing", () => {
  writeFileSync(join(cwd, "in.txt"), "1");
  const body = `fclose(fopen("in.txt", "r+"));
    FILE *scratch = fopen("scratch", "w"); remove("scratch"); fputs("x", scratch); fclose(scratch);`;
  expect(run(body, "in.txt")).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(readdirSync(cwd).sort()).toEqual(["in.txt", "main.c"]);
});

test("--json lists the files, and saves none", () => {
  const { stdout } = run(
    `int n = 200; FILE *f = fopen("n.dat", "wb"); fwrite(&n, 4, 1, f); fclose(f);
    fclose(fopen("empty", "w"));
    freopen("a.txt", "w", stdout); puts("迷宫");`,
    "--json",
  );
  expect(JSON.parse(stdout).files).toEqual([
    { name: "n.dat", size: 4, base64: "yAAAAA==" },
    { name: "empty", size: 0, text: "" },
    { name: "a.txt", size: 7, text: "迷宫\n" },
  ]);
  expect(readdirSync(cwd)).toEqual(["main.c"]);
});

test.each([
  ["../../main.c", "main.c"],
  ["D:\\work\\结果.txt", "结果.txt"],
  ["..", "__"],
  ["a/", "_"],
  [".profile", "_profile"],
  ["C:a.txt:stream ", "C_a.txt_stream_"],
  ["nul.txt", "_nul.txt"],
  ["\x1b[2J\n", "_[2J_"],
  [`${"🧱".repeat(300)}.txt`, `${"🧱".repeat(56)}.txt`],
])("%j is saved as %j", (name, saved) => {
  expect(saveFiles(named(name), cwd)).toEqual([join(cwd, "mazestep-output", saved)]);
});

test("whatever the names, each file is kept whole, and only inside the folder", () => {
  const piece = fc.constantFrom("..", ".", "/", "\\", "a", "A", "-2", " ", ":", root, "work");
  const names = fc.array(fc.string({ unit: piece, maxLength: 6 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(names, (chosen) => {
      const paths = saveFiles(named(...chosen), cwd);
      const folder = join(cwd, "mazestep-output");
      expect(paths.map((path) => readFileSync(path, "utf8"))).toEqual(chosen);
      expect(readdirSync(folder)).toHaveLength(chosen.length);
      rmSync(folder, { recursive: true });
      expect(readdirSync(root, { recursive: true })).toEqual(["work"]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("a link that has the folder's name is not followed", () => {
  symlinkSync(root, join(cwd, "mazestep-output"), "junction");
  expect(saveFiles(named("a"), cwd)).toEqual([join(cwd, "mazestep-output-2", "a")]);
});

test("where no folder can be made, a temporary one is used", () => {
  const folder = dirname(saveFiles(named("a"), join(cwd, "gone"))[0]);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(basename(folder)).toMatch(/^mazestep-output-/);
  expect(readFileSync(join(folder, "a"), "utf8")).toBe("a");
});

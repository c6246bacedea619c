import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { record } from "./time/recording";
import { recordC, runC } from "./testing/run";

const folder = mkdtempSync(join(tmpdir(), "mazestep-"));
const real = join(folder, "real.h");
writeFileSync(real, "int real;");
const literal = (text: string) => JSON.stringify(text);

afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.unstubAllGlobals());

const exitCodeOf = (body: string) =>
  runC(`#include <stdio.h>\n#include <stdlib.h>\nint main(void) { ${body} }`).exitCode;

describe("a program reaches nothing outside the machine", () => {
  test("#include sees no real file", () => {
    const text = `#include "${real}"\nint main(void) { return real; }`;
    expect(record([{ name: "main.c", text }]).recording).toBeNull();
  });

  test("fopen reads no real file", () => {
    expect(exitCodeOf(`return fopen(${literal(real)}, "r") == NULL;`)).toBe(1);
  });

  test("writing, renaming and removing happen in memory alone", () => {
    const made = literal(join(folder, "made.txt"));
    const body = `
      system(${literal(`mkdir ${folder}`)});
      fputs("x", fopen(${literal(real)}, "w"));
      rename(${literal(real)}, ${made});
      remove(${literal(real)});
      return fgetc(fopen(${made}, "r"));`;
    expect(exitCodeOf(body)).toBe("x".charCodeAt(0));
    expect(readdirSync(folder)).toEqual(["real.h"]);
    expect(readFileSync(real, "utf8")).toBe("int real;");
  });

  test("system runs nothing", () => {
    const made = join(folder, "made");
    expect(exitCodeOf(`return system(${literal(`mkdir ${made}`)});`)).toBe(0);
    expect(exitCodeOf(`return system(${literal(`touch ${made}`)}) == -1;`)).toBe(1);
    expect(existsSync(made)).toBe(false);
  });

  test("getenv finds nothing", () => {
    expect(exitCodeOf(`return getenv("PATH") == NULL;`)).toBe(1);
  });

  test("a made-up pointer leads nowhere", () => {
    const { findings } = runC(`int secret = 1;
      int main(void) { return *(int *)(unsigned long)(unsigned)(unsigned long)&secret; }`);
    expect(findings).toMatchObject([{ kind: "out-of-bounds", of: "nothing", severity: "error" }]);
  });

  test("no character of the source enters generated code", () => {
    const generated: string[] = [];
    const construct = (target: FunctionConstructor, texts: string[]) => {
      generated.push(texts.join());
      return new target(...texts);
    };
    vi.stubGlobal("Function", new Proxy(Function, { construct }));
    const text = String.raw`
      #include <assert.h>
      #include <stdio.h>
      struct zebraTag { int zebraMember[2]; } zebraGlobal;
      int zebraFunction(int zebraParameter) { zebraLabel: return 1 / zebraParameter; }
      int main(void) { // zebraComment
        int (*zebraPointer)(int) = zebraFunction;
        assert(zebraPointer(1) + zebraGlobal.zebraMember[1]);
        puts("\"); zebraText(); /* \\");
      }`;
    const recording = recordC([{ name: "zebra.c", text }]);
    recording.moment(1);
    expect(generated.length).toBeGreaterThanOrEqual(2);
    expect(generated.join()).not.toMatch(/zebra/);
  });

  test("names that JavaScript knows are only names", () => {
    const { exitCode } = runC(`
      int constructor(int __proto__) { return __proto__ + 1; }
      int main(void) { int registers = 1, fp = 2, process = 3; return constructor(registers + fp + process); }`);
    expect(exitCode).toBe(7);
  });
});

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { mazestep } from "../testing/mazestep";

const cwd = mkdtempSync(join(tmpdir(), "mazestep-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function save(files: Record<string, string | Uint8Array>) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), contents);
  }
}

function run(files: Record<string, string | Uint8Array>, ...flags: string[]) {
  save(files);
  return mazestep(["run", ...Object.keys(files).filter((name) => name.endsWith(".c")), ...flags], {
    cwd,
  });
}

test("the output and the exit code are the program's, from several files and their headers", () => {
  const result = run({
    "main.c":
      '#include <stdio.h>\n#include "twice.h"\nint main(void) { printf("%d", twice(4)); return 3; }',
    "twice.c": "int twice(int n) { return 2 * n; }",
    "twice.h": "int twice(int n);",
  });
  expect(result).toEqual({ status: 3, stdout: "8", stderr: "" });
});

test("a finding starts a line of its own", () => {
  const { stderr } = run({
    "main.c": '#include <stdio.h>\nint main(void) { int *p = 0; fputs("oh", stderr); return *p; }',
  });
  expect(stderr).toMatch(/^oh\nmain\.c:2:/);
});

test("a fault goes to standard error, after what was printed", () => {
  const { status, stdout, stderr } = run({
    "main.c": '#include <stdio.h>\nint main(void) {\n  int *p = 0;\n  puts("hi");\n  return *p;\n}',
  });
  expect([status, stdout]).toEqual([134, "hi\n"]);
  expect(stderr).toMatch(/^main\.c:5:10: error: .* \[null-dereference\]\n$/);
});

test("--json prints one object", () => {
  const { stdout } = run(
    { "main.c": "#include <stdlib.h>\nint main(void) {\n  malloc(4);\n}" },
    "--json",
  );
  expect(JSON.parse(stdout)).toEqual({
    pictures: [],
    status: "exited",
    exitCode: 0,
    steps: 3,
    stdout: "",
    files: [],
    findings: [
      {
        kind: "leak",
        severity: "warning",
        file: "main.c",
        line: 3,
        column: 3,
        message: expect.stringContaining("4 bytes"),
      },
    ],
  });
});

test("what is not supported is a compile error", () => {
  const { status, stdout } = run({ "main.c": "int main(void) { double _Complex z; }" }, "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    status: "compile-error",
    findings: [{ kind: "unsupported", line: 1 }],
  });
});

test("an endless loop stops at --max-steps", () => {
  const { status, stdout } = run(
    { "main.c": "int main(void) { while (1); }" },
    "--max-steps",
    "50000",
    "--json",
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([124, { status: "limit", steps: 50000 }]);
});

test("--seed is where the clock starts", () => {
  expect(
    run({ "main.c": "#include <time.h>\nint main(void) { return time(0); }" }, "--seed", "42")
      .status,
  ).toBe(42);
});

test("a BOM and CRLF change nothing", () => {
  expect(
    run({ "main.c": "\ufeff#define N \\\r\n 7\r\nint main(void) {\r\n return N;\r\n}\r\n" }).status,
  ).toBe(7);
});

test("a GBK file is refused with the flag that reads it", () => {
  const text = Buffer.concat([
    Buffer.from('#include <stdio.h>\nint main(void) { puts("'),
    Buffer.from("c3d4b9ac", "hex"),
    Buffer.from('"); }'),
  ]);
  expect(run({ "main.c": text })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--encoding gbk"),
  });
  expect(run({ "main.c": text }, "--encoding", "gbk").stdout).toBe("迷宫\n");
});

const inLatin1 = (text: string) => Buffer.from(text, "latin1");

test.each([
  ["gbk", "\xc3\xd4\xb9\xac", "迷宫"],
  ["big5", "\xb0\x67\xae\x63", "迷宮"],
  ["windows-1252", "\x93\xe9\x80\x94", "“é€”"],
])("a program in %s keeps its bytes, and its output is decoded", (encoding, bytes, text) => {
  const source = `#include <stdio.h>\n#include <string.h>
    int main(void) {
      char own[5] = "${bytes}", stored[5];
      fgets(stored, 5, fopen("word.txt", "r"));
      for (int i = 0; i < 4; i++) putchar(own[i]), fputc(stored[i], stderr);
      return strcmp(own, stored);
    }`;
  const files = { "main.c": inLatin1(source), "word.txt": inLatin1(bytes) };
  const flags = ["word.txt", "--encoding", encoding];
  expect(run(files, ...flags)).toEqual({ status: 0, stdout: text, stderr: text });
  expect(JSON.parse(run(files, ...flags, "--json").stdout).stdout).toBe(text);
});

test("a UTF-8 file among GBK ones is named as that", () => {
  const files = { "main.c": inLatin1("int main(void) {} // \xc3\xd4"), "word.txt": "地\n" };
  expect(run(files, "word.txt", "--encoding", "gbk")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("word.txt is UTF-8 text, not GBK."),
  });
});

test.each([
  ["in another case", "Stack.h", { "stack.h": "#define N 7" }],
  ["behind a backslash", "inc\\q.h", { "inc/q.h": "#define N 7" }],
  ["in a folder of another case", ".\\INC\\Q.H", { "Inc/q.h": "#define N 7" }],
  ["by its base name", "D:\\work\\q.h", { "q.h": "#define N 7" }],
  ["from a header below it", "inc/a.h", { "inc/a.h": '#include "../B.h"', "b.h": "#define N 7" }],
  ["beside main", "inc/a.h", { "inc/a.h": '#include "b.h"', "b.h": "#define N 7" }],
  ["that is a source", "stack.c", { "stack.c": "int N = 7;" }],
])("an included file is found %s", (folder, name, others) => {
  const files = { "main.c": `#include "${name}"\nint main(void) { return N; }`, ...others };
  for (const [path, text] of Object.entries(files)) save({ [join(folder, path)]: text });
  expect(mazestep(["run", join(folder, "main.c")], { cwd })).toMatchObject({ status: 7 });
});

test.each(["../above.h", "..\\above.h", "inc/../../above.h", ".hidden/q.h", "notes.txt"])(
  "%s is not fetched unless it is named",
  (name) => {
    save({ "above.h": "", "work/.hidden/q.h": "", "work/notes.txt": "" });
    expect(run({ "work/main.c": `#include "${name}"\nint main(void) {}` })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("There is no file"),
    });
  },
);

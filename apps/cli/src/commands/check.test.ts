import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { FORMAT, VERSION, writeFile, writeLink, type Snapshot } from "@mazestep/project";
import { strToU8, zipSync } from "fflate";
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

const printing = (value: string) =>
  `#include <stdio.h>\nint main(void) {\n  int n;\n  scanf("%d", &n);\n  printf("%d\\n", ${value});\n}\n`;
const RIGHT = printing("2 * n");
const project = (settings = {}): Snapshot => ({
  format: FORMAT,
  version: VERSION,
  program: { name: "twice", files: [{ name: "main.c", text: RIGHT }] },
  settings,
  marks: { breakpoints: [], guarded: [], watches: [], bookmarks: [] },
  view: { position: { move: 0, tries: 0, steps: 0 }, unit: "line", tabs: {} },
});
const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

save({
  "cases/2.in": "2\n",
  "cases/2.out": "4\n",
  "cases/10.IN": "\uFEFF10\r\n",
  "cases/10.ans": "\uFEFF20\r\n\r\n",
  "cases/secret/1.in": "0",
  "cases/secret/1.out": "0",
  "right.c": RIGHT,
});

function check(...words: string[]) {
  const { status, stdout } = mazestep(["check", ...words, "--json"], { cwd });
  return { status, ...JSON.parse(stdout) };
}

test("every kind of submission is read, and the code is 0 if all pass", () => {
  const link = `https://example.org/#link=${writeLink(project({ maxSteps: 1 }))}`;
  save({
    "folder/src/main.c": `#include "twice.h"\n${printing("TWICE(n)")}`,
    "folder/src/twice.h": "#define TWICE(n) (2 * (n))",
    "folder/cmake-build-debug/id.c": "int main(void) {}",
    "folder/report.txt": Uint8Array.of(0xc3, 0x28),
    "ada.zip": zip({ "work\\main.c": RIGHT, "__MACOSX/work/._main.c": "\0" }),
    "bo.mazestep": writeFile(project()),
    "mail.txt": `Here it is:\r\n${link.replace(/.{70}/g, "$&\r\n")}\r\nThanks\r\nCy`,
  });
  const names = ["right.c", "folder", "ada.zip", "bo.mazestep", "mail.txt"];
  const cases = ["2", "10", "secret/1"].map((name) => ({ name, verdict: "right" }));
  expect(check("cases", ...names)).toEqual({
    status: 0,
    submissions: names.map((name) => ({ name, passed: 3, total: 3, cases, findings: [] })),
  });
});

test("each way to fail has its verdict, and stops no other submission", () => {
  save({
    "wrong.c": printing("n * n"),
    "fault.c": printing("2 * n * n / n"),
    "limit.c": "int main(void) { for (int i = 0;; i++); }",
    "broken.c": "int main(void) {",
    "cut.zip": zip({ "main.c": RIGHT }).slice(0, 40),
    "linked/notes.txt": "",
  });
  symlinkSync(join(cwd, "right.c"), join(cwd, "linked/main.c"));
  const names = ["wrong.c", "fault.c", "limit.c", "broken.c", "cut.zip", "linked", "absent.c"];
  const { status, submissions } = check("cases", ...names, "--max-steps", "1000");
  expect(status).toBe(1);
  expect(submissions.map(({ cases }) => cases.map(({ verdict }) => verdict).join())).toEqual([
    "right,wrong,right",
    "right,right,fault",
    ...["limit", "compile-error", "unreadable", "unreadable", "unreadable"].map((verdict) =>
      [verdict, verdict, verdict].join(),
    ),
  ]);
  expect(submissions[1].findings).toMatchObject([{ kind: "division-by-zero", line: 5 }]);
  expect(submissions[4].problem).toContain("cut.zip is damaged");
});

test("cases come from a zip too, and --compare says what must be equal", () => {
  save({ "cases.zip": zip({ "tests/a.in": "4", "tests/a.out": "Twice: 8.00001" }) });
  expect(mazestep(["check", "cases.zip", "right.c"], { cwd }).stdout).toBe(
    'right.c: 0 of 1 right\n  case a: wrong: line 1 has "8" where "Twice:" is expected\n',
  );
  expect(check("cases.zip", "right.c", "--compare", "numbers").status).toBe(0);
});

test("a case with no partner is an error that names it", () => {
  save({ "lone/1.in": "1", "lone/1.out": "2", "lone/2.in": "2" });
  expect(mazestep(["check", "lone", "right.c"], { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("2.in has no expected output"),
  });
});

test("a project brings its cases and its way to compare, and --hint gives the changed file", () => {
  const cases = [
    { name: "small", input: "3", expected: "twice: 6" },
    { name: "large", input: "40", expected: "twice: 80" },
  ];
  save({
    "task.mazestep": writeFile(project({ cases, comparison: "numbers" })),
    "class/plus.c": printing("2 + n"),
  });
  expect(check("task.mazestep", "right.c", "class/plus.c", "--hint")).toMatchObject({
    status: 1,
    submissions: [
      { name: "right.c", passed: 2, hint: null },
      { passed: 0, hint: { file: "plus.c", line: 5, files: [{ name: "plus.c", text: RIGHT }] } },
    ],
  });
});

test("--class marks an export, as text or as a table, and follows no link to another's work", () => {
  save({
    "export/=1+1\x1b[2J.c": printing("n * n"),
    "export/张三/main.c": RIGHT,
    "export/bo.zip": zip({ "main.c": printing("n * n") }),
    "export/cy/.keep": "",
    "export/di.c": `#include <stdio.h>\nint main(void) { fputs("x", fopen("made.txt", "w")); return !fopen("right.c", "r") ? puts("0") : 0; }`,
  });
  symlinkSync(join(cwd, "export/张三/main.c"), join(cwd, "export/cy/main.c"));
  const text = mazestep(["check", "cases", "--class", "export"], { cwd }).stdout;
  expect(text).toContain("1 of 5 students pass every case.");
  expect(text).toContain("in the same way: =1+1\\u001b[2J, bo\n");
  const { status, stdout } = mazestep(["check", "cases", "--class", "export", "--csv"], { cwd });
  expect(status).toBe(1);
  expect(stdout.split("\r\n").map((row) => row.split(",").slice(0, 8).join())).toEqual([
    '\uFEFF"Student","ID","Passed","Total","Case 2","Case 10","Case secret/1","Group"',
    `"'=1+1 [2J","",2,3,"right","wrong","right",1`,
    '"张三","",3,3,"right","right","right",""',
    '"bo","",2,3,"right","wrong","right",1',
    '"cy","",0,3,"unreadable","unreadable","unreadable",""',
    '"di","",1,3,"wrong","wrong","right",2',
    "",
  ]);
  expect(existsSync(join(cwd, "made.txt"))).toBe(false);
});

test.each([[[]], [["right.c", "--class", "cases"]], [["--class", "absent"]]])(
  "the work to mark must be clear: %j",
  (words) => expect(mazestep(["check", "cases", ...words], { cwd }).status).toBe(2),
);

test("a teacher's copy gives its solution's outputs, its hidden cases and its rules", () => {
  const cases = [
    { name: "shown", input: "1", expected: "out of date" },
    { name: "hidden", input: "5", expected: "", isHidden: true },
  ];
  const teacher = (rules: object) => {
    const assignment = { task: "", rules, hints: "none", start: { kind: "blank", given: [] } };
    return writeFile(project({ cases, assignment }));
  };
  save({
    "teacher.mazestep": teacher({ forbidsLeaks: true }),
    "unsound.mazestep": teacher({ recursesIn: "main" }),
    "fitted.c": printing("2"),
    "leaky.c": `#include <stdlib.h>\n${printing("malloc(1) ? 2 * n : 0")}`,
  });
  const { submissions } = check("teacher.mazestep", "right.c", "fitted.c", "leaky.c");
  expect(submissions).toMatchObject([
    { passed: 2 },
    { cases: [{ verdict: "right" }, { verdict: "wrong" }] },
    { passed: 0, cases: [{ verdict: "wrong", rule: "leak" }, { rule: "leak" }] },
  ]);
  const refused = mazestep(["check", "unsound.mazestep", "right.c"], { cwd });
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("recursion")]);
});

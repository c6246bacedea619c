import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { compileC, programOf } from "./testing/compiling";

const MAIN = "int main(void) {}";

const project = (texts: Record<string, string>) =>
  Object.entries(texts).map(([name, text]) => ({ name, text }));

const placed = (texts: Record<string, string>) =>
  compileC(project(texts)).findings.map(({ at, problem }) => `${at.file} ${problem}`);

test("a header is sought beside its includer, then by name, then among the built-in ones", () => {
  const { statics } = programOf(
    project({
      "src/main.c": `#include "a.h"\n#include "../b.h"\n#include "lost/c.h"\n#include "stdio.h"\n${MAIN}`,
      "a.h": "int far;",
      "src/a.h": "int near;",
      "b.h": "int above;",
      "C.H": "int dropped;",
    }),
  );
  expect(statics.map(({ name }) => name)).toEqual(["near", "above", "dropped"]);
});

test("an error in a header is placed in it", () => {
  expect(placed({ "main.c": '#include "a.h"', "a.h": "int n = m;" })).toEqual(["a.h undeclared"]);
});

test("a global may be defined by only one unit", () => {
  expect(placed({ "a.c": `int n; ${MAIN}`, "b.c": "int n;" })).toEqual(["b.c multiple-definition"]);
  expect(placed({ "a.c": `int n; ${MAIN}`, "b.c": "static int n;" })).toEqual([]);
});

test("units must agree on a global's type", () => {
  const texts = { "a.c": `int a[3]; ${MAIN}`, "b.c": "extern int *a;" };
  expect(placed(texts)).toEqual(["b.c conflicting-types"]);
});

test("a static function cannot be called from another unit", () => {
  const texts = { "a.c": "void f(void); int main(void) { f(); }", "b.c": "static void f() {}" };
  expect(placed(texts)).toEqual(["a.c undefined-function"]);
});

test("a source that another includes is not compiled again by itself", () => {
  expect(placed({ "main.c": `#include "Stack.c"\n${MAIN}`, "stack.c": "int top;" })).toEqual([]);
  const template = {
    "main.cpp": `#include "box.h"\nint x = Box<int>().get();\n${MAIN}`,
    "box.h": 'template <class T> struct Box { T get(); };\n#include "box.cpp"',
    "box.cpp": "template <class T> T Box<T>::get() { return 1; }",
  };
  expect(placed(template)).toEqual([]);
});

test("a main in a file that is no source is not said to be missing", () => {
  expect(placed({ main: MAIN })).toEqual(["main not-source"]);
  expect(placed({ "stack.c": "int top;", "main.txt": MAIN })).toEqual(["main.txt not-source"]);
  expect(placed({ "stack.c": "int top;", "maze.txt": "0 1" })).toEqual(["stack.c missing-main"]);
});

test("no files is no main", () => {
  expect(placed({})).toEqual([" missing-main"]);
});

describe("#include reaches nothing outside the project", () => {
  // This very file exists, and would be a long list of errors if it were read.
  const here = fileURLToPath(import.meta.url);
  const names = [
    here,
    relative(".", here),
    "../main.c/../../package.json",
    "__proto__",
    "constructor",
  ];

  test.each(names.flatMap((name) => [`"${name}"`, `<${name}>`]))("%#", (name) => {
    for (const unit of ["main.c", `${dirname(here)}/main.c`]) {
      const expected = [`${unit} include-not-found`];
      expect(placed({ [unit]: `#include ${name}\n${MAIN}` })).toEqual(expected);
      expect(placed({ [unit]: `#define NAME ${name}\n#include NAME\n${MAIN}` })).toEqual(expected);
    }
  });

  test("nor can the project replace a header that the library's own code includes", () => {
    const main = "#include <stdlib.h>\nint main(void) { return div(7, 2).rem; }";
    expect(placed({ "main.c": main, "stdlib.h": "#error", "__machine.h": "#error" })).toEqual([]);
  });
});

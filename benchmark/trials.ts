import { MAX_SIDE } from "@mazestep/core";
import type { Project } from "@mazestep/scene";
import { openRoom, shortestRouteIn, single } from "./programs";

/** A program at or past a limit, and how it must end: see `outcomeOf`. */
export interface Trial {
  readonly project: () => Project;
  readonly outcome: string;
}

const HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";

const lines = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => line(n)).join("\n");

const source = (outcome: string, text: () => string, name?: string): Trial => ({
  outcome,
  project: () => single(text(), name),
});

const main = (outcome: string, body: string, globals: string = ""): Trial =>
  source(outcome, () => `${HEADERS}${globals}\nint main(void) { ${body} }`);

export const TRIALS: Readonly<Record<string, Trial>> = {
  "9 MB of source": source("source-too-large", () => "int a;\n".repeat(1_350_000)),
  "20,000 statements in one function": source(
    "exited",
    () => `int a[99];\nint main(void) {${lines(20_000, (n) => `a[${n % 99}] += ${n};`)}}`,
  ),
  "a switch of 5,000 cases": source(
    "exited",
    () => `int main(void) { int sum = 0; for (int i = 0; i < 5000; i++) switch (i) {
      ${lines(5000, (n) => `case ${n}: sum += ${n}; break;`)} } }`,
  ),
  "100,000 brackets": source("nesting-too-deep", () => `int a = ${"(".repeat(100_000)}1;`),
  "a macro that doubles 40 times": source(
    "expansion-too-large",
    () => `#define M0 1,\n${lines(40, (n) => `#define M${n + 1} M${n} M${n}`)}\nint a[] = {M40};`,
  ),
  "a file that includes itself": source("includes-too-deep", () => '#include "main.c"\n'),
  "a template that never ends": source(
    "templates-too-deep",
    () => `template <class T> struct Box { T item; };
      template <class T> void wrap(T item) { Box<T> box = {item}; wrap(box); }
      int main() { wrap(1); }`,
    "main.cpp",
  ),
  "a global of 1 GB": main("object-too-large", "", "char cells[1 << 30];"),
  "the lesson in the largest maze, 20 million steps": {
    project: () => ({ ...shortestRouteIn(openRoom(MAX_SIDE)), maxSteps: 20_000_000 }),
    outcome: "stack-overflow",
  },
  "100,000 frames": main(
    "exited",
    "return walk(100000);",
    "int walk(int n) { return n == 0 ? 0 : walk(n - 1); }",
  ),
  "endless recursion": main(
    "stack-overflow",
    "walk(0);",
    "void walk(int *above) { int own[8]; walk(own); }",
  ),
  "while (1);": main("limit of steps", "while (1);"),
  "endless scanf of what is no number": main(
    "limit of steps",
    'int n; while (sscanf("x", "%d", &n) != 1);',
  ),
  "endless memset of 60 MB": main(
    "limit of steps",
    "for (;;) memset(cells, 1, sizeof cells);",
    "char cells[60 << 20];",
  ),
  "endless output": main("limit of output", 'for (;;) puts("#..#");'),
  "malloc of 1 byte until NULL": main("exited", "while (malloc(1));"),
  "malloc of 1 MB until NULL": main(
    "exited",
    "for (char *block; (block = malloc(1 << 20));) memset(block, 1, 1 << 20);",
  ),
};

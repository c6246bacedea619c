import { finish } from "@mazestep/recorder";
import { expect, test } from "vitest";
import { findHint } from "../search/search";
import type { Rules } from "./case";
import { checkCases, solveCases } from "./check";

const PRELUDE = `#include <stdio.h>
#include <stdlib.h>
int *kept;
int other(int n) { return n ? other(n - 1) : 0; }
int f(int n);
int main(void) { int n; scanf("%d", &n); other(2); printf("%d", f(n)); other(2); return 0; }
`;
const cases = [0, 3].map((n) => ({ name: `${n}`, input: `${n}`, expected: `${2 * n}` }));
const examOf = (code: string, rules: Rules) => ({
  project: { files: [{ name: "main.c", text: PRELUDE + code }] },
  cases,
  rules,
});
const outcomes = (code: string, rules: Rules) =>
  finish(checkCases(examOf(code, rules)))
    .cases.map(({ verdict, breach }) => breach?.rule ?? verdict)
    .join(" ");

test.each([
  ["int f(int n) { return n ? f(n - 1) + 2 : 0; }", "right right"],
  ["int g(int n) { return n ? g(n - 1) + 2 : 0; } int f(int n) { return g(n); }", "right right"],
  ["int g(int n) { return f(n); } int f(int n) { return n ? g(n - 1) + 2 : 0; }", "right right"],
  ["int f(int n) { return 2 * n; }", "recursion recursion"],
  ["int g(int n) { return n; } int f(int n) { return g(n) + g(n); }", "recursion recursion"],
  ["int f(int n) { return n < 0 ? f(-n) : 2 * n; }", "recursion recursion"],
  ["int f(int n) { return n ? f(n - 1) + 1 : 0; }", "right wrong"],
])("must recurse: %s", (code, expected) => {
  expect(outcomes(code, { recursesIn: "f" })).toBe(expected);
});

test.each([
  ["while (n) {} return n ? f(n - 1) + 2 : 0;", "right limit limit"],
  ["if (n) *kept = 1; return n ? f(n - 1) + 2 : 0;", "right fault fault"],
  ["return n < 0 ? f(n - 1) + 2 : 0;", "right wrong wrong"],
  ["while (n > 3) {} return 2 * n;", "recursion recursion limit"],
])("only a passed case that needs recursion shows that there is none: %s", (body, expected) => {
  const solution = examOf("int f(int n) { return n ? f(n - 1) + 2 : 0; }", { recursesIn: "f" });
  const more = [...cases, { name: "5", input: "5", expected: "" }];
  const solved = finish(solveCases({ ...solution, cases: more }));
  const { project, rules } = examOf(`int f(int n) { ${body} }`, solution.rules);
  const exam = { project: { ...project, maxSteps: 1000 }, cases: solved.cases, rules };
  const results = finish(checkCases(exam)).cases;
  expect(results.map(({ verdict, breach }) => breach?.rule ?? verdict).join(" ")).toBe(expected);
});

test("a recursion anywhere counts for main", () => {
  expect(outcomes("int f(int n) { return 2 * n; }", { recursesIn: "main" })).toBe("right right");
});

test.each([
  ["free(malloc(1));", "right right"],
  ["if (n) malloc(1);", "right leak"],
  ["kept = malloc(4);", "leak leak"],
])("no leak: %s", (code, expected) => {
  const text = `int f(int n) { ${code} return 2 * n; }`;
  expect(outcomes(text, { forbidsLeaks: true })).toBe(expected);
  expect(outcomes(text, {})).toBe("right right");
});

test("a solution gives the expected outputs, and none where it fails", () => {
  const solved = finish(solveCases(examOf("int f(int n) { return 21 / n; }", {})));
  expect(solved.cases.map(({ expected }) => expected)).toEqual(["", "7"]);
  expect(solved.results.cases.map(({ verdict }) => verdict)).toEqual(["fault", "right"]);
});

test("a hint is found under the rules", () => {
  const exam = examOf("int f(int n) { return n ? f(n - 1) - 2 : 0; }", { recursesIn: "f" });
  expect(finish(findHint(exam, finish(checkCases(exam)))).outcome).toBe("found");
});

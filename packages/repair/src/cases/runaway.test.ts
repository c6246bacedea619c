import { loadCpp } from "@mazestep/compiler";
import { finish } from "@mazestep/recorder";
import { beforeAll, expect, test } from "vitest";
import type { Comparison } from "./case";
import { checkCases } from "./check";

beforeAll(loadCpp);

function checked(body: string, comparison?: Comparison) {
  const isCpp = body.includes("std::");
  const text = `#include <${isCpp ? "iostream" : "stdio.h"}>\nint main(void) { int n = 0, sum = 0; ${body} }`;
  const project = { files: [{ name: isCpp ? "a.cpp" : "a.c", text }] };
  const cases = [{ name: "1", input: "3 4 x", expected: "7" }];
  return finish(checkCases({ project, cases, comparison })).cases[0];
}

test.each([
  ['for (;;) printf("7 ");', 200_000],
  ['for (;;) printf("7");', 400_000],
  ['while (scanf("%d", &n) != EOF) sum += n;', 3_000_000],
  ["while (n >= 0) { std::cin >> n; sum++; }", 11_000_000],
])("%s is stopped early, and its loop is named", (body, mostSteps) => {
  const { verdict, steps, findings } = checked(body);
  expect([verdict, findings.at(-1)?.kind]).toEqual(["limit", "endless-loop"]);
  expect(steps).toBeLessThan(mostSteps);
});

test("a long output that can still match is not cut off", () => {
  const printing = (text: string) => `while (n++ < 100000) printf("${text}"); puts("7");`;
  expect(checked(printing("next: "), "numbers").verdict).toBe("right");
  expect(checked(printing("\\t\\t\\t")).verdict).toBe("right");
});

import { expect, test } from "vitest";
import type { Comparison } from "./case";
import { firstDifference } from "./compare";
import { pairCases } from "./pair";

test.each<[Comparison, string, string, boolean]>([
  ["words", "1  2\n3", "\uFEFF1 2 3\r\n", true],
  ["words", "1 2", "12", false],
  ["exact", "1 2\n3", "\uFEFF1 2\r\n3\r\n", true],
  ["exact", "1 2 \n3", "1 2\n3", false],
  ["numbers", "Enter n: 0.33333 and 3-4", "0.3333 3 4", true],
  ["numbers", "-4", "4", false],
  ["numbers", "9007199254740993", "9007199254740992", false],
])("by %s, %j and %j are equal: %s", (comparison, printed, expected, isEqual) => {
  expect(firstDifference(printed, expected, comparison) === null).toBe(isEqual);
});

test("the first word that differs is given with its place", () => {
  expect(firstDifference("a\nb cd", "a b")).toEqual({
    printed: { text: "cd", start: 4, end: 6, line: 2 },
    expected: null,
  });
});

test("files are paired in the order of their numbers, and each one left over is named", () => {
  const names = ["10.in", "10.ANS", "9.in", "9.out", "._9.in", "3.in", "4.out", "notes.txt"];
  const { cases, unpaired } = pairCases(names.map((name) => ({ name, text: name })));
  expect(cases).toEqual([
    { name: "9", input: "9.in", expected: "9.out" },
    { name: "10", input: "10.in", expected: "10.ANS" },
  ]);
  expect(unpaired).toEqual([
    { file: "3.in", reason: "no-output" },
    { file: "4.out", reason: "no-input" },
  ]);
});

import { expect, test } from "vitest";
import { followLines } from "./follow-lines";

const file = (lines: string, name = "main.c") => [{ name, text: lines.replaceAll(" ", "\n") }];
const onC = [{ file: "main.c", line: 3 }];

test.each([
  ["a line is added above", "x a b c d", 4],
  ["a line is added just above", "a b x c d", 4],
  ["a line is added below", "a b c x d", 3],
  ["a line above is removed", "b c d", 2],
  ["it is retyped", "a b C d", 3],
  ["it is moved", "c a b d", 1],
  ["it is deleted", "a b d", 3],
])("a breakpoint keeps to its line when %s", (_, after, line) => {
  expect(followLines(onC, file("a b c d"), file(after))).toEqual([{ file: "main.c", line }]);
});

test("it follows its file to a new name, and goes with it", () => {
  expect(followLines(onC, file("a b c"), file("a b c", "x.c"))).toEqual([{ file: "x.c", line: 3 }]);
  expect(followLines(onC, file("a b c"), file("other", "x.c"))).toEqual([]);
});

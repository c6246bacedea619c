import { expect, test } from "vitest";
import { t, words } from "./translate";

words.value = new Map([
  ["two", "{count} call | {count} calls"],
  ["three", "none | one | {count} cells"],
  ["plain", "{name} has {count}"],
]);

test("a count chooses the form", () => {
  expect([0, 1, 2].map((count) => t("two", count))).toEqual(["0 calls", "1 call", "2 calls"]);
  expect([0, 1, 7].map((count) => t("three", count))).toEqual(["none", "one", "7 cells"]);
  expect(t("two", { count: "1,000" }, 1000)).toBe("1,000 calls");
});

test("a filler stays as it is, whatever it holds", () => {
  expect(t("plain", { name: "a | {count} $&", count: 0 })).toBe("a | {count} $& has 0");
});

import { expect, test } from "vitest";
import { captionSides } from "./captions";

test.each([
  ["point away from each other", [50, 60], [30, 30], ["left", "right"]],
  ["do not share one gap", [5, 60, 100], [30, 30, 0], ["right", "right", null]],
  ["are left out where there is no room", [10, 20, 95], [30, 0, 80], [null, null, null]],
])("captions %s", (_, places, needs, sides) => {
  expect(captionSides(places, needs, ["a", "b", "c"], 10, 100)).toEqual(sides);
});

test("a kind of mark is explained once, at the first that has room", () => {
  const sides = captionSides([5, 15, 150], [30, 30, 30], ["a", "a", "a"], 10, 200);
  expect(sides).toEqual([null, "right", null]);
});

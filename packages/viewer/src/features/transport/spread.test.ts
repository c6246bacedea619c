import { expect, test } from "vitest";
import { spread } from "./spread";

test.each([
  ["stay where there is room", [5, 40, 100], [5, 40, 100]],
  ["give way to the right", [20, 20, 25, 80], [20, 30, 40, 80]],
  ["give way to the left at the end", [50, 98, 100], [50, 90, 100]],
])("markers %s", (_, places, moved) => {
  expect(spread(places, 10, 100)).toEqual(moved);
});

test("too many markers share the width evenly", () => {
  expect(spread([9, 9, 9], 10, 10)).toEqual([0, 5, 10]);
});

import { INTERVAL } from "@mazestep/recorder";
import { expect, test } from "vitest";
import { Novelty } from "./novelty";

test("a replay that stops short of its interval's end does not change the next one's answers", () => {
  const novelty = new Novelty(0);
  const ask = (...events: number[][]) => events.map(([step, value]) => novelty.isNew(step, value));
  const [first, second, third] = [1, 2, INTERVAL + 1];
  expect(ask([first, 1], [second, 2], [third, 1])).toEqual([true, true, true]);
  expect(ask([first, 1])).toEqual([true]);
  expect(ask([third, 1])).toEqual([true]);
});

import { expect, test } from "vitest";
import { FIRST_CHOICE } from "../project/store";
import { NO_HISTORY, recorded } from "./history";

/** The numbers of the steps that are kept, where each changes a part to a value of this size. */
function keptOf(count: number, bytes: number) {
  const state = (text: string) => ({ parts: new Map([["edits", text]]), choice: FIRST_CHOICE });
  const [before, after] = [state("x".repeat(bytes)), state("")];
  const steps = Array.from({ length: count }, (_, n) => ({
    label: { key: `${n}` },
    before,
    after,
  }));
  return steps.reduce(recorded, NO_HISTORY).done.map(({ label }) => Number(label.key));
}

test("a history keeps its latest thousand steps", () => {
  const kept = keptOf(1010, 1);
  expect([kept[0], kept.at(-1)]).toEqual([10, 1009]);
});

test("a history of large steps keeps about 128 MB, and always the latest step", () => {
  expect(keptOf(9, 2 ** 25)).toEqual([4, 5, 6, 7, 8]);
  expect(keptOf(3, 2 ** 28)).toEqual([2]);
});

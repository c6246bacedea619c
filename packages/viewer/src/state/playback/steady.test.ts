import fc from "fast-check";
import { expect, test } from "vitest";
import { keepingEqual } from "./steady";

test("what is kept always equals the latest", () => {
  const small = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, "0", null, undefined),
      fc.int32Array({ max: 1, min: 0, maxLength: 2 }),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("a", "b"), tie("value"), { noNullPrototype: true }),
    ),
  })).value;
  fc.assert(
    fc.property(small, small, (before, latest) => {
      expect(keepingEqual(before, latest)).toStrictEqual(latest);
      expect(keepingEqual(before, structuredClone(before))).toBe(before);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("the parts that are equal stay the same objects", () => {
  const before = { step: 1, scene: { grid: Int32Array.of(1, 2), exits: [[3, 6]] } };
  const kept = keepingEqual(before, { ...structuredClone(before), step: 2 });
  expect([kept.step, before.step]).toEqual([2, 1]);
  expect(kept.scene).toBe(before.scene);
});

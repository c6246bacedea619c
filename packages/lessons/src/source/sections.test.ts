import fc from "fast-check";
import { expect, test } from "vitest";
import { editSections, parseSections, textOf } from "./sections";

const sections = parseSections(
  [
    "a",
    "b",
    "#if VARIANT_ONE",
    "one",
    "#elif VARIANT_THE_OTHER",
    "#endif // VARIANT",
    "c",
    "d",
  ].join("\n"),
);

function both(variant: string, ...lines: string[]) {
  const edited = editSections(sections, variant, lines.join("\n"));
  return ["one", "the-other"].map((each) => textOf(edited, each).replaceAll("\n", " "));
}

test("an edit to shared lines holds for every variant", () => {
  expect(both("one", "b", "a", "one", "c", "x", "d")).toEqual(["b a one c x d", "b a c x d"]);
});

test("an edit to a variant's own lines stays in it", () => {
  expect(both("one", "a", "b", "uno", "dos", "c", "d")).toEqual(["a b uno dos c d", "a b c d"]);
});

test("a line typed where a variant has none of its own is its own", () => {
  expect(both("the-other", "a", "b", "new", "c", "d")).toEqual(["a b one c d", "a b new c d"]);
});

test("neighbouring lines that are changed together each stay where they belong", () => {
  expect(both("one", "a", "B", "ONE", "C", "d")).toEqual(["a B ONE C d", "a B C d"]);
});

test("the edited variant always reads exactly as it was typed", () => {
  const text = fc
    .array(fc.constantFrom("a", "b", "c", "d", "one", "x", ""))
    .map((lines) => lines.join("\n"));
  const edits = fc.array(fc.tuple(fc.constantFrom("one", "the-other"), text), { maxLength: 5 });
  fc.assert(
    fc.property(edits, (all) => {
      let current = sections;
      for (const [variant, typed] of all) {
        current = editSections(current, variant, typed);
        expect(textOf(current, variant)).toBe(typed);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

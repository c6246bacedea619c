import { bitsOfFloat, bitsOfNumeral } from "@mazestep/compiler";
import fc from "fast-check";
import { expect, test } from "vitest";
import { floatText } from "./float-text";

test.each([
  ["0.1", 4, "0.1"],
  ["16777217", 4, "16777216.0"],
  ["0", 8, "0.0"],
  ["0.1", 16, "0.1"],
  ["18446744073709551615", 16, "18446744073709551615.0"],
  ["0x1.0000000000000002p0", 16, "1.0000000000000000001"],
  ["2.5e-4000", 16, "2.5e-4000"],
  ["1e5000", 16, "inf"],
])("%s in %i bytes shows as %s", (numeral, size, text) => {
  expect(floatText(bitsOfNumeral(numeral, size), size)).toBe(text);
});

test("a double shows as a number that reads back the same", () => {
  fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      expect(Number(floatText(bitsOfFloat(value, 8), 8))).toBe(value);
    }),
    { seed: 1 },
  );
});

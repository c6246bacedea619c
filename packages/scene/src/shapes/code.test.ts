import { record } from "@mazestep/recorder";
import { expect, test } from "vitest";
import { lookUpsOf } from "./code";

test.each(["isInside", "byPointer"])("a look-up after a call of %s is in the next step", (name) => {
  const text = `int cells[4];
    int isInside(int i) { return i < 4; }
    int (*byPointer)(int) = isInside;
    int main(void) { if (${name}(1) && cells[1]) return 1; }`;
  const { recording } = record([{ name: "main.c", text }]);
  if (!recording) throw new Error("It does not compile");
  expect(lookUpsOf(recording.program).map(({ point }) => point.kind)).toEqual(["resume"]);
});

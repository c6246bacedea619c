// Values that are more than what JavaScript has for them.
import { expect, test } from "vitest";
import { debugging } from "./testing/debugging";

test("a long double shows all its digits, in a watch and a condition", async () => {
  const { values, runTo } = await debugging(`int main(void) {
    long double x = 1, third = x / 3;
    for (int i = 0; i < 9; i++)
      x *= 1e500L;
  }`);
  await runTo("x *=", "x > 1e900L");
  expect(values([], ["third * 3", "third + 1", "third", "i"])).toMatchObject({
    "watches i": { text: "2" },
    "watches third": { text: "0.33333333333333333334" },
    "watches third * 3": { text: "1.0" },
    "watches third + 1": { text: "1.3333333333333333334" },
  });
});

test("a string in GBK shows decoded, and a watch counts its bytes", async () => {
  const text = 'int main(void) {\nchar s[] = "迷宫";\nreturn 0;\n}';
  const { values, runTo } = await debugging(text, undefined, "main.c", "GBK");
  await runTo("return");
  expect(values([], ["s", "sizeof s", "'迷'"])).toMatchObject({
    "watches s": { text: '"迷宫"' },
    "watches sizeof s": { text: "5" },
    "watches '迷'": { text: String(0xc3d4) },
  });
});

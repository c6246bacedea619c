import { expect, test } from "vitest";
import { teaching as en } from "./en";
import { teaching as zh } from "./zh";

test("both languages use the same fillers", () => {
  const shape = (table: Record<string, string>) =>
    Object.entries(table).map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort()]);
  expect(shape(zh)).toEqual(shape(en));
});

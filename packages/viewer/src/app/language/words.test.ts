import { expect, test } from "vitest";
import en from "./en";
import zh from "./zh";

const sources = import.meta.glob<string>(["../../**/*.{ts,vue}", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

test("both languages have the same words, with the same fillers", () => {
  const shape = (words: ReadonlyMap<string, string>) =>
    [...words].map(([key, text]) => `${key} ${[...new Set(text.match(/\{\w+\}/g))].sort()}`).sort();
  expect(shape(zh)).toEqual(shape(en));
});

test("every word that is asked for by name exists", () => {
  const asked = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\b(?:t\(|refuse\(|key:)\s*["']([\w-]+\.[\w.-]+)["']/g)].map(
      ([, key]) => key,
    ),
  );
  expect(asked.length).toBeGreaterThan(50);
  expect(asked.filter((key) => !en.has(key))).toEqual([]);
});

import { expect, test } from "vitest";
import { wordsIn } from "./translator";

const sources = import.meta.glob<string>(["../**/*.{ts,vue}", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

function flattened(language: "en" | "zh") {
  const entries = Object.entries(wordsIn(language)).flatMap(([folder, words]) =>
    Object.entries(words).map(([key, text]) => [`${folder}.${key}`, text]),
  );
  return new Map(entries as [string, string][]);
}

test("both languages have the same words, with the same fillers", () => {
  const shape = (words: Map<string, string>) =>
    [...words].map(([key, text]) => `${key} ${[...new Set(text.match(/\{\w+\}/g))].sort()}`).sort();
  expect(shape(flattened("zh"))).toEqual(shape(flattened("en")));
});

test("every word that is asked for by name exists", () => {
  const words = flattened("en");
  const asked = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\bt\(\s*["']([\w.-]+)["']/g)].map(([, key]) => key),
  );
  expect(asked.length).toBeGreaterThan(50);
  expect(asked.filter((key) => !words.has(key))).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { asText, pickLanguage } from "./index";
import { code, phrasebook } from "./sentence";

/** Every table of sentences, as `FOLDER/NAME`. */
function tablesIn(modules: Record<string, object>): Record<string, Record<string, string>> {
  const entries = Object.entries(modules).flatMap(([path, tables]) =>
    Object.entries(tables).map(([name, table]) => [`${path.split("/")[1]}/${name}`, table]),
  );
  return Object.fromEntries(entries);
}

const TABLES = {
  en: tablesIn(import.meta.glob(["./*/en.ts", "!./sentences/*"], { eager: true })),
  zh: tablesIn(import.meta.glob(["./*/zh.ts", "!./sentences/*"], { eager: true })),
};

const fillersIn = (template: string) =>
  [...new Set(template.toLowerCase().match(/\{\w+\}/g))].sort();

describe.each(Object.keys(TABLES.en))("%s", (name) => {
  const [english, chinese] = [TABLES.en[name], TABLES.zh[name]];

  test("uses the same fillers in both languages", () => {
    for (const key of Object.keys(english))
      expect([key, fillersIn(chinese[key])]).toEqual([key, fillersIn(english[key])]);
  });

  test("is in the syntax that the formatter reads", () => {
    for (const table of [english, chinese]) {
      const say = phrasebook(table);
      for (const [key, template] of Object.entries(table)) {
        const fillers = Object.fromEntries(
          [...template.matchAll(/\{(\w+)\}/g)].map(([, filler]) => [filler, "x"]),
        );
        expect(asText(say(key, fillers)), key).toMatch(/^(?!.*\{\w+\}).+$/);
      }
    }
  });
});

test("the user's text is never read as a template", () => {
  const text = "{a} | @:b <i>\ue000";
  expect(phrasebook({ key: "See {it}." })("key", { it: code(text) })[1]).toEqual({
    style: "code",
    text,
  });
});

test.each([
  [["zh-TW", "en"], "zh"],
  [["fr", "en-GB", "zh"], "en"],
  [["fr"], "en"],
])("%j is spoken to in %s", (tags, language) => {
  expect(pickLanguage(tags)).toBe(language);
});

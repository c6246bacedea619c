import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { damageIn } from "./damage";

const SOUND = readFileSync(new URL("fixtures/1-program.mazestep", import.meta.url), "utf8");

test("a file that is cut off anywhere says at which line", () => {
  for (let end = SOUND.indexOf(","); end < SOUND.lastIndexOf("}"); end += 7) {
    const start = SOUND.slice(0, end);
    expect(damageIn(start)).toMatchObject({ kind: "cut-off", line: start.split("\n").length });
  }
});

test.each(["\n", "\r\n"])("a missing comma is placed, in lines that end with %j", (newline) => {
  const text = SOUND.replace('"version": 1,', '"version": 1').replaceAll("\n", newline);
  expect(damageIn(text)).toEqual({ kind: "syntax", line: 4, column: 2 });
});

test("a comma too many at the very end is no cut", () => {
  expect(damageIn(SOUND.replace(/\n\}\s*$/, ",\n}"))).toMatchObject({ kind: "syntax" });
});

test("a wrong or missing value is named by its path", () => {
  const json = JSON.parse(SOUND);
  expect(damageIn(JSON.stringify({ ...json, view: undefined }))).toEqual({
    kind: "field",
    field: "view",
  });
  json.program.files[0].text = 7;
  expect(damageIn(JSON.stringify(json))).toEqual({ kind: "field", field: "program.files.0.text" });
});

test.each([
  ["a sound file", SOUND],
  ["other JSON", '{ "name": "mazestep" }'],
  ["a program", "int main(void) {}"],
  ["endless brackets", `["mazestep", ${"[".repeat(1_000_000)}`],
])("%s has no place of damage", (_, text) => {
  expect(damageIn(text)).toBeNull();
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readFile } from "./file";

const SOUND = readFileSync(new URL("fixtures/1-program.mazestep", import.meta.url), "utf8");

const syntaxErrorAt = (offset: number) => ({
  refusal: "syntax",
  detail: expect.stringContaining(`at position ${offset}`),
});

test("endless brackets are refused", () => {
  expect(readFile(`["mazestep", ${"[".repeat(1_000_000)}`)).toEqual({
    refusal: "cut-off",
    line: 1,
  });
});

test("a file that is cut off anywhere says where", () => {
  for (let end = SOUND.indexOf(","); end < SOUND.lastIndexOf("}"); end += 7) {
    const start = SOUND.slice(0, end);
    expect(readFile(start)).toEqual(
      start.trimEnd().endsWith("}")
        ? syntaxErrorAt(end)
        : { refusal: "cut-off", line: start.split("\n").length },
    );
  }
});

test.each(["\n", "\r\n"])("a missing comma is placed, in lines that end with %j", (newline) => {
  const text = SOUND.replace('"version": 1,', '"version": 1').replaceAll("\n", newline);
  expect(readFile(text)).toEqual(syntaxErrorAt(text.indexOf('"program"')));
});

test("a comma too many at the very end is no cut", () => {
  expect(readFile(SOUND.replace(/\n\}\s*$/, ",\n}"))).toMatchObject({ refusal: "syntax" });
});

test("a wrong or missing value is named by its path", () => {
  const json = JSON.parse(SOUND);
  expect(readFile(JSON.stringify({ ...json, view: undefined }))).toEqual({
    refusal: "field",
    field: "view",
  });
  json.program.files[0].text = 7;
  expect(readFile(JSON.stringify(json))).toEqual({
    refusal: "field",
    field: "program.files.0.text",
  });
});

test.each([
  ["other JSON", '{ "name": "mazestep" }'],
  ["a program", "int main(void) {}"],
])("%s is no project", (_, text) => {
  expect(readFile(text)).toEqual({ refusal: "damaged" });
});

// What users have stored. These files never change: a new format version adds its own.
import { readFileSync } from "node:fs";
import { CATALOGUE, textOf } from "@mazestep/lessons";
import { expect, test } from "vitest";
import { DRAFT_PREFIX, readDraft, writeDraft } from "./draft";
import { readFile, writeFile } from "./file";
import { readLink } from "./link";
import type { Snapshot } from "./schema";

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

const writtenAgain = (name: string) => JSON.parse(writeFile(readFile(fixture(name)) as Snapshot));

test.each([
  ["1-lesson.mazestep", "lesson"],
  ["1-program.mazestep", "settings"],
])("%s is read with nothing lost, and its binding is a maze's", (name, holder) => {
  const expected = { ...JSON.parse(fixture(name)), version: 2 };
  expected[holder].binding = { kind: "maze", data: expected[holder].binding };
  expect(writtenAgain(name)).toMatchObject(expected);
});

test("a link of format 1 holds what its file does", () => {
  expect(readLink(fixture("1-lesson.link"))).toEqual(readFile(fixture("1-lesson.mazestep")));
});

test("drafts of format 1 are read with nothing lost", () => {
  const stored = Object.entries<string>(JSON.parse(fixture("1-drafts.json")));
  const [mazes, program, lesson, copy] = stored.map(([name, text]) =>
    readDraft(CATALOGUE, name.slice(DRAFT_PREFIX.length), text),
  );
  const { program: programs, settings, marks } = JSON.parse(fixture("1-program.mazestep"));
  settings.binding = { kind: "maze", data: settings.binding };
  expect(program).toEqual({ programs, settings, marks });
  expect(mazes?.mazes?.drawn.own.maze).toMatchObject({ rows: 5, entry: [4, 1], exits: [[1, 4]] });
  expect(lesson?.marks).toEqual(JSON.parse(fixture("1-lesson.mazestep")).marks);
  expect(copy?.copies?.choice).toMatchObject({ variant: "alias", isComparing: true });
  for (const draft of [lesson, copy]) {
    const texts = Object.values(draft?.edits ?? {}).map((sections) => textOf(sections, "alias"));
    expect(texts.join()).toContain("// 课堂笔记");
  }
});

test.each(["program", "pair", "teacher", "students", "hand-in"])(
  "2-%s.mazestep is read with nothing lost",
  (kind) => {
    const name = `2-${kind}.mazestep`;
    expect(writtenAgain(name)).toEqual(JSON.parse(fixture(name)));
  },
);

test("a link of format 2 opens", () => {
  expect(readFile(fixture("2-program.mazestep"))).toMatchObject(
    readLink(fixture("2-program.link")),
  );
});

test("drafts of format 2 are read with nothing lost", () => {
  for (const [name, text] of Object.entries<string>(JSON.parse(fixture("2-drafts.json")))) {
    const key = name.slice(DRAFT_PREFIX.length);
    const written = writeDraft(CATALOGUE, key, readDraft(CATALOGUE, key, text) ?? {});
    expect(JSON.parse(written ?? "")).toEqual(JSON.parse(text));
  }
});

test.each([
  ["another picture's binding", { kind: "board", data: { of: ["col"] } }],
  ["the choice of no picture", null],
  ["no choice", undefined],
])("%s comes back from a file and from a draft", (_, binding) => {
  const settings = { binding, seed: 7 } as Snapshot["settings"];
  const read = { ...(readFile(fixture("2-program.mazestep")) as Snapshot), settings };
  expect(readFile(writeFile(read))).toEqual(read);
  const draft = writeDraft(CATALOGUE, "program-1", { settings }) ?? "";
  expect(readDraft(CATALOGUE, "program-1", draft)).toEqual({ settings });
});

test("a maze's binding of the wrong form is named by its path", () => {
  const json = JSON.parse(fixture("2-program.mazestep"));
  json.settings.binding.data.wall = "#";
  expect(readFile(JSON.stringify(json))).toEqual({
    refusal: "field",
    field: "settings.binding.data.wall",
  });
});

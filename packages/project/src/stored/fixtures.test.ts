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

test.each(["1-lesson.mazestep", "1-program.mazestep"])("%s is read with nothing lost", (name) => {
  const read = readFile(fixture(name)) as Snapshot;
  expect(JSON.parse(writeFile(read))).toMatchObject(JSON.parse(fixture(name)));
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

test("a binding has its kind in memory, and is stored without it", () => {
  const stored = JSON.parse(fixture("1-lesson.mazestep")).lesson.binding;
  const read = readFile(fixture("1-lesson.mazestep")) as Snapshot;
  expect(read.lesson?.binding).toEqual({ kind: "maze", data: stored });

  for (const [binding, bare] of [
    [read.lesson?.binding, stored],
    [null, null],
    [undefined, undefined],
  ]) {
    const settings = { binding, seed: 7 };
    const file = writeFile({ ...read, settings });
    const draft = writeDraft(CATALOGUE, "program-1", { settings }) ?? "";
    for (const text of [file, draft])
      expect(JSON.parse(text).settings).toEqual({ binding: bare, seed: 7 });
    expect(readFile(file)).toEqual({ ...read, settings });
    expect(readDraft(CATALOGUE, "program-1", draft)).toEqual({ settings });
  }
});

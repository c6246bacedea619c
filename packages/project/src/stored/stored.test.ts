import { deflateSync } from "node:zlib";
import { generateMaze, type Maze } from "@mazestep/core";
import {
  CATALOGUE,
  defaultInput,
  lessonProject,
  LESSONS,
  mazeHeader,
  textOf,
} from "@mazestep/lessons";
import { OPENING } from "@mazestep/debugger/plain";
import { describe, expect, test } from "vitest";
import { readDraft, writeDraft } from "./draft";
import { MAX_BYTES, readFile, writeFile } from "./file";
import { readLink, writeLink } from "./link";
import type { Snapshot } from "./schema";
import { unpack } from "./unpack";

const LOOP = defaultInput(LESSONS[0]) as Maze;
const [LESSON] = LESSONS;

function snapshotOf(lesson = LESSON, maze = LOOP, name = "loop") {
  const variant = lesson.variants[0].id;
  return {
    format: "mazestep",
    version: 2,
    program: { name: "迷宫", files: lessonProject(lesson, variant, maze).files },
    settings: { input: "1 2\n", seed: 7 },
    marks: { breakpoints: [], guarded: [], watches: ["path.size"], bookmarks: [] },
    view: { position: OPENING, unit: "try", tabs: {} },
    lesson: {
      choice: {
        lesson: lesson.id,
        variant,
        maze: name,
        plot: null,
        isComparing: false,
        sides: null,
      },
      binding: CATALOGUE.bindingOf(lesson),
      maze,
      sources: { [lesson.id]: CATALOGUE.sourcesOf(lesson, {}) },
    },
  } satisfies Snapshot;
}

const linkOf = (bytes: string | Uint8Array) => `2.${deflateSync(bytes).toString("base64url")}`;

test.each(LESSONS)("$id comes back the same from a link and from a file", (lesson) => {
  const snapshot = snapshotOf(lesson);
  expect(readLink(writeLink(snapshot))).toEqual(snapshot);
  expect(readFile(writeFile(snapshot))).toEqual(snapshot);
});

describe("a link", () => {
  test("that is cut off anywhere, or altered, is refused", () => {
    const link = writeLink(snapshotOf());
    for (let end = link.length - 1; end >= 0; end -= end > link.length - 12 ? 1 : 97)
      expect(readLink(link.slice(0, end))).toEqual({ refusal: "damaged" });
    const altered = link.slice(0, 900) + (link[900] === "A" ? "B" : "A") + link.slice(901);
    expect(readLink(altered)).toEqual({ refusal: "damaged" });
  });

  test("opens after mail has wrapped it and a sentence has ended on it", () => {
    const link = writeLink(snapshotOf());
    expect(readLink(`${link.replace(/.{72}/g, "$&\r\n ")})。`)).toEqual(snapshotOf());
  });

  test("that unpacks past the limit is refused before its end is reached", () => {
    const withoutEnd = linkOf(new Uint8Array(2 * MAX_BYTES)).slice(0, -1000);
    expect(readLink(withoutEnd)).toEqual({ refusal: "too-large" });
  });

  test("with a wrong value is damaged, and names no field", () => {
    const link = linkOf(writeFile(snapshotOf()).replace('"seed": 7', '"seed": -7'));
    expect(readLink(link)).toEqual({ refusal: "damaged" });
  });

  test("or a file from a newer release says so", () => {
    expect(readLink("3.whatever")).toEqual({ refusal: "newer" });
    expect(readFile('{"format": "mazestep", "version": 3}')).toEqual({ refusal: "newer" });
  });
});

test.each([
  ["a ragged row", { rows: ["..", "..."] }],
  ["an entry in a wall", { rows: ["#.", ".."] }],
  ["an exit outside", { exits: [[5, 5]] }],
  ["no exit", { exits: [] }],
  ["too many rows", { rows: Array(1025).fill("..") }],
])("a maze with %s is damaged", (_, change) => {
  const draftOf = (own: object) => JSON.stringify({ mazes: { own, headers: {} } });
  const sound = { rows: ["..", ".."], entry: [0, 0], exits: [[1, 1]] };
  expect(readDraft(CATALOGUE, "mazes", draftOf(sound))).not.toBeNull();
  expect(readDraft(CATALOGUE, "mazes", draftOf({ ...sound, ...change }))).toBeNull();
});

test("a draft keeps the largest maze, and an empty one is not stored", () => {
  const own = generateMaze({ rows: 1024, cols: 1024, seed: 1, loops: 0 });
  const mazes = { drawn: { own: { maze: own } }, headers: {} };
  const back = readDraft(CATALOGUE, "mazes", writeDraft(CATALOGUE, "mazes", { mazes }) ?? "");
  expect(Buffer.compare(back?.mazes?.drawn.own.maze.walls ?? Buffer.of(), own.walls)).toBe(0);
  expect(writeDraft(CATALOGUE, LESSON.id, { edits: {} })).toBeNull();
});

describe("a lesson from a link", () => {
  test("has no edits while it is still this release's", () => {
    expect(unpack(CATALOGUE, snapshotOf())).toMatchObject({
      copies: { choice: { maze: "loop" } },
      mazes: { drawn: {} },
    });
    expect(unpack(CATALOGUE, snapshotOf()).edits).toEqual({});
  });

  test("keeps its own text, names and maze.h where the release has changed them", () => {
    const old = {
      ...LESSON,
      files: { ...LESSON.files, "main.c": "int main(void) {}" },
      binding: { ...LESSON.binding, search: "OldName" },
    };
    const snapshot = snapshotOf(old);
    const files = [{ name: "maze.h", text: `// old\n${mazeHeader(LOOP)}` }];
    const { edits, settings, mazes } = unpack(CATALOGUE, {
      ...snapshot,
      program: { name: "", files },
    });
    expect(textOf(edits?.["main.c"] ?? [], "copy")).toBe("int main(void) {}");
    expect(settings?.binding?.data).toMatchObject({ search: "OldName" });
    expect(mazes?.headers).toEqual({ loop: files[0].text });
  });

  test("keeps its stops on the maze that it brings, and no others", () => {
    const walkThrough = ["own-1", "own", "jump"].map((maze) => ({ at: "end", text: "", maze }));
    const snapshot = { ...snapshotOf(LESSON, LOOP, "own-1"), walkThrough } as Snapshot;
    const mazes = unpack(CATALOGUE, snapshot).walkThroughs?.map(({ maze }) => maze);
    expect(mazes).toEqual(["own", expect.stringMatching(/^own-/), "jump"]);
  });

  test("keeps its maze where the built-in one has changed", () => {
    const { copies, mazes } = unpack(CATALOGUE, snapshotOf(LESSON, LOOP, "jump"));
    expect([copies?.choice.maze, mazes?.drawn]).toEqual(["own", { own: { maze: LOOP } }]);
  });

  test.each([
    ["is gone", { id: "gone" }],
    ["has other files", { files: { "other.c": "int main(void) {}" } }],
    ["has other variants", { variants: [{ ...LESSON.variants[0], id: "gone" }] }],
  ])("opens as a program where the lesson %s", (_, change) => {
    const snapshot = snapshotOf({ ...LESSON, ...change });
    expect(unpack(CATALOGUE, snapshot)).toMatchObject({
      programs: snapshot.program,
      settings: { binding: { kind: "maze", data: LESSON.binding }, seed: 7 },
    });
  });
});

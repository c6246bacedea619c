import { describe, expect, test } from "vitest";
import { checkMazes, EXERCISES, findLesson, findMaze, lessonProject, LESSONS } from "./index";
import type { Lesson } from "./lesson";
import { parseSections } from "./source/sections";
import { createWorkbench, edited, lessonNamed, opened } from "./testing/run";

type Change = [before: string | RegExp, after: string];

function editsOf({ files }: Lesson, changes: Change[]) {
  const sources = Object.values(files).join("\n");
  for (const [before] of changes) expect(sources).toMatch(before);
  const change = (text: string) => changes.reduce((each, pair) => each.replace(...pair), text);
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, parseSections(change(text))]),
  );
}

const renaming = (before: string, after: string): Change => [RegExp(`\\b${before}\\b`, "g"), after];

/** The first maze that the answer fails on, and the view of where it does. */
async function checkOn(mazes: ReturnType<typeof checkMazes>, id: string, changes: Change[]) {
  const lesson = lessonNamed(id);
  const { teacher } = createWorkbench();
  const { assignment, demands } = lesson.exercise ?? {};
  const edits = editsOf(lesson, changes);
  for (const { id: name, maze } of mazes) {
    const project = lessonProject(lesson, "answer", maze, edits);
    const trial = await teacher.check(project, assignment?.rules ?? {}, demands);
    if (!trial) throw new Error(`The check on ${name} was cancelled`);
    if (!trial.flaw) continue;
    const look = async () => {
      const { go } = await opened(project);
      return (await go({ kind: "return", position: trial.position })).runs[0];
    };
    return { name, flaw: trial.flaw, look };
  }
  return null;
}

const check = (id: string, ...changes: Change[]) => checkOn(checkMazes(), id, changes);

/** A right answer is run on every maze. One per exercise does that; these stand in for the others. */
const SAMPLE = checkMazes().filter(
  ({ id }, index) => index === 0 || ["shorter-later", "long-detour", "no-route"].includes(id),
);
const sample = (id: string, ...changes: Change[]) => checkOn(SAMPLE, id, changes);

const finding = (kind: string) => ({ kind: "finding", finding: { kind } });
const route = (kind: string) => ({ kind: "route", verdict: { kind } });

test("no exercise has the id of another, or of a lesson", () => {
  const ids = [...LESSONS, ...EXERCISES].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(findLesson("mend-alias")?.exercise?.of).toBe("shortest-route");
});

test("the mazes come smallest first, and each can be opened by its name", () => {
  const areas = checkMazes().map(({ maze }) => maze.rows * maze.cols);
  expect(areas.length).toBeGreaterThan(30);
  expect(areas).toEqual([...areas].sort((a, b) => a - b));
  for (const { id, maze } of checkMazes()) expect(findMaze(id)?.maze).toBe(maze);
});

describe("mend-alias", () => {
  const saving = (code: string): Change => ["shortPath.items = path->items;", code];
  const BYTES = "size_t n = path->top * sizeof(Pos);";
  const COPY = "memcpy(shortPath.items, path->items, n);";
  const RIGHT = `${BYTES} shortPath.items = realloc(shortPath.items, n); ${COPY}`;
  const FREE: Change = ["free(path.items);", "free(path.items); free(shortPath.items);"];

  test("the starting code fails at the overwrite", async () => {
    const failure = await check("mend-alias");
    expect(failure?.flaw).toMatchObject(finding("shared-buffer"));
    expect((await failure?.look())?.scene?.verdict.kind).toBe("damaged");
  });

  test.each([
    `${BYTES} free(shortPath.items); shortPath.items = malloc(n); ${COPY}`,
    "shortPath.top = 0; for (int i = 0; i < path->top; i++) StackPush(&shortPath, path->items[i]);",
  ])("passes: %s", async (code) => {
    expect(await sample("mend-alias", saving(code), FREE)).toBeNull();
  });

  test("an answer that allocates nothing need free nothing", async () => {
    const code = `static Pos kept[ROWS * COLS]; ${BYTES} shortPath.items = kept; ${COPY}`;
    expect(await sample("mend-alias", saving(code))).toBeNull();
  });

  test("fails without the final free", async () => {
    const failure = await check("mend-alias", saving(RIGHT));
    expect(failure?.flaw).toMatchObject({ kind: "unfreed", pointer: "shortPath.items" });
  });

  test("passes on every maze, also under other names", async () => {
    const names = { shortPath: "best", path: "trail", top: "size", GetShortPath: "solve" };
    const renames = Object.entries(names).map((pair) => renaming(...pair));
    expect(await check("mend-alias", saving(RIGHT), FREE, ...renames)).toBeNull();
  });

  test("a save that returns at once fails there, and is not said to copy", async () => {
    const failure = await check("mend-alias", saving(`if (shortPath.top) return; ${RIGHT}`), FREE);
    expect(failure?.flaw).toMatchObject(route("longer"));
    expect((await failure?.look())?.story).toMatchObject({ kind: "saved", reason: "unchanged" });
  });

  test.each([
    ["shortPath = *path;", finding("shared-buffer")],
    [`${BYTES} shortPath.items = malloc(n); ${COPY}`, finding("leak")],
    [`${BYTES} ${COPY}`, finding("null-dereference")],
    [`size_t n = path->top; shortPath.items = malloc(n); ${COPY}`, finding("out-of-bounds")],
    [`Pos kept[999]; ${BYTES} shortPath.items = kept; ${COPY}`, finding("use-after-return")],
    [`static Pos kept[16]; ${BYTES} shortPath.items = kept; ${COPY}`, finding("out-of-bounds")],
    ["return;", route("missed")],
    ["while (1);", finding("endless-loop")],
    ["oops", { kind: "compile-error" }],
  ])("fails: %s", async (code, flaw) => {
    const changes = code.includes("kept") || code.includes("*path") ? [] : [FREE];
    expect((await check("mend-alias", saving(code), ...changes))?.flaw).toMatchObject(flaw);
  });

  test("fails if the search is not run at all", async () => {
    const failure = await check("mend-alias", ["GetShortPath(entry, &path);", ""]);
    expect(failure?.flaw).toEqual({ kind: "no-search" });
  });
});

test.each([
  ["test-bounds", finding("out-of-bounds")],
  ["skip-ties", { kind: "tie" }],
])("%s is judged alike under other names", async (id, flaw) => {
  const renames = [renaming("CanEnter", "ok"), renaming("cur", "at"), renaming("items", "cells")];
  const [usual, renamed] = [await check(id), await check(id, ...renames)];
  expect(renamed).toMatchObject({ name: usual?.name, flaw });
});

describe("test-bounds", () => {
  const READ = "int there = maze[next.row][next.col];";
  const guarded = (guard: string): Change => [READ, `if (${guard}) return 0; ${READ}`];

  test("the starting code fails at the read", async () => {
    const failure = await check("test-bounds");
    expect(failure?.flaw).toMatchObject(finding("out-of-bounds"));
    const view = await failure?.look();
    expect(view?.at.line).toBe(view?.findings[0].at.line);
  });

  test.each([
    guarded("next.row < 0 || next.row >= ROWS || next.col < 0 || next.col >= COLS"),
    [READ, "int there = Inside(next) ? maze[next.row][next.col] : WALL;"] as Change,
  ])("passes: %s → %s", async (...change) => {
    expect(await sample("test-bounds", change)).toBeNull();
  });

  test("passes on every maze with the test first", async () => {
    expect(await check("test-bounds", guarded("!Inside(next)"))).toBeNull();
  });

  const reading = (array: string, index: number) => ({
    kind: "finding",
    finding: { kind: "out-of-bounds", access: "read", array, index },
  });

  // The first maze has 4 rows and 4 columns.
  test.each([
    ["next.row >= ROWS || next.col < 0 || next.col >= COLS", reading("maze", -1)],
    ["next.row < 0 || next.col < 0 || next.col >= COLS", reading("maze", 4)],
    ["next.row < 0 || next.row >= ROWS || next.col >= COLS", reading("maze[next.row]", -1)],
    [
      "next.row < 0 || next.row >= ROWS || next.col < 0 || next.col > COLS",
      reading("maze[next.row]", 4),
    ],
    ["next.row < 0 || next.row >= ROWS || next.col < 0 || next.col >= ROWS", route("missed")],
    ["next.row <= 0 || next.row >= ROWS || next.col < 0 || next.col >= COLS", route("missed")],
    ["!Inside(cur)", reading("maze", -1)],
  ])("fails: %s", async (guard, flaw) => {
    expect((await check("test-bounds", guarded(guard)))?.flaw).toMatchObject(flaw);
  });
});

describe("skip-ties", () => {
  const comparing = (code: string): [string, string] => ["here < there", code];

  test("the starting code fails at a tie", async () => {
    const failure = await check("skip-ties");
    const story = (await failure?.look())?.story;
    if (story?.kind !== "gain") throw new Error("It should open at a push");
    expect(story.previousMark).toBe(story.mark);
    expect(failure?.flaw).toEqual({ kind: "tie", cell: story.cell });
  });

  test.each(["there - here >= 2", "here < there && there != here + 1"])(
    "passes: %s",
    async (code) => expect(await sample("skip-ties", comparing(code))).toBeNull(),
  );

  test("passes on every maze with a stricter comparison", async () => {
    expect(await check("skip-ties", comparing("here + 1 < there"))).toBeNull();
  });

  test("fails if it no longer frees the saved route", async () => {
    const unfreed: Change = [/free\(shortPath.items\);(?=\s*return)/, ""];
    const failure = await check("skip-ties", comparing("here + 1 < there"), unfreed);
    expect(failure?.flaw.kind).toBe("unfreed");
  });

  test("the room then takes hundreds of calls, and not thousands", async () => {
    const start = lessonProject(lessonNamed("skip-ties"), "answer", findMaze("room")?.maze ?? "");
    const { teacher } = createWorkbench();
    expect(await teacher.check(start, {})).toMatchObject({ calls: 7020 });
    const mended = await teacher.check(edited(start, ...comparing("here + 1 < there")), {});
    expect(mended).toMatchObject({ calls: expect.toSatisfy((calls) => calls < 1000) });
  });

  test.each(["0", "here + 3 < there"])(
    "fails at the refusal of a shorter way: %s",
    async (code) => {
      const failure = await check("skip-ties", comparing(code));
      expect(failure?.flaw).toMatchObject(route("longer"));
      expect((await failure?.look())?.story).toMatchObject({ kind: "tested", isAccepted: false });
    },
  );

  test.each([
    ["here <= there", { kind: "tie", cell: [2, 3] }],
    ["here + 1 <= there", { kind: "tie", cell: [2, 3] }],
    ["there > 1 && here != there", { kind: "endless" }],
  ])("fails: %s", async (code, flaw) => {
    expect((await check("skip-ties", comparing(code)))?.flaw).toEqual(flaw);
  });
});

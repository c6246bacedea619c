import { describe, expect, test } from "vitest";
import type { Strip } from "../index";
import { studied, studiedText } from "./testing/showing";

const textsOf = ({ slots }: Pick<Strip, "slots">) => slots.map(({ text }) => text).join(" ");
const marksOf = ({ marks }: Strip) =>
  Object.fromEntries(marks.map(({ label, index }) => [label, index]));
const distinct = (texts: string[]) => [...new Set(texts)];

describe("the array", () => {
  test("marks the indexes of a search, and brackets each call in progress", () => {
    const strips = studied("course/binary-search.c")
      .scenes("array")
      .map(({ strips }) => strips[0]);
    const [found] = strips.filter(({ slots }) => slots[3]?.isRead);
    expect(marksOf(found)).toEqual({ low: 3, mid: 3, high: 4 });
    expect(found.brackets.map(({ label, from, to }) => [label, from, to])).toEqual([
      ["search(3, 4, 21)", 3, 5],
      ["search(0, 4, 21)", 0, 5],
      ["search(0, 10, 21)", 0, 11],
    ]);
    expect(textsOf({ slots: found.slots.filter(({ look }) => look === "active") })).toBe("21 37");
  });

  test.each([
    ["array-maximum-of-halves.c", ["0-9", "0-4", "0-2"]],
    ["array-merge-sort-by-pointers.c", ["0-7", "0-3", "0-1"]],
    ["array-quicksort-from-one.c", ["1-9", "1-4", "1-2"]],
    ["array-quicksort-by-iterators.cpp", ["0-7", "0-3", "0-2"]],
  ])("has the ranges of %s", (path, expected) => {
    const innermost = studied(path)
      .scenes("array")
      .flatMap(({ strips }) => strips[0].brackets.slice(0, 1));
    expect(distinct(innermost.map(({ from, to }) => `${from}-${to}`)).slice(0, 3)).toEqual(
      expected,
    );
  });

  test("shows the part in use, a copy's way from one strip to the other, and a layout that stays", () => {
    const scenes = studied("course/merge-sort.c").scenes("array");
    const written = scenes.flatMap(({ strips }) =>
      strips[1].slots.filter(({ look }) => look === "now"),
    );
    expect(written.slice(0, 2)).toMatchObject([
      { index: 0, text: "27", from: [0, 1] },
      { index: 1, text: "38", from: [0, 0] },
    ]);
    expect(textsOf(scenes[scenes.length - 1].strips[0])).toBe("3 9 10 15 27 38 43 82");
    expect(
      distinct(scenes.map(({ strips }) => JSON.stringify(strips.map(({ room }) => room)))),
    ).toHaveLength(1);
  });

  test("says that a write undoes only where it puts back what its call found", () => {
    const marks = studied("array-permutations-with-marks.c")
      .scenes("array")
      .map(({ strips }) => strips[1]);
    const written = marks.flatMap(({ slots }) => slots.filter(({ look }) => look === "now"));
    expect(distinct(written.map(({ text, isUndone }) => `${text} ${isUndone}`))).toEqual([
      "1 false",
      "0 true",
    ]);
    const sorted = studied("course/quicksort.c")
      .scenes("array")
      .flatMap(({ strips }) => strips[0].slots);
    expect(sorted.filter(({ isUndone }) => isUndone)).toEqual([]);
  });

  test("follows the work through a million elements, and reads only its window", () => {
    const { sceneAt, recording } = studiedText(`int a[1000000];
int main(void) { for (int i = 1000; i < 1000000; i += 1000) a[i] = a[i - 1000] + 1; }`);
    const { strips, scroll } = sceneAt("array", recording.length - 3);
    expect(scroll).toMatchObject({ cols: 1_000_000, shown: { cols: 12 } });
    expect(strips[0].slots.filter(({ look }) => look === "now")).toMatchObject([
      { index: 999_000, text: "999" },
    ]);
  });

  test("puts a map's keys in place of indexes", () => {
    const { sceneAt, recording } = studiedText(
      `#include <map>\nstd::map<int, int> m;\nint main() { m[7] = 70; m[3] = 30; return 0; }`,
      "main.cpp",
    );
    const { slots } = sceneAt("array", recording.length, [{ kind: "array", of: "m" }]).strips[0];
    expect(slots.map(({ key, text }) => `${key}: ${text}`)).toEqual(["3: 30", "7: 70"]);
  });
});

describe("two names for one block", () => {
  /** What the last save meant to keep, and what the program finds there. */
  test.each([
    ["course/knapsack-best-aliases-take.c", "best", "1 1 0 0 1", "0 0 0 0 0"],
    ["course/salesman-best-aliases-tour.c", "bestTour", "0 2 4 1 3", "0 4 3 2 1"],
    ["array-best-passed-by-address.c", "b", "1 1 0", "1 1 1"],
    ["array-best-points-to-a-vector.cpp", "best", "3 5 2", "  "],
    ["array-best-shares-a-struct.c", "best.items", "3 5 2", "7 7 7"],
  ])("%s ends with both arrows, and the saved values struck out", (path, keeper, saved, left) => {
    const { sceneAt, recording } = studied(path);
    const { names, strips } = sceneAt("array", recording.length);
    const [{ slots }] = strips;
    expect(names.map(({ target }) => target)).toEqual([0, 0]);
    expect(names.find(({ tone }) => tone === "wrong")?.name).toBe(keeper);
    const count = saved.split(" ").length;
    const kept = slots.slice(0, count);
    expect(kept.map(({ was, text }) => was ?? text).join(" ")).toBe(saved);
    expect(textsOf({ slots: kept })).toBe(left);
    expect(slots.slice(count).filter(({ look }) => look === "wrong")).toEqual([]);
  });

  test("a second name that keeps nothing is an arrow, and no damage", () => {
    const scenes = studied("array-second-name.c").scenes("array");
    expect(scenes[scenes.length - 1].names).toMatchObject([
      { name: "a", target: 0, tone: "active" },
      { name: "b", target: 0, tone: "active" },
    ]);
    expect(
      scenes.flatMap(({ strips }) => strips[0].slots).filter(({ look }) => look === "wrong"),
    ).toEqual([]);
  });
});

describe("the board", () => {
  test("has only the pieces of the calls in progress, and refuses only squares under attack", () => {
    const scenes = studied("course/queens.c")
      .scenes("board", 800)
      .filter(({ row }) => row);
    const refused = scenes.filter(({ isRefused }) => isRefused);
    expect(refused.length).toBeGreaterThan(20);
    for (const { pieces, row, col } of refused) {
      const [r, c] = [row?.index ?? NaN, col?.index ?? NaN];
      expect(pieces.some((each) => [0, r - each.row].includes(Math.abs(c - each.col)))).toBe(true);
    }
    for (const { pieces, row } of scenes) {
      expect(pieces.map((each) => each.row)).toEqual([...pieces.keys()]);
      expect([0, 1]).toContain(pieces.length - (row?.index ?? NaN));
    }
  });

  test.each([
    ["board-from-one.c", 1],
    ["board-in-a-class.cpp", 0],
  ])("of %s has five rows, from %i", (path, first) => {
    expect(studied(path).sceneAt("board", 1)).toMatchObject({ first, size: 5 });
  });

  test("has every column that is tried, though a wrong search puts no piece in the last", () => {
    expect(studied("course/queens-diagonal-never-undone.c").sceneAt("board", 1).size).toBe(6);
  });
});

describe("the stacks", () => {
  test.each(["stacks-pegs-in-structs.c", "stacks-standard-pegs.cpp", "stacks-array-of-pegs.c"])(
    "of %s show each disc's move, and end on the third peg",
    (path) => {
      const scenes = studied(path).scenes("stacks");
      const moves = scenes.flatMap(({ piles }) =>
        piles.flatMap(({ slots }, to) =>
          slots.flatMap(({ text, from }) => (from ? `${text}:${from[0]}${to}` : [])),
        ),
      );
      expect(moves).toEqual(["1:02", "2:01", "1:21", "3:02", "1:10", "2:12", "1:02"]);
      const fullest = scenes.findLast(({ piles }) => piles[2].count === 3);
      expect(fullest?.piles.map(textsOf)).toEqual(["", "", "3 2 1"]);
    },
  );

  test("are counted by a pointer too", () => {
    const piles = studied("stacks-base-and-top.c")
      .scenes("stacks")
      .map(({ piles }) => textsOf(piles[0]).trim());
    expect(distinct(piles)).toEqual(["", "4", "4 0", "4 0 5", "4 0 5 2"]);
  });

  test("lay a queue in a row, where only what joins it is new", () => {
    const strips = studied("stacks-queue.cpp")
      .scenes("stacks")
      .flatMap(({ strips }) => strips?.strips ?? []);
    const joined = strips.flatMap(({ slots }) => slots.filter(({ look }) => look === "now"));
    expect(textsOf({ slots: joined.slice(0, 11) })).toBe("1 2 3 4 5 6 7 1 2 4 5");
  });
});

describe("what the run leaves, and what it is handed", () => {
  test("a board is empty after a search for all solutions, and whole after one that stops", () => {
    const { sceneAt, recording, text } = studied("course/queens.c");
    expect(sceneAt("board", recording.length).pieces).toEqual([]);
    const stopping = studiedText(text.replace("place(row + 1);", "$& if (solutions) return;"));
    const { pieces } = stopping.sceneAt("board", stopping.recording.length);
    expect(pieces.map(({ col }) => col)).toEqual([1, 3, 5, 0, 2, 4]);
  });

  test("nothing is being read once the program has ended", () => {
    const { gallery, recording } = studied("course/knapsack-best-aliases-take.c");
    const window = { row: 0, col: 0, rows: 12, cols: 12, isFollowing: true };
    const readAt = (step: number) => {
      const scene = gallery.open("array", [])?.sceneAt({ step, since: step - 8, window });
      return scene?.kind === "array" && scene.strips[0].slots.some(({ isRead }) => isRead);
    };
    expect([readAt(recording.length - 1), readAt(recording.length)]).toEqual([true, false]);
  });

  test("a literal stays whole while a pointer walks along it", () => {
    const strips = studied("array-literal-by-pointer.c")
      .scenes("array")
      .flatMap(({ strips }) => (strips[0].state === "present" ? strips[0] : []));
    expect(distinct(strips.map(textsOf))).toEqual(["s t r e s s e d \\0"]);
    expect(strips.map((strip) => marksOf(strip).rest)).toContain(7);
  });

  test("a peg's height in element 0 is no disc", () => {
    const { sceneAt, recording } = studied("stacks-height-in-element-zero.c");
    const { piles } = sceneAt("stacks", recording.length);
    expect(piles.map(textsOf)).toEqual(["", "", "3 2 1"]);
    expect(piles[2].counter).toBe("peg[2][0] = 3");
  });
});

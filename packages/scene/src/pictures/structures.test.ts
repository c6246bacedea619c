import { finish, summarise } from "@mazestep/recorder";
import { describe, expect, test } from "vitest";
import type { GraphScene, LinkedScene, TableScene } from "../index";
import { propose } from "../maze/proposal/propose";
import { PROGRAMS, showing, studied } from "./testing/showing";

test.each(PROGRAMS)("%s leads with its picture, and is no false one", (name) => {
  const { kinds, recording } = studied(name);
  const [kind] = name.split("-");
  if (kind !== "none") expect(kinds[0]).toBe(kind);
  for (const other of ["tree", "graph"]) if (other !== kind) expect(kinds).not.toContain(other);
  if (kind === "table") expect(finish(propose(recording))?.isMaze).not.toBe(true);
});

describe("a table", () => {
  const rowsOf = ({ sheets: [{ cells }] }: TableScene) =>
    [...new Set(cells.map(({ row }) => row))].map((row) =>
      cells.flatMap((each) => (each.row === row ? each.text : [])).join(" "),
    );

  test("is cut to the part in use", () => {
    const scene = showing("table", "knapsack.c").last();
    expect(scene.sheets[0]).toMatchObject({ size: [100, 100], shown: { rows: 5, cols: 9 } });
    expect(rowsOf(scene).at(-1)).toBe("0 0 3 4 5 7 8 9 10");
  });

  test("may be flat, and shows where a value came from", () => {
    const { at, stepsOf } = showing("table", "flat-paths.c");
    const [sheet] = at(stepsOf("ways[AT(r, c)] =")[15]).sheets;
    expect(sheet).toMatchObject({
      aliases: ["ways"],
      marks: [
        { name: "r", axis: "row", at: 2 },
        { name: "c", axis: "col", at: 3 },
      ],
      written: { at: [2, 3] },
    });
    expect(sheet.written?.from.map(String).sort()).toEqual(["1,3", "2,2"]);
  });

  test("that is freed is drawn as it ended", () => {
    const scene = showing("table", "pascal-pointers.c").last();
    expect(scene.sheets[0].isPast).toBe(true);
    expect(rowsOf(scene).slice(3, 5)).toEqual(["1 3 3 1", "1 4 6 4 1"]);
  });

  test("tells an undo from a choice, and one character from its neighbours", () => {
    const { at, stepsOf } = showing("table", "course/queens-board.c");
    const [undo, choice] = ["[col] = '.'", "[col] = 'Q'"].map((code) => at(stepsOf(code)[6]));
    expect(undo.sheets[0].written).toMatchObject({ was: "Q", isUndone: true });
    expect(choice.sheets[0].written).toMatchObject({ was: ".", isUndone: false });
    expect(choice.sheets[0].cells.filter(({ look }) => look === "now")).toHaveLength(1);
  });

  test("says which names and rows a write changed together", () => {
    const { at, stepsOf } = showing("table", "alias.c");
    const sheets = stepsOf("a[i][j] =").map((step) => at(step).sheets[0]);
    expect(sheets.filter(({ written }) => written).at(-1)).toMatchObject({
      changedTogether: ["a", "old"],
      written: { at: [2, 3], from: [[2, 2]], rows: [0, 1, 2] },
    });
  });
});

/** Each link that leads on to a node, as `1>2`. */
function linksOf({ nodes, links }: LinkedScene) {
  const textOf = (key: string | null) => nodes.find((each) => each.key === key)?.text;
  return links
    .flatMap(({ from, to, order }) => (to && order ? `${textOf(from)}>${textOf(to)}` : []))
    .sort();
}

describe("a list", () => {
  test("keeps its nodes in place while it is reversed", () => {
    const { at, stepsOf } = showing("list", "course/linked-list-reversal.c");
    const steps = stepsOf("head->next = prev");
    for (let step = steps[0]; step <= steps[4]; step++) {
      const order = [...at(step).nodes].sort((a, b) => a.col - b.col);
      expect(order.map(({ text, row }) => text + row).join()).toBe("100,200,300,400,500");
    }
    const { nodes, links } = at(steps[1]);
    const keyOf = (text: string) => nodes.find((each) => each.text === text)?.key;
    expect(links.filter(({ state }) => state === "written")).toMatchObject([
      { from: keyOf("20"), to: keyOf("10"), was: keyOf("30") },
    ]);
    const marks = nodes.flatMap(({ text, marks }) => marks.map(({ label }) => `${label} ${text}`));
    expect(marks.sort()).toEqual(["head 20", "main::head 10", "next 30", "prev 10"]);
  });

  test("that has lost its tail shows it", () => {
    const scene = showing("list", "lost-tail.c").last();
    expect(linksOf(scene)).toEqual(["1>2", "2>9", "3>4"]);
    expect(scene.nodes.flatMap(({ text, fate }) => (fate === "lost" ? text : [])).sort()).toEqual([
      "3",
      "4",
    ]);
  });

  test.each([
    ["doubly.cpp", ["1>4", "4>9", "9>16"]],
    ["shared.cpp", ["2>1", "3>2", "4>3"]],
  ])("%s leads on by the right one of its two links", (file, links) => {
    const scene = showing("list", file).last();
    expect([scene.hasBackLinks, linksOf(scene)]).toEqual([true, links]);
  });

  test("that is long shows only the nodes near its pointers", () => {
    const { at, recording } = showing("list", "long.c");
    const { nodes, links } = at(recording.length - 600, { rows: 3, cols: 4 });
    expect(nodes.length).toBeLessThanOrEqual(12);
    expect(nodes.flatMap(({ marks }) => marks.map(({ label }) => label)).sort()).toEqual([
      "head",
      "p",
    ]);
    expect(links.filter(({ end }) => end === "more")).toHaveLength(2);
  });

  test("leads from each part to its memory", () => {
    const { last, figure, recording } = showing("list", "lost-tail.c");
    const { nodes, links } = last();
    const texts = [...nodes, ...links].map(({ part }) => {
      const place = figure.placeOf(recording.length, part);
      return place && recording.read(place.step, (reader) => summarise(reader, place.datum));
    });
    expect(texts.slice(0, 5)).toEqual(nodes.map(({ text }) => text));
    expect(texts.slice(5).map((text) => text === "NULL")).toEqual(links.map(({ to }) => !to));
  });
});

describe("a tree", () => {
  test("moves no node when another joins it, and parent links are no branches", () => {
    const { at, last, recording } = showing("tree", "parents.cpp");
    const end = last();
    expect(linksOf(end)).toEqual(["15>18", "15>6", "18>17", "18>20", "6>3", "6>7", "7>13"]);
    for (let step = 1; step <= recording.length; step += 3)
      for (const { key, row, col } of at(step).nodes.filter(({ row }) => row > 0))
        expect(end.nodes.find((each) => each.key === key)).toMatchObject({ row, col });
  });

  test("shows the calls in progress as a path", () => {
    const { at, stepsOf } = showing("tree", "degenerate.c");
    const { nodes, links } = at(stepsOf("void add")[9]);
    expect(nodes.map(({ look }) => look)).toEqual(["active", "active", "active"]);
    expect(links.filter(({ state }) => state === "active")).toHaveLength(2);
  });

  test("draws a link that is out of place during a rotation, and loses no node", () => {
    const { at, recording, stepsOf } = showing("tree", "avl.c");
    const steps = stepsOf("y->l = x;");
    const scenes = steps.map((step) => at(step));
    expect(
      scenes.some(({ links, branches }) =>
        links.some(({ key, to }) => to && !branches.includes(key)),
      ),
    ).toBe(true);
    for (const [i, { nodes }] of scenes.entries())
      expect(nodes).toHaveLength(recording.read(steps[i], (reader) => reader.heapBlocks().length));
  });

  test("may end in a sentinel, or be kept by letter", () => {
    const sentinel = showing("tree", "sentinel.c").last();
    expect([sentinel.nil, sentinel.nodes.length]).toEqual(["nil", 6]);
    const tags = showing("tree", "trie.c")
      .last()
      .links.map(({ tag }) => tag);
    expect(tags.sort().join("")).toBe("acdgort");
  });
});

describe("a graph", () => {
  const edgesOf = ({ edges }: GraphScene, state?: string) =>
    edges
      .filter((each) => !state || each.state === state)
      .map(
        ({ from, to, isBoth, weight }) =>
          `${from}${isBoth ? "-" : ">"}${to}${weight ? `:${weight}` : ""}`,
      )
      .sort()
      .join(" ");

  test.each([
    ["dijkstra.c", "0>1:10 0>3:5 1>2:1 1>3:2 2>4:4 3>1:3 3>2:9 3>4:2 4>0:7"],
    ["bfs-vectors.cpp", "1-2 1-3 2-4 3-4 3-6 4-5 5-6"],
    ["pairs.cpp", "1-2:7 1-3:9 1-6:14 2-3:10 2-4:15 3-4:11 3-6:2 4-5:6 5-6:9"],
    ["linked.c", "0>1 0>2 1>2 2>3 3>0 3>4"],
    ["degrees.c", "2>3 3>1 4>0 4>1 5>0 5>2"],
    ["star.c", "1-2:2 1-3:3 2-4:4 2-5:5 3-6:6"],
    ["star-arrays.cpp", "1>2 1>3 2>4 3>4 3>5 4>5"],
  ])("%s has the program's edges, also at its end", (file, edges) => {
    expect(edgesOf(showing("graph", file).last())).toBe(edges);
  });

  test("shows the way that the calls took, and what is noted of each vertex", () => {
    const { at, stepsOf } = showing("graph", "linked.c");
    const scene = at(stepsOf("g->visited[v] = 1")[2]);
    expect(edgesOf(scene, "active")).toBe("0>2 2>3");
    expect(scene.vertices[3]).toMatchObject({
      look: "now",
      marks: ["v"],
      notes: [{ text: "visited 1", isWritten: true }],
    });
  });

  test("a colouring goes along no edge, and a tour along those in its array", () => {
    const colouring = showing("graph", "colouring.c");
    expect(edgesOf(colouring.at(colouring.stepsOf("int paint")[3]), "active")).toBe("");
    const tour = showing("graph", "hamilton.c");
    expect(edgesOf(tour.at(tour.stepsOf("int go")[2]), "active")).toBe("0-1 1-2");
  });
});

test("nodes that link by index are drawn as those that link by pointer", () => {
  const tree = showing("tree", "children-by-index.cpp").last();
  expect(linksOf(tree)).toEqual(["30>20", "30>40", "50>30", "50>70", "70>80"]);
  expect(tree.nil).toBe("-1");
  const list = showing("list", "next-by-index.c").last();
  expect(linksOf(list)).toEqual(["20>10", "30>20", "40>30"]);
  expect(list.nodes.find(({ text }) => text === "40")?.note).toBe("[4]");
});

test("a vector that goes with its call is no stack", () => {
  const { kinds, leading } = studied("array-merge-sort-with-own-halves.cpp");
  expect([kinds, leading?.names]).toEqual([["array"], ["scores", "left", "right"]]);
});

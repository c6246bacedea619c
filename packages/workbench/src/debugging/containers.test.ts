import type { Spot, Subject, Value } from "@mazestep/debugger";
import { describe, expect, test } from "vitest";
import { debugging, present } from "./testing/debugging";

/** Stands just after the body. */
async function stoppedIn(body: string, above = "") {
  const text = `#include <bits/stdc++.h>\nusing namespace std;\nstruct Cell { int row, col; };\n${above}\nint main() {\n${body}\nsrand(0);\n}`;
  const session = await debugging(text, undefined, "main.cpp");
  await session.runTo("srand(0)");
  const watch = (text: string) => {
    const value = present(session.values([], [text])[`watches ${text}`]);
    return "text" in value
      ? value.text
      : value.kind === "invalid"
        ? value.reason
        : value.finding.problem;
  };
  return { ...session, watch };
}

describe("the tree of values", () => {
  test("shows a container as its elements, and nothing of the library's own", async () => {
    const { values } = await stoppedIn(`
      vector<vector<int>> grid = {{1, 2}, {3}};
      string name = "maze";
      stack<Cell> path;
      queue<int> line;
      for (int i = 0; i < 40; i++) path.push({i, 1}), line.push(i);
      for (int i = 0; i < 37; i++) line.pop();
      priority_queue<int> open;
      open.push(1), open.push(5);
      vector<bool> seen{true, false};
      pair<int, bool> both(1, true);
      cout << name << endl;`);
    const rows = values([["locals", "grid", 0], ["locals", "line"], ["locals", "name"], ["heap"]]);
    expect(rows).toMatchObject({
      "locals grid": { text: expect.stringMatching(/^\{\{\d, 2/), type: "vector<vector<int>>" },
      "locals grid 0": { type: "vector<int>" },
      "locals grid 0 1": { text: "2", type: "int" },
      "locals name 0": { text: "'m'", type: "char" },
      "locals seen": { text: "{true, false}" },
      "locals name": { text: '"maze"', type: "string" },
      "locals path": {
        text: "(40) {…, (34,1), (35,1), (36,1), (37,1), (38,1), (39,1)}",
        type: "stack<Cell>",
      },
      "locals line": { text: "{37, 38, 39}" },
      "locals line 2": { text: "39" },
      "locals open": { text: "{5, 1}" },
      "locals both": { text: "(1,true)" },
    });
    expect(Object.keys(rows).filter((key) => /__|^globals |^heap |line 3/.test(key))).toEqual([]);
  });

  test("shows a map by its keys, and sets, lists, arrays and tuples by their elements", async () => {
    const { values, watch } = await stoppedIn(`
      map<string, vector<int>> lines = {{"to", {1, 5}}, {"be", {2}}};
      multimap<int, char> grades = {{7, 'a'}, {7, 'b'}};
      unordered_set<int> seen = {1, 2};
      list<Cell> route = {{1, 2}, {3, 4}};
      queue<int, list<int>> line;
      line.push(4);
      array<int, 3> three = {7, 8, 9};
      bitset<2> bits(1);
      tuple<int, string, char> mixed(1, "a", 'b');
      auto to = lines.find("to"), missing = lines.find("or");
      auto last = --route.end();`);
    const rows = values([
      ["locals", "lines", '["to"]'],
      ["locals", "grades"],
      ["locals", "mixed"],
    ]);
    expect(rows).toMatchObject({
      "locals lines": { text: '{"be": {2}, "to": {1, 5}}', type: "map<string, vector<int>>" },
      'locals lines ["to"] 1': { text: "5" },
      "locals grades [7]": { text: "'a'" },
      "locals grades [7] (2)": { text: "'b'" },
      "locals seen": { text: "{2, 1}" },
      "locals route": { text: "{(1,2), (3,4)}" },
      "locals line": { text: "{4}" },
      "locals three": { text: "{7, 8, 9}" },
      "locals bits": { text: "{true, false}" },
      "locals mixed": { text: `{1, "a", 'b'}` },
      "locals mixed .third": { text: "'b'" },
      "locals to": { text: '→ lines["to"]' },
      "locals missing": { text: "→ end" },
      "locals last": { text: "→ route[1]" },
    });
    const watches = ["lines.size()", "to->second[1]", "three[2]", "three.back()", "last->col"];
    expect(watches.map(watch)).toEqual(["2", "5", "9", "9", "4"]);
  });

  test("shows a reference as what it refers to, and an iterator as a pointer", async () => {
    const { values } = await stoppedIn(
      `vector<Cell> route = {{1, 2}, {3, 4}};
       Cell &last = route.back();
       auto second = route.begin() + 1;
       int *column = &route[0].col;
       Holder holder{last};`,
      "struct Holder { Cell &cell; };",
    );
    expect(
      values([
        ["locals", "second"],
        ["locals", "holder", ".cell"],
      ]),
    ).toMatchObject({
      "locals last": { text: "(3,4)", type: "Cell &" },
      "locals second": { text: "→ route[1]" },
      "locals second ->col": { text: "4" },
      "locals column": { text: "→ route[0].col" },
      "locals holder .cell .row": { text: "3" },
    });
  });

  test("marks an iterator whose vector has grown", async () => {
    const { values } = await stoppedIn(
      "vector<int> v{1};\nauto first = v.begin();\nv.push_back(2);",
    );
    expect(values()["locals first"]).toMatchObject({ condition: "freed" });
  });

  test("marks a container whose element has just changed", async () => {
    const { values, go, inspector } = await stoppedIn(
      "vector<string> a{\"##\"}, b = a;\na[0][1] = '.';",
    );
    await go({ kind: "step", direction: -1 });
    await go({ kind: "step", direction: -1 });
    await go({ kind: "step", direction: 1 });
    expect(values()).toMatchObject({
      "locals a": { isChanged: true },
      "locals b": { isChanged: false },
    });
    expect(inspector.notes(1)?.effect?.text).toBe("a[0][1] = '.'");
  });

  test("comes to an end in a struct that refers to itself", async () => {
    const { values, diagram } = await stoppedIn(
      "Loop loop{loop, 0};",
      "struct Loop { Loop &self; int *p; };",
    );
    expect(values()["locals loop"]).toMatchObject({ text: expect.stringContaining("{…}") });
    expect(diagram().boxes).toHaveLength(1);
  });
});

test("a watch reads containers, iterators and references without calling", async () => {
  const { watch } = await stoppedIn(`
    vector<string> grid = {"#S", ".E"};
    stack<Cell> path, none, *pointer = &path;
    deque<int> line;
    for (int i = 0; i < 40; i++) path.push({i, 1}), line.push_front(i);
    priority_queue<int> open;
    open.push(5), open.push(1);
    vector<Cell> cells(2, Cell{7, 8});
    auto it = cells.begin();
    int n = 1, &alias = n;`);
  const expected = {
    "grid[alias][1]": "'E'",
    "grid.at(0).length() + 1": "3",
    "path.top().row": "39",
    "pointer->size()": "40",
    "!path.empty() == true": "1",
    "none.empty()": "true",
    "line[17] + line.front() + line.back()": "61",
    "open.top()": "5",
    "it->row + (*it).col": "15",
    "pointer != nullptr && pointer != NULL": "1",
    "grid[2]": "out-of-bounds",
    "line[40]": "out-of-bounds",
    "line[-1]": "out-of-bounds",
    "none.top()": "out-of-bounds",
    "path.pop()": "watch-effect",
  };
  expect(Object.fromEntries(Object.keys(expected).map((text) => [text, watch(text)]))).toEqual(
    expected,
  );
});

test("in a method, a watch and a condition see the members", async () => {
  const { runTo, seek, watch } = await stoppedIn(
    "Maze maze;\nfor (int i = 0; i < 3; i++) maze.visit(i);",
    "int cost = -1;\nclass Maze { vector<int> seen; int cost = 7, cell = -1;\npublic: void visit(int cell) {\nseen.push_back(cell);\n} };",
  );
  await seek(1);
  await runTo("seen.push_back", "seen.size() == 2");
  expect(["cell", "cost", "this->cell", "seen"].map(watch)).toEqual(["2", "7", "-1", "{0, 1, 2}"]);
});

describe("the memory diagram", () => {
  test("gives a container one row, and draws none of its blocks", async () => {
    const { diagram } = await stoppedIn('vector<int> v{1, 2};\nstring s = "ab";');
    const { boxes, arrows, hasHeap } = diagram();
    const rows = boxes.map(({ fields }) => fields.map(({ label, text }) => `${label} = ${text}`));
    expect({ rows, arrows, hasHeap }).toEqual({
      rows: [["v = {1, 2}", 's = "ab"']],
      arrows: [],
      hasHeap: false,
    });
  });

  test("draws an arrow from a reference to what it refers to, and none from a copy", async () => {
    const { diagram } = await stoppedIn("vector<int> v{1};\nvector<int> copy = v, &same = v;");
    const { boxes, arrows } = diagram();
    const labelAt = ({ row }: Spot) => boxes[0].fields.find((field) => field.row === row)?.label;
    expect(arrows.map(({ from, to }) => [labelAt(from), labelAt(to)])).toEqual([["same", "v"]]);
  });

  test("draws the user's own blocks, and takes a reference for no second owner", async () => {
    const { diagram } = await stoppedIn("auto *owner = new vector<int>(2);\nauto &alias = owner;");
    const blocks = diagram().boxes.filter(({ kind }) => kind === "block");
    expect(blocks).toMatchObject([{ title: "#1", state: null, fields: [{ text: "{0, 0}" }] }]);
  });
});

test("the call tree has the user's functions alone, also when the library calls them", async () => {
  const { inspector } = await stoppedIn(
    "vector<int> v{2, 1};\nsort(v.begin(), v.end(), before);",
    "bool before(int a, int b) { return a < b; }",
  );
  const { nodes, hasHelpers } = present(await inspector.callTree(false));
  expect(nodes.map(({ text, result }) => `${text} ${result}`)).toEqual([
    "main 0",
    "before(1, 2) true",
  ]);
  expect(hasHelpers).toBe(false);
});

test("an element's history links to the time before its vector grew", async () => {
  const { inspector, values } = await stoppedIn(
    "vector<int> v{1};\nv[0] = 2;\nv.push_back(9);\nv[0] = 3;",
  );
  async function valuesOf(subject: Subject | null) {
    const history = await inspector.history(present(subject), null);
    if (history === null || history === "missing") throw new Error("No history");
    return { ...history, written: history.entries.map(({ value }) => value) };
  }
  const { subject } = values([["locals", "v"]])["locals v 0"] as Value;
  const later = await valuesOf(subject);
  expect(later.written).toEqual(["2", "3"]);
  expect((await valuesOf(later.movedFrom)).written).toEqual(["1", "2"]);
});

test("a watch finds a map's entry by its key, and adds none", async () => {
  const text = `#include <bits/stdc++.h>
    using namespace std;
    int main() {
      map<int, long> memo = {{1, 10}, {2, 20}};
      unordered_map<string, vector<int>> lines = {{"ab", {4, 5}}, {"a", {6}}};
      pair<int, int> cell = {1, 2};
      map<pair<int, int>, int> steps = {{{1, 1}, 7}, {cell, 8}};
      string word = "a";
      return 0;
    }`;
  const { stopAt, values } = await debugging(text, undefined, "main.cpp");
  await stopAt("return 0", "memo[2] == 20");
  const watches = [
    "memo[1 + 1]",
    "memo.at(1) + 1",
    'lines["ab"][1]',
    "lines[word].size()",
    "steps[cell]",
    "memo[3]",
  ];
  const shown = values([], watches);
  expect(watches.map((each) => shown[`watches ${each}`])).toMatchObject([
    ...["20", "11", "5", "1", "8"].map((text) => ({ text })),
    { reason: "no-such-key" },
  ]);
});

test("a variant is shown as its value, and a virtual base is found from any part", async () => {
  const text = `#include <bits/stdc++.h>
    using namespace std;
    struct Person { int id = 7; };
    struct Student : virtual Person { int year = 2; int own() {
      return id; } };
    struct Employee : virtual Person { int wage = 3; };
    struct Assistant : Student, Employee { int room = 4; } all[2];
    variant<int, string> word = "ab", number = 5;
    Student &student = all[1];
    int main() { return student.own(); }`;
  const { stopAt, values } = await debugging(text, undefined, "main.cpp");
  await stopAt("return id");
  const watches = ["word", "number", "id", "student.id", "all[0].id", "student", "all[0]"];
  const shown = values([], watches);
  expect(watches.map((each) => shown[`watches ${each}`])).toMatchObject(
    ['"ab"', "5", "7", "7", "7", "(2,7)", "{2, 3, 4, 7}"].map((text) => ({ text })),
  );
});

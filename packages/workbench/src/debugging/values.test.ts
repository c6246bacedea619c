import type { Value } from "@mazestep/debugger";
import { expect, test } from "vitest";
import { debugging, present } from "./testing/debugging";

const withMain = (body: string, above = "") =>
  debugging(`#include <stdlib.h>\n${above}\nint main(void) {\n${body}\nreturn 0;\n}`);

test("a nested matrix initialiser is read as it is written", async () => {
  const { values } = await withMain("", "int m[2][3] = {{1, 2}, {4, 5, 6}};");
  expect(values([["globals", "m", 1]])).toMatchObject({
    "globals m": { type: "int[2][3]" },
    "globals m 0": { text: "{1, 2, 0}" },
    "globals m 1 2": { text: "6" },
  });
});

test("a grid sized by a const int, or by a variable, opens into its rows", async () => {
  const { values, runTo } = await withMain(
    "const int N = 2;\nint n = 3;\nint a[N][N], b[n][n];\na[1][1] = b[2][2] = 5;",
  );
  await runTo("a[1][1]");
  expect(
    values([
      ["locals", "a", 1],
      ["locals", "b", 2],
    ]),
  ).toMatchObject({ "locals a 1 1": { text: "5" }, "locals b 2 2": { text: "5" } });
});

test("a parameter that is assigned to shows its new value, as just changed", async () => {
  const { values, runTo, now } = await withMain("f(1, 2);", "void f(int a, int b) {\na = 9;\n}");
  await runTo("a = 9");
  expect(values()).toMatchObject({
    "locals a": { text: "9", isChanged: true },
    "locals b": { text: "2", isChanged: false },
  });
  expect(now().calls[0].arguments[0].value).toBe("9");
});

test("a return value is shown in the callee, and then on the caller's line", async () => {
  const { values, runTo, go, inspector } = await withMain(
    "int x = twice(4) + 1;",
    "int twice(int n) {\nreturn 2 * n;\n}",
  );
  await runTo("return 2");
  expect(values()["locals return"]).toMatchObject({ text: "8" });
  await go({ kind: "step", direction: 1 });
  expect(inspector.notes(1)?.effect?.text).toBe("twice → 8 · x = 9");
});

test("a condition shows the part that decided it", async () => {
  const { runTo, inspector } = await withMain(
    "int here = 10, there = 9;\nif (there == 1 || here < there) return 1;",
  );
  await runTo("if (");
  expect(inspector.notes(1)).toMatchObject({
    effect: { text: "10 < 9 → false" },
    variables: [{ text: "here = 10" }, { text: "there = 9" }],
  });
});

test("what is uninitialised or freed, or was a local of a call that has returned, says so", async () => {
  const { values, runTo } = await withMain(
    "int unset, *gone = local(), *p = malloc(4);\nfree(p);",
    "int *local(void) { int x = 1; int *p = &x; return p; }",
  );
  await runTo("free(p)");
  expect(values([["heap"]])).toMatchObject({
    "locals unset": { condition: "uninitialised" },
    "locals gone": { condition: "gone" },
    "locals p": { condition: "freed" },
    "heap #1": { condition: "freed" },
  });
});

test("a pointer opens into its struct, or into the rest of its block", async () => {
  const { values, runTo } = await withMain(
    "Node *a = calloc(1, sizeof *a);\nint *v = calloc(3, sizeof *v), *w = v + 1;\na->next = a;",
    "typedef struct Node { int value; struct Node *next; } Node;",
  );
  await runTo("a->next =");
  expect(
    Object.keys(
      values([
        ["locals", "a", "->next"],
        ["locals", "w"],
      ]),
    ).filter((key) => /^locals [aw] /.test(key)),
  ).toEqual([
    "locals a ->value",
    "locals a ->next",
    "locals a ->next ->value",
    "locals a ->next ->next",
    "locals w 0",
    "locals w 1",
  ]);
});

test.each([
  ["a[i] * 2", { text: "6" }],
  ["&i", { text: "→ i" }],
  ["LAST", { text: "3" }],
  ["a[3]", { reason: "out-of-bounds" }],
  ["*(a + 3)", { reason: "out-of-bounds" }],
  ["*none", { reason: "null" }],
  ["*freed", { reason: "freed" }],
  ["unset + 1", { reason: "uninitialised" }],
  ["i / 0", { reason: "division-by-zero" }],
  ["i = 0", { kind: "finding" }],
  ["i++", { kind: "finding" }],
  ["main()", { kind: "finding" }],
])("the watch %s changes nothing", async (watch, expected) => {
  const { values, runTo, now } = await withMain(
    "int a[] = {1, 2, 3}, i = 2, unset, *none = 0, *freed = malloc(4);\nfree(freed);",
    "#define LAST a[2]",
  );
  const before = [await runTo("free(freed)"), values()];
  expect(values([], [watch])[`watches ${watch}`]).toMatchObject(expected);
  expect([now(), values()]).toEqual(before);
});

test("a hover reads the call that its line is in, and never another's variable of that name", async () => {
  const { inspector, runTo, lineOf } = await withMain(
    "int n = 1;\nf(2);",
    "int g = 7;\nvoid f(int n) {\nn++;\n}\nvoid idle(int n) { g = n; }",
  );
  await runTo("n++");
  const hover = (text: string, code: string) =>
    inspector.hover(text, { file: "main.c", line: lineOf(code) }, 2)?.text;
  expect([
    hover("n", "n++"),
    hover("n", "int n = 1"),
    hover("n", "idle"),
    hover("g", "idle"),
  ]).toEqual(["3", "1", undefined, "7"]);
});

test("of a 1,000 by 1,000 array only the rows in view are read", async () => {
  const { inspector, runTo } = await withMain("big[999][998] = 5;", "int big[1000][1000];");
  await runTo("big[999]");
  const opened = [{ key: "globals", inside: [{ key: "big", inside: [{ key: 999, inside: [] }] }] }];
  const { total, rows } = present(
    inspector.values({ depth: 1, watches: [], opened, rows: { first: 2001, count: 2 } }),
  );
  expect(total).toBe(2004);
  expect(rows).toMatchObject([
    { keys: ["globals", "big", 999, 998], value: { text: "5", isChanged: true } },
    { keys: ["globals", "big", 999, 999], value: { text: "0", isChanged: false } },
  ]);
});

test("a comparison of floats shows their values", async () => {
  const { inspector, runTo } = await withMain(
    "double cost = 1.5;\nfloat limit = 0.1f;\nif (cost < 2) cost++;\nif (limit > 3) cost++;",
  );
  await runTo("if (cost");
  expect(inspector.notes(1)?.effect?.text).toBe("1.5 < 2.0 → true");
  await runTo("if (limit");
  expect(inspector.notes(1)?.effect?.text).toBe("0.1 > 3.0 → false");
});

test("a new variable is set, and never changes from what another call left in its memory", async () => {
  const { lineOf, seek, values, inspector } = await withMain(
    "first();\nsecond();",
    `int one(void) { return 1; }
    void first(void) { int a = 6, b = 7, c = 8, d = 9; }
    void second(void) {
      int x = 6;
      int y = one(), z = 2, w;
    }`,
  );
  let at = 1;
  while ((await seek(at)).at.line !== lineOf("int x")) at++;
  expect((await seek(at)).story).toMatchObject({
    changes: [{ name: "x", before: null, after: "6" }],
  });
  expect(values()["locals x"]).toMatchObject({ text: "6", isChanged: true });
  await seek(at + 1);
  expect(values()["locals y"]).toMatchObject({ text: "?" });
  expect(Object.keys(values()).filter((key) => /^locals [zw]/.test(key))).toEqual([]);

  const { position: declared } = await seek(at);
  const history = await inspector.history({ root: "x", depth: 2, path: [], at: declared }, null);
  expect(history).toMatchObject({
    entries: [
      { kind: "call", value: "?" },
      { kind: "write", value: "6" },
    ],
  });
});

test("a grid is open at first, with a strip for each row that scrolls with the others", async () => {
  const { inspector, runTo, values, diagram, now } = await debugging(`int grid[2][50];
    int main(void) {
      grid[1][40] = 7;
      return 0;
    }`);
  await runTo("grid[1][40] = 7");
  const { strip } = values()["globals grid 1"] as Value;
  expect(strip).toMatchObject({ first: 0, total: 50 });
  const request = { depth: now().depth, watches: [], rows: { first: 0, count: 9 } };
  const opened = [{ key: "globals", inside: [] }];
  const { rows } = present(
    inspector.values({ ...request, opened, scrolled: { [present(strip).key]: 40 } }),
  );
  expect(
    rows
      .filter(({ keys }) => keys.length === 3)
      .map(({ value }) => (value as Value).strip?.cells[0]),
  ).toEqual([
    { text: "0", isChanged: false },
    { text: "7", isChanged: true },
  ]);
  expect(diagram().boxes[0].fields.map((field) => field.strip?.total)).toEqual([50, 50]);
});

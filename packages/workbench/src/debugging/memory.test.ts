import { expect, test } from "vitest";
import { debugging } from "./testing/debugging";
import type { Diagram } from "@mazestep/debugger";

const blocksOf = ({ boxes }: Diagram) => boxes.filter(({ kind }) => kind === "block");

/** Each arrow as `field > box`. */
function arrowsOf({ boxes, arrows }: Diagram) {
  const boxAt = ({ column, row }: { column: string; row: number }) =>
    boxes.find((box) => box.column === column && row >= box.top && row <= box.top + box.rows);
  return arrows.map(({ from, to, state }) => {
    const { label } = boxAt(from)?.fields.find(({ row }) => row === from.row) ?? {};
    return `${label} > ${boxAt(to)?.title}${state ? ` ${state}` : ""}`;
  });
}

const STACK = `#include <stdlib.h>
  typedef struct Node { int value; struct Node *next; } Node;
  Node *top;
  void push(int value) {
    Node *node = malloc(sizeof *node);
    *node = (Node){value, top};
    top = node;
  }
  void pop(void) { Node *old = top; top = old->next; free(old); }
  int main(void) {
    push(1); push(2); push(3);
    int *spare = malloc(40);
    pop(); pop(); push(4); push(5); push(6); free(spare); pop();
    top = NULL;
    return 0;
  }`;

test("a linked stack reads as a chain, and outlives the calls that allocated it", async () => {
  const { runTo, diagram } = await debugging(STACK);
  await runTo("int *spare");
  expect(arrowsOf(diagram())).toEqual(["top > #3", "spare > #4", "next > #1", "next > #2"]);
  expect(blocksOf(diagram()).map(({ state }) => state)).toEqual([null, null, null, null]);
});

test("a block keeps its place for life, and no two overlap", async () => {
  const { seek, diagram, now } = await debugging(STACK);
  const tops = new Map<string, number>();
  for (let step = now().steps; step >= 1; step--) {
    await seek(step);
    const blocks = blocksOf(diagram());
    for (const { key, top } of blocks)
      expect(top).toBe(tops.get(key) ?? tops.set(key, top).get(key));
    blocks
      .slice(1)
      .forEach(({ top }, i) => expect(top).toBeGreaterThan(blocks[i].top + blocks[i].rows));
  }
  expect([tops.size, new Set(tops.values()).size]).toEqual([7, 5]);
});

test("leaked and freed blocks, and dangling pointers, stand out", async () => {
  const { runTo, diagram } = await debugging(STACK);
  await runTo("top = NULL");
  expect(blocksOf(diagram()).map(({ state }) => state)).toEqual([
    "leaked",
    "leaked",
    "leaked",
    "freed",
    "freed",
  ]);
  expect(arrowsOf(diagram())).toContain("spare > #4 dangling");
});

const BUFFERS = `#include <stdlib.h>
  typedef struct { int *items; int count; } List;
  void *allocate(size_t bytes) { return calloc(1, bytes); }
  int main(void) {
    List a = {calloc(2, sizeof(int)), 2}, b = {calloc(2, sizeof(int)), 2};
    int x = 1, y = 1, *p = &x, *q = &y;
    void *raw = a.items + 1;
    long *wrapped = allocate(24);
    b = a;
    return 0;
  }`;

test("two pointers are drawn as aliases only when they are", async () => {
  const { runTo, diagram } = await debugging(BUFFERS);
  await runTo("int x");
  expect(arrowsOf(diagram())).toEqual(["a.items > #1", "b.items > #2", "p > main", "q > main"]);
  expect(new Set(diagram().arrows.map(({ to }) => JSON.stringify(to))).size).toBe(4);
  await runTo("b = a");
  expect(arrowsOf(diagram()).slice(0, 2)).toEqual(["a.items > #1 shared", "b.items > #1 shared"]);
  expect(blocksOf(diagram()).map(({ state }) => state)).toEqual(["shared", "leaked", null]);
});

test("a void pointer does not change a block's look, and one that came through void * takes a type", async () => {
  const { runTo, diagram } = await debugging(BUFFERS);
  const looks = () => blocksOf(diagram()).map(({ detail }) => detail);
  await runTo("int x");
  expect(looks()).toEqual(["int[2]", "int[2]"]);
  await runTo("b = a");
  expect(looks()).toEqual(["int[2]", "int[2]", "long[3]"]);
});

test("of 100,000 frames, main and the innermost are drawn", async () => {
  const { runTo, diagram } = await debugging(
    "int down(int n) {\nif (n == 0)\nreturn 0;\nreturn down(n - 1);\n}\nint main(void) { return down(99998); }",
  );
  await runTo("return 0");
  const [main, gap, ...inner] = diagram().boxes;
  expect([main.title, gap.kind, 1 + gap.more + inner.length]).toEqual(["main", "gap", 100_000]);
  expect(inner.at(-1)).toMatchObject({ state: "current", fields: [{ label: "n", text: "0" }] });
});

test.each([
  ["a void pointer", "int *p = malloc(8); void *q = p;"],
  ["a cursor", "char *text = malloc(8); char *at = text;"],
  ["an empty stack's top", "struct { int *base, *top; } s; s.top = s.base = malloc(8);"],
])("%s to a block is no fault", async (_, code) => {
  const { seek, now, diagram } = await debugging(
    `#include <stdlib.h>\nint main(void) {\n${code}\nreturn 0;\n}`,
  );
  await seek(now().steps - 1);
  expect(diagram().arrows.map(({ state }) => state)).toEqual([null, null]);
  expect(blocksOf(diagram()).map(({ state }) => state)).toEqual([null]);
});

test("what is left out of a long array is counted, and the members after it are drawn", async () => {
  const { seek, now, diagram } = await debugging(`#include <stdlib.h>
    typedef struct { int *data[20]; int top; } Stack;
    Stack global;
    int main(void) {
      Stack local = {{0}, 3}, *onHeap = calloc(1, sizeof(Stack));
      int **rows = calloc(30, sizeof(int *));
      return 0;
    }`);
  await seek(now().steps);
  const rows = diagram().boxes.map(({ fields }) =>
    fields.slice(15).map(({ label, more, text }) => `${label} ${more ? `+${more}` : text}`),
  );
  expect(rows).toEqual([
    ["global.data[15] NULL", "global.data +4", "global.top 0"],
    ["local.data[15] NULL", "local.data +4", "local.top 3", "onHeap → #1", "rows → #2"],
    ["data[15] NULL", "data +4", "top 0"],
    ["[15] NULL", " +14"],
  ]);
});

test("a very large heap is drawn only near the variables, and says how much is left out", async () => {
  const { runTo, diagram } = await debugging(
    STACK.replace("push(1); push(2); push(3);", "for (int i = 0; i < 6000; i++) push(i);"),
  );
  await runTo("pop(); pop();");
  expect(diagram().undrawnBlocks).toBe(5801);
  expect(blocksOf(diagram())[0].title).toBe("#5802");
});

test("a pointer to a member has an index only in a block of several structs", async () => {
  const { seek, now, diagram } = await debugging(`#include <stdlib.h>
    typedef struct { int x, y; } Point;
    int main(void) {
      Point *one = malloc(sizeof(Point)), *two = malloc(2 * sizeof(Point));
      int *a = &one->y, *b = &two->y;
      return 0;
    }`);
  await seek(now().steps);
  const texts = diagram().boxes.flatMap(({ fields }) => fields.map(({ text }) => text));
  expect(texts).toEqual(expect.arrayContaining(["→ #1.y", "→ #2[0].y"]));
});

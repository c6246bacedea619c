import fc from "fast-check";
import { expect, test } from "vitest";
import { debugging, present } from "./testing/debugging";

const fibOf = (n: number) => `
  int isSmall(int n) { return n < 2; }
  int fib(int n) { return isSmall(n) ? n : fib(n - 1) + fib(n - 2); }
  int main(void) { return fib(${n}); }`;

test("helpers are folded away, until they are asked for", async () => {
  const { inspector } = await debugging(fibOf(3));
  const { nodes, hasHelpers } = present(await inspector.callTree(false));
  const textOf = (entered: number | null) => nodes.find((node) => node.entered === entered)?.text;
  expect(nodes.map(({ parent, text, result }) => `${textOf(parent)} ${text} ${result}`)).toEqual([
    "undefined main 2",
    "main fib(3) 2",
    "fib(3) fib(2) 1",
    "fib(2) fib(1) 1",
    "fib(2) fib(0) 0",
    "fib(3) fib(1) 1",
  ]);
  expect(hasHelpers).toBe(true);
  expect((await inspector.callTree(true))?.nodes).toHaveLength(11);
});

test("a recursion through a pointer is no helper, beside one that calls itself", async () => {
  const { inspector } = await debugging(`
    int down(int n);
    int (*again)(int) = down;
    int down(int n) { return n ? again(n - 1) : 0; }
    int up(int n) { return n ? up(n - 1) : 0; }
    int main(void) { return down(1) + up(1); }`);
  const { nodes } = present(await inspector.callTree(false));
  expect(nodes.map(({ text }) => text)).toEqual(["main", "down(1)", "down(0)", "up(1)", "up(0)"]);
});

test("what a call printed is given without colour codes, also where one is cut short", async () => {
  const { inspector } = await debugging(String.raw`
    #include <stdio.h>
    void count(int n) { printf("\033[1;31m%d\033[0m", n); if (n > 1) count(n - 1); }
    int main(void) { count(2); printf("%157s\033[32mgreen", "end"); }`);
  const { nodes } = present(await inspector.callTree(false));
  expect(nodes.map(({ last }) => last.printed.trim())).toEqual(["end", "2", "1"]);
});

test("in a long run the page is a small tree whose open branch is the stack", async () => {
  const { inspector, seek, now } = await debugging(fibOf(20));
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: now().steps }), async (step) => {
      const { calls } = await seek(step);
      const { nodes } = present(await inspector.callTree(false));
      const open = nodes.filter(
        ({ entered, returned }) => entered <= step && (returned ?? step) >= step,
      );
      const stack = calls.filter(({ name }) => name !== "isSmall").reverse();
      expect(open.map(({ text }) => text)).toEqual(
        stack.map((call) => (call.name === "main" ? "main" : `fib(${call.arguments[0].value})`)),
      );
      expect(open.map(({ parent }) => parent)).toEqual([
        null,
        ...open.slice(0, -1).map(({ entered }) => entered),
      ]);
      expect(nodes.length).toBeLessThan(350);
    }),
    { seed: 8, numRuns: 40 },
  );
});

test("a call has its arguments as passed and as they end, what it printed, and its first twin", async () => {
  const { inspector } = await debugging(`#include <stdio.h>
    void down(int *sum, int n) {
      if (n < 1) return;
      printf("<%d", n);
      *sum += n--;
      down(sum, n);
      down(sum, 0);
      printf(">");
    }
    int main(void) { int total = 0; down(&total, 2); }`);
  const { nodes } = present(await inspector.callTree(false));
  expect(nodes[1]).toMatchObject({
    passed: [{ value: "&total", target: "0" }, { value: "2" }],
    last: { arguments: [{ target: "3" }, { value: "1" }], printed: "<2>" },
  });
  const twin = nodes[3].entered;
  expect(nodes.map(({ repeats }) => repeats)).toEqual([null, null, null, null, twin, twin]);
});

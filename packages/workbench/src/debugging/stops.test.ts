import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { debugging } from "./testing/debugging";

const textOf = (value: unknown) => (value as { text?: string } | undefined)?.text;

test("a stop shows the moment before its line, in every pane", async () => {
  const { stopAt, values, inspector, lineOf, go } = await debugging(`
    void count(int i) {
      while (i > 0)
        i--;
    }
    int main(void) { count(4); }`);
  const line = lineOf("i--");
  expect(await stopAt("i--", "i == 2")).toMatchObject({
    at: { line },
    next: { line },
    calls: [{ name: "count", at: { line }, arguments: [{ value: "2" }] }, { name: "main" }],
    story: { kind: "stopped", before: "line", text: "i--;" },
  });
  expect(values([], ["i * 10"])).toMatchObject({
    "locals i": { text: "2" },
    "watches i * 10": { text: "20" },
  });
  expect(inspector.hover("i", { file: "main.c", line }, 2)?.text).toBe("2");
  expect(inspector.notes(2)).toMatchObject({ effect: null, variables: [{ text: "i = 2" }] });

  expect(await go({ kind: "step", direction: 1 })).toMatchObject({
    at: { line: line - 1 },
    story: { kind: "stopped", text: "i > 0" },
  });
  expect(values()["locals i"]).toMatchObject({ text: "1", isChanged: true });
});

test("what a line is about to declare has no value, for the stop and for its condition", async () => {
  const { stopAt, values, go } = await debugging(`
    void twice(int n) {
      int a = n,
          b = a + 1;
    }
    int main(void) { twice(1); twice(2); }`);
  await stopAt("int a", "n == 2");
  expect([values()["locals a"], values()["locals b"]].map(textOf)).toEqual(["?", "?"]);
  await go({ kind: "over", direction: 1 });
  expect([values()["locals a"], values()["locals b"]].map(textOf)).toEqual(["2", "?"]);
  await go({ kind: "start" });
  expect((await stopAt("int a", "a == 1")).story.kind).toBe("ended");
});

test("the first line of a block has that block's names, and the line after it does not", async () => {
  const { stopAt, values } = await debugging(`int main(void) {
      int n = 1;
      for (int n = 7; n < 8; n++) {
        n += 0;
      }
      return n - 1;
    }`);
  await stopAt("n += 0");
  expect(textOf(values()["locals n"])).toBe("7");
  await stopAt("return");
  expect(textOf(values()["locals n"])).toBe("1");
});

test("Out stops with the result in hand, before the rest of the line uses it", async () => {
  const { stopAt, go, values, inspector, diagram } = await debugging(`#include <stdlib.h>
    int *make(void) {
      return malloc(4);
    }
    int main(void) {
      int *p = 0;
      p = make();
      free(p);
    }`);
  const states = () =>
    diagram().boxes.flatMap(({ kind, state }) => (kind === "block" ? [state] : []));
  await stopAt("return malloc");
  expect((await go({ kind: "over", direction: 1 })).story).toMatchObject({
    before: "end",
    text: "make",
  });
  expect([textOf(values()["locals return"]), states()]).toEqual(["→ #1", [null]]);

  const { story, calls, step, stackStep } = await go({ kind: "out", direction: 1 });
  expect(story).toMatchObject({ before: "rest", returned: { function: "make", value: "→ #1" } });
  expect([calls.length, stackStep - step]).toEqual([1, 1]);
  expect([textOf(values()["locals p"]), states()]).toEqual(["NULL", [null]]);
  expect(inspector.notes(1)?.effect?.text).toContain("make →");
});

test("a line that faults is stopped before, and its closing brace is never reached", async () => {
  const { stopAt, go } = await debugging("int main(void) {\nint *p = 0;\nreturn *p;\n}");
  expect((await stopAt("return")).story.kind).toBe("stopped");
  expect((await go({ kind: "over", direction: 1 })).story).toMatchObject({
    kind: "ended",
    ending: { status: "fault" },
  });
});

test("a stop inside a statement has what it printed so far, and leaves the run as it was", async () => {
  const { stopAt, go, workbench } = await debugging(`#include <stdio.h>
    int main(void) {
      printf("a") &&
      printf("b");
    }`);
  const printed = async () => JSON.stringify(await workbench.console.view({ first: 0, count: 9 }));
  await stopAt('printf("b")');
  expect(await printed()).toContain('"a"');
  await go({ kind: "end" });
  expect(await printed()).toContain('"ab"');
});

test("a position keeps its stop, and one with no part is just after its step, as it was stored", async () => {
  const text = "int main(void) {\nint i = 0;\nif (++i &&\n++i)\ni = 0;\n}";
  const { stopAt, go, values, workbench, now } = await debugging(text);
  const { position } = await stopAt("++i)");
  await go({ kind: "end" });
  expect((await go({ kind: "return", position })).at.line).toBe(4);
  expect(textOf(values()["locals i"])).toBe("1");

  workbench.open([
    { files: [{ name: "main.c", text: text.replace("&&\n", "&&") }], binding: null },
  ]);
  expect(now()).toMatchObject({ at: { line: 3 }, story: { kind: "stopped" } });
  const stored = { move: 0, tries: 0, steps: position.steps };
  expect(await go({ kind: "return", position: stored })).toMatchObject({
    at: { line: 2 },
    story: { kind: "wrote" },
  });
});

// gcc's line table puts these parts on the line above or below, so gdb is no oracle for them.
test.each([
  ["? next", ["1"]],
  [": next", ["0", "2"]],
  ["next());", ["0", "1", "2"]],
  ["i > 0", ["0", "2"]],
])("the line of `%s` stops only when that part runs", async (code, wanted) => {
  const { stopAt, values } = await debugging(`
    int next(void) { return 1; }
    void use(int a, int b) {}
    int main(void) {
      for (int i = 0; i < 3; i++) {
        int n = i % 2
          ? next()
          : next() + 1;
        use(n,
            next());
        if (n == 2 &&
            i > 0)
          n = 0;
      }
    }`);
  const seen = [];
  while ((await stopAt(code)).story.kind === "stopped") seen.push(textOf(values()["locals i"]));
  expect(seen).toEqual(wanted);
});

test("a breakpoint on the header of a function that begins with a loop stops once a call", async () => {
  const { stopAt, values } = await debugging(`
    void spin(int n) {
      do n--;
      while (n > 0);
    }
    int main(void) { spin(3); spin(5); }`);
  await stopAt("void spin");
  await stopAt("void spin");
  expect(textOf(values()["locals n"])).toBe("5");
});

describe.each(["recursion.c", "long-lines.c", "objects.cpp"])("in %s", async (name) => {
  const text = readFileSync(new URL(`testing/programs/${name}`, import.meta.url), "utf8");
  const { go, seek } = await debugging(text, undefined, name);

  test.each(["into", "over", "step"] as const)(
    "reverse %s visits the same stops backwards",
    async (kind) => {
      const walk = async (direction: 1 | -1) => {
        const stops = [];
        for (
          let at = await go({ kind, direction });
          at.story.kind === "stopped";
          at = await go({ kind, direction })
        )
          stops.push(at.position);
        return stops;
      };
      await seek(1);
      const first = await go({ kind: "into", direction: 1 });
      const forwards = [first.position, ...(await walk(1))];
      await go({ kind: "return", position: forwards[forwards.length - 1] });
      expect(forwards.length).toBeGreaterThan(4);
      expect(await walk(-1)).toEqual(forwards.reverse().slice(1));
    },
  );
});

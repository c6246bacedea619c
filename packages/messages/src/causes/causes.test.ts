import type { Cause, Question } from "@mazestep/debugger";
import { Workbench } from "@mazestep/workbench";
import { expect, test } from "vitest";
import { asText } from "../sentence";
import { createReasoner } from "./tell";

const C = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
const CPP = "#include <iostream>\n#include <map>\n#include <vector>\nusing namespace std;\n";

const tell = createReasoner("en");
const told = (causes: Cause[] | null) => (causes ?? []).map(({ reason }) => asText(tell(reason)));

async function opened(text: string, input = "") {
  const name = text.startsWith(CPP) ? "main.cpp" : "main.c";
  const workbench = new Workbench(() => Promise.resolve());
  const projects = [{ files: [{ name, text }], binding: null, input, isInputClosed: true }];
  await workbench.prepare(projects);
  expect(workbench.open(projects).kind).toBe("runs");
  const { detective } = workbench;
  const lineOf = (code: string) => ({
    file: name,
    line: text.slice(0, text.indexOf(code)).split("\n").length,
  });
  const ask = async (question: Question) => (await detective.ask(question)) ?? [];
  return {
    workbench,
    lineOf,
    ask,
    printed: (word: string, offset = 0) => ask({ kind: "printed", offset, word }),
    async stopAt(code: string) {
      const breakpoints = [{ ...lineOf(code), condition: "", hit: null }];
      const stops = { guarded: [], breakpoints };
      const view = await workbench.go({ kind: "continue", direction: 1, stops });
      if (view.kind !== "runs") throw new Error("Nothing runs");
      return { ...view.runs[0], position: view.position };
    },
  };
}

test.each([
  [
    "an index, and the input",
    `int main(void) { int a[3][3], n; scanf("%d", &n); a[n - 6][2] = n; printf("%d", a[1][n - 5]); }`,
    "7",
    [
      "`printf` printed `a[1][2]`, which was 7.",
      "`a[n - 6][2] = n` set `a[1][2]` to 7.",
      '`scanf("%d", &n)` read 7 from the input into `n`.',
    ],
  ],
  [
    "a pointer parameter",
    `void put(int *p) { p[1] = 5; } int main(void) { int a[2] = {1, 2}; put(a); printf("%d", a[1]); }`,
    "5",
    [
      "`printf` printed `a[1]`, which was 5.",
      "`a[1]` is the same memory as `p[1]`, passed in the call `put(a)`.",
      "After that, `p[1] = 5` changed `p[1]` from 2 to 5.",
    ],
  ],
  [
    "a member of a copied struct",
    `struct P { int x, y; } a, b; int main(void) { a.y = 2; b = a; a.y = 3; printf("%d", b.y); }`,
    "2",
    [
      "`printf` printed `b.y`, which was 2.",
      "`b = a` copied 2 into `b.y`, from `a.y`.",
      "`a.y = 2` changed `a.y` from 0 to 2.",
    ],
  ],
  [
    "a block that realloc moved",
    `int main(void) { int *h = malloc(4); *h = 8; h = realloc(h, 400); printf("%d", *h); }`,
    "8",
    ["`printf` printed `*h`, which was 8.", "`*h = 8` set `*h` to 8."],
  ],
  [
    "a character whose neighbour was written later",
    `int main(void) { char s[4]; s[0] = 'a'; s[1] = 'b'; putchar(s[0]); }`,
    "a",
    ["`putchar` printed `s[0]`, which was a.", "`s[0] = 'a'` set `s[0]` to 'a'."],
  ],
  [
    "a variable that lies where an earlier call wrote",
    `void f(void) { int a = 4; } void g(void) { int b; printf("%d", b); } int main(void) { f(); g(); }`,
    "0",
    ["`printf` printed `b`, which was 0.", "`b` had not been given a value."],
  ],
  [
    "a result and its argument",
    `int twice(int n) { return 2 * n; } int main(void) { printf("%d", twice(3) + 1); }`,
    "7",
    [
      "`printf` printed `twice(3) + 1`, which was 7.",
      "`twice(3)` returned 6, by `return 2 * n`.",
      "`n` was given 3 by the call `twice(3)`.",
    ],
  ],
  [
    "plain text, by the test that led to it",
    `int main(void) { int n = 1; if (n > 2) puts("YES"); else puts("NO"); }`,
    "NO",
    [
      '`puts("NO")` printed NO, as it is written there.',
      "`n > 2` was false, and that led there.",
      "`int n = 1` set `n` to 1.",
    ],
  ],
])("a printed word is followed through %s", async (_, text, word, sentences) => {
  const { printed } = await opened(C + text, "7\n");
  expect(told(await printed(word))).toEqual(sentences);
});

test("a value is followed through containers that grow and are copied", async () => {
  const { printed } = await opened(`${CPP}int main() {
    vector<int> v, best; map<int, vector<int>> saved;
    v.push_back(41);
    for (int i = 0; i < 40; i++) v.push_back(i);
    best = v;
    v[0] = 0;
    cout << "x=" << best[0];
  }`);
  expect(told(await printed("x=41"))).toEqual([
    "`<<` printed `best[0]`, which was 41.",
    "`best = v` copied 41 into `best[0]`, from `v[0]`.",
    "`v.push_back(41)` set `v[0]` to 41.",
  ]);
});

test("a word in the console is found past colours, wide letters and the echo of input", async () => {
  const { ask } = await opened(
    `${C}int main(void) { int n, a = 31, b = 31; scanf("%d", &n); printf("\\033[31m和%d %d", a, b); }`,
    "31\n",
  );
  const shown = async (offset: number, before: string) =>
    (await ask({ kind: "shown", offset, before, word: "31" }))[0].reason;
  expect(await shown(0, "")).toMatchObject({ kind: "typed" });
  expect(await shown(3, "和")).toMatchObject({ kind: "printed", name: "a" });
  expect(await shown(3, "和31 ")).toMatchObject({ kind: "printed", name: "b" });
});

const SEARCH = `${C}int taken[3], seen[3], found;
void report(void) {
  puts("found");
}
void try(int k) {
  taken[k] = seen[k] = 1;
  if (k < 2) try(k + 1);
  else if (!taken[0] || k > 5) report();
  taken[k] = 0;
}
int main(void) { try(0); }`;

test("a line that did not run is explained by the guards of its callers", async () => {
  const { ask, lineOf } = await opened(SEARCH);
  const causes = await ask({ kind: "line", line: lineOf("puts"), step: 1 });
  expect(told(causes)).toEqual([
    '`puts("found")` never ran.',
    "`report` was never called.",
    "`k > 5` was false, which kept line 11 from running.",
    "`k < 2` was true 2 times, which kept line 11 from running.",
  ]);
  expect(causes[2].leads.map(({ label }) => label)).toContainEqual({
    name: "taken[0]",
    value: "1",
  });
});

test("a call is said to leave changed only what it did not undo", async () => {
  const { ask, stopAt } = await opened(SEARCH);
  const { step, depth } = await stopAt("else if");
  expect(told(await ask({ kind: "call", step, depth }))).toEqual([
    "`try(2)` left one value outside itself changed.",
    "`seen[2]` was 0, and is left as 1.",
  ]);
});

test("a container that grew and shrank again is not left changed", async () => {
  const { ask, stopAt } = await opened(`${CPP}map<int, int> m;
  void go(vector<int> &path) {
    path.push_back(1); m[3] = 1;
    path.pop_back();
  }
  int main() { vector<int> path{5}; m[3] = 0; go(path); }`);
  const { step, depth } = await stopAt("path.pop_back");
  expect(told(await ask({ kind: "call", step, depth })).slice(1)).toEqual([
    "`m[3]` was 0, and is left as 1.",
  ]);
});

test("a variable that was clicked is followed back, however long ago it was written", async () => {
  const { ask, stopAt } = await opened(`${C}int old, busy;
  int main(void) { old = 9; for (int i = 0; i < 40000; i++) busy++;
    return 0; }`);
  const { position: at } = await stopAt("return 0");
  const subject = { root: "old", depth: 0, path: [], at };
  expect(await ask({ kind: "value", subject, name: "old" })).toMatchObject([
    { step: 2, reason: { code: "old = 9" } },
  ]);
});

test.each([9000, 60000])("a sort of %i values is named as what changed one", async (count) => {
  const { printed } = await opened(`${CPP}#include <algorithm>
    int a[${count}];
    int main() {
      for (int i = 0; i < ${count}; i++) a[i] = i * 7919 % ${count};
      sort(a, a + ${count});
      cout << a[${count / 2}];
    }`);
  expect(told(await printed(String(count / 2))).at(-1)).toBe(
    `\`sort(a, a + ${count})\` was the last to change \`a[${count / 2}]\`, which became ${count / 2}.`,
  );
});

import type { Command } from "@mazestep/debugger";
import type { Comparison } from "@mazestep/repair";
import { expect, test } from "vitest";
import type { RunsView } from "../view";
import { Workbench } from "../workbench";

async function paired(texts: string[], isApart: boolean, comparison: Comparison = "words") {
  const projects = texts.map((text) => ({
    files: [{ name: "main.c", text: `#include <stdio.h>\n${text}` }],
    binding: null,
    maxSteps: 50_000,
  }));
  const workbench = new Workbench(async () => {});
  await workbench.prepare(projects);
  workbench.open(projects);
  const found = await workbench.contrasts.against(projects[0], [[], []], { isApart, comparison });
  if (!found) throw new Error("They were not compared");
  const go = async (command: Command) => (await workbench.go(command)) as RunsView;
  return { workbench, projects, go, ...found };
}

const stepsOf = ({ runs }: RunsView) => runs.map(({ step }) => step);

const HANOI = `void hanoi(int n, char from, char via, char to) {
  if (n == 0) return;
  hanoi(n - 1, from, to, via);
  printf("%c %c\\n", from, to);
  hanoi(n - 1, via, from, to);
}
int main(void) { hanoi(3, 'A', 'B', 'C'); }`;
const TOWERS = `void move(char a, char c, char b, int k) {
  if (k > 1) move(a, b, c, k - 1);
  printf("%c %c\\n", a, c);
  if (k > 1) move(b, c, a, k - 1);
}
int main(void) { move('A', 'C', 'B', 3); }`;

test("recursions with other names, parameters and base cases enter the same calls together", async () => {
  const { go, basis, partings } = await paired([HANOI, TOWERS], true);
  expect(basis).toBe("calls");
  expect(partings).toMatchObject([
    { acts: [{ call: "hanoi(0, 'A', 'C', 'B')" }, { does: "return" }] },
  ]);
  let entered = 0;
  for (let view = await go({ kind: "start" }); view.canGoOn;) {
    view = await go({ kind: "step", direction: 1 });
    const [left, right] = view.runs.map(({ calls }) =>
      calls[0]?.arguments.map(({ value }) => value),
    );
    if (view.waiting !== null || view.runs[1].at.line !== 2) continue;
    expect([right[3], right[0], right[2], right[1]]).toEqual(left);
    entered++;
  }
  expect(entered).toBeGreaterThanOrEqual(7);
});

test.each(["line", "try", "move"] as const)(
  "by %s, Back retraces Step, and no run goes backwards",
  async (unit) => {
    const { workbench, go } = await paired([HANOI, TOWERS], true);
    workbench.setUnit(unit);
    const views = [await go({ kind: "start" })];
    while (views[views.length - 1].canGoOn) views.push(await go({ kind: "step", direction: 1 }));
    const forwards = views.map(stepsOf);
    for (const side of [0, 1]) {
      const steps = forwards.map((each) => each[side]);
      expect(steps).toEqual([...steps].sort((a, b) => a - b));
      if (unit === "line") expect(new Set(steps).size).toBe(views[0].runs[side].steps);
    }
    for (const steps of forwards.slice(0, -1).reverse())
      expect(stepsOf(await go({ kind: "step", direction: -1 }))).toEqual(steps);
  },
);

test("a run keeps its step when the one that led it is closed", async () => {
  const { workbench, projects, go } = await paired([HANOI, TOWERS], true);
  const [, right] = stepsOf(await go({ kind: "seek", run: 0, step: 50 }));
  expect(stepsOf(workbench.open([projects[1]]) as RunsView)).toEqual([right]);
});

const SUMS = `int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
int main(void) { for (int i = 1; i < 5; i++) printf("%d ", sum(i)); }`;

test("a loop and a recursion are aligned by their output alone", async () => {
  const loop = `int main(void) { for (int i = 1, s = 0; i < 5; i++) printf("%d\\n", s += i + (i == 4)); }`;
  const { workbench, go, basis, partings } = await paired([SUMS, loop], true);
  expect([basis, partings]).toMatchObject(["output", [{ by: "output", words: ["10", "11"] }]]);
  const third = workbench["state"].runs.map(({ recording }) => recording.output.pieces[2].step);
  expect(stepsOf(await go({ kind: "seek", run: 1, step: third[1] }))).toEqual(third);
});

test("prompts do not part two runs whose numbers are compared", async () => {
  const polite = SUMS.replace('"%d "', '"sum: %d "');
  expect((await paired([SUMS, polite], false, "numbers")).partings).toEqual([]);
  expect((await paired([SUMS, polite], false)).partings).toMatchObject([{ words: ["1", "sum:"] }]);
});

test.each([
  [
    "another result",
    "? 0",
    "? 1",
    ["calls", "output"],
    { acts: [{ result: "0" }, { result: "1" }] },
  ],
  [
    "a recursion with no end",
    "n - 1",
    "n + 1",
    ["calls", "finding"],
    { acts: [{ call: "sum(0)" }, { call: "sum(2)" }] },
  ],
])(
  "an edit with %s parts in the calls, before it shows",
  async (_, before, after, kinds, first) => {
    const { go, partings } = await paired([SUMS, SUMS.replace(before, after)], false);
    expect(partings.map(({ by }) => by)).toEqual(kinds);
    expect(partings[0]).toMatchObject(first);
    for (const { side, steps } of partings)
      expect(stepsOf(await go({ kind: "seek", run: side, step: steps[side] }))).toEqual(steps);
  },
);

test("a mark that is never undone parts in its cell", async () => {
  const right = `int used[3], count;
void fill(int k) {
  if (k == 3) count++;
  for (int i = 0; i < 3; i++) if (!used[i]) { used[i] = 1; fill(k + 1); used[i] = 0; }
}
int main(void) { fill(0); printf("%d", count); }`;
  const { partings } = await paired([right, right.replace("used[i] = 0;", "")], false);
  expect(partings).toMatchObject([
    {
      cells: [
        { name: "used[2]", value: "0" },
        { name: "used[2]", value: "1" },
      ],
    },
    { words: ["6", "1"] },
  ]);
});

test("two sorts that swap in other ways are aligned by their pictures", async () => {
  const sort = (a: string, swap: string) => `int main(void) {
  int ${a}[5] = {5, 2, 6, 1, 4}, t;
  for (int i = 0; i < 4; i++) for (int j = 0; j < 4 - i; j++) if (${a}[j] > ${a}[j + 1]) { ${swap} }
}`;
  const { basis, partings } = await paired(
    [
      sort("a", "t = a[j]; a[j] = a[j + 1]; a[j + 1] = t;"),
      sort("v", "t = v[j + 1]; v[j + 1] = v[j]; v[j] = t;"),
    ],
    true,
  );
  expect([basis, partings]).toEqual(["picture", []]);
});

test("Predict gives the left run's answer to the same question", async () => {
  const longer = SUMS.replace("{ return", "{ int unused = n; unused++; return");
  const { workbench } = await paired([longer, SUMS.replace("? 0", "? 1")], false);
  expect(await workbench.teacher.question(1, "result")).toMatchObject({
    answer: { text: "1" },
    leftAnswer: { text: "0" },
  });
});

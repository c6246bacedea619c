import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { RunsView } from "./view";
import { Workbench } from "./workbench";

const STEP = { kind: "step", direction: 1 } as const;
const QUESTIONS = new Map([
  ["notes", { path: ["notes"], values: [null] }],
  ["output", { path: ["console", "view"], values: [{ first: 0, count: 9 }] }],
  ["calls", { path: ["pictures", "callProgress"], values: [false] }],
]);

const TEXT = `#include <stdio.h>
int down(int n) {
  printf("%d\\n", n);
  return n ? down(n - 1) : 0;
}
int main(void) { return down(2); }`;

// With the clock stopped, no slice runs out.
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

function opened() {
  const workbench = new Workbench(() => new Promise((resume) => setTimeout(resume)));
  workbench.open([{ files: [{ name: "main.c", text: TEXT }], binding: null }]);
  workbench.setUnit("line");
  return workbench;
}

test("a step is foreseen just as it then comes, and foreseeing moves nothing", async () => {
  const workbench = opened();
  let steps = 0;
  for (; (workbench.view() as RunsView).canGoOn; steps++) {
    const before = [workbench.view(), workbench.notes(null)];
    const foreseen = await workbench.stepper.foresee(STEP, QUESTIONS);
    expect([workbench.notes(null), workbench.view()]).toEqual(before.reverse());
    const arrival = await workbench.stepper.go(STEP, QUESTIONS);
    expect(foreseen).toEqual(arrival);
    expect([...arrival.answers.keys()].sort()).toEqual(["calls", "notes", "output"]);
    expect(arrival.answers.get("notes")).toEqual(workbench.notes(null));
  }
  expect(steps).toBeGreaterThan(5);
});

test("following a foreseen step leads to its view", async () => {
  const workbench = opened();
  const foreseen = await workbench.stepper.foresee(STEP, QUESTIONS);
  workbench.stepper.follow((foreseen?.view as RunsView).position);
  expect(workbench.notes(null)).toEqual(foreseen?.answers.get("notes"));
  expect(workbench.view()).toEqual(foreseen?.view);
});

test.each([
  ["never ends", () => new Promise(() => {})],
  ["fails", () => Promise.reject(new Error("no"))],
])("a question that %s holds back neither the step nor the others", async (_, odd) => {
  const { stepper } = Object.assign(opened(), { odd });
  const questions = new Map([["odd", { path: ["odd"], values: [] }], ...QUESTIONS]);
  const { answers } = await stepper.go(STEP, questions);
  expect([answers.has("odd"), answers.size]).toEqual([false, QUESTIONS.size]);
});

import { Workbench } from "@mazestep/workbench";
import { readFileSync } from "node:fs";
import { readLink, writeLink, type Snapshot } from "@mazestep/project";
import { expect, test, vi } from "vitest";
import { nextTick } from "vue";
import { openStores, textOf } from "../../testing/stores";
import { chosenFiles } from "../programs/arrivals";
import { openFiles } from "../opening/open-files";
import { openSnapshot } from "../opening/receive";
import { snapshotNow } from "../sharing/snapshot";
import { useCases } from "./cases";
import { HintStep, useHint } from "./hint";
import { useResults } from "./results";
import { useWhy } from "./why";
import { useCaseEditor } from "./case-editor";

const SUM = `#include <stdio.h>
int main(void) {
  int n, sum = 0;
  scanf("%d", &n);
  for (int i = 1; i < n; i++) sum += i;
  printf("sum %d\\n", sum);
}
`;
const CASES = { "1.in": "0", "1.out": "sum 0", "2.IN": "4\r\n", "2.ans": "sum  10\r\n" };

const drop = (files: Record<string, string>) =>
  openFiles(chosenFiles(Object.entries(files).map(([name, text]) => new File([text], name))));
const until = (holds: () => unknown) => vi.waitUntil(holds, { timeout: 20_000 });

async function checked() {
  const stores = openStores({ isRunning: true });
  await drop({ "main.c": SUM, ...CASES });
  const results = useResults();
  await until(() => results.all);
  return { stores, results, cases: useCases(), hint: useHint() };
}

test("cases that come with a program are checked, shared, and run in the debugger", async () => {
  const { stores, results, cases } = await checked();
  expect(stores.lineup.ownProject.files.map(({ name }) => name)).toEqual(["main.c"]);
  expect(results.all?.map(({ verdict }) => verdict)).toEqual(["right", "wrong"]);
  expect(results.all?.[results.shownIndex].difference?.printed?.text).toBe("6");

  const { exam } = results;
  await results.pick(1);
  expect(stores.project.settings.input).toBe("4\n");
  expect(stores.playback.run?.ending?.status).toBe("exited");
  expect(results.exam).toBe(exam);

  const before = cases.all;
  openSnapshot(readLink(writeLink(snapshotNow())) as Snapshot, "put");
  expect(cases.all).toEqual(before);
});

test("a dropped file with no partner is named, and changes to cases can be undone", async () => {
  const { undo, notices, programs } = openStores();
  programs.create("mine", [{ name: "main.c", text: SUM }]);
  const cases = useCases();
  await drop({ ...CASES, "3.in": "5" });
  expect(notices.shown.get("opening")?.values).toEqual({ file: "3.in" });
  const dropped = cases.all;
  expect(dropped.map(({ name }) => name)).toEqual(["1", "2"]);
  useCaseEditor().type(0, "expected", "sum 1");
  useCaseEditor().remove(1);
  undo.undo();
  undo.undo();
  expect(cases.all).toEqual(dropped);
  undo.undo();
  expect(cases.all).toEqual([]);
});

test("the one input that comes with a program is its input, unless the program opens files", async () => {
  const { project, lineup } = openStores();
  await drop({ "sum.c": SUM, "sum.in": "4\n" });
  expect(project.settings).toEqual({ input: "4\n", isInputClosed: true });
  await drop({ "sum.c": SUM.replace("scanf", 'freopen("sum.in", "r", stdin); $&'), "sum.in": "4" });
  expect(project.settings.input).toBeUndefined();
  expect(lineup.ownProject.files.map(({ name }) => name)).toEqual(["sum.c", "sum.in"]);
});

test("a hint changes the source only when all of it was seen and accepted", async () => {
  const { stores, results, hint } = await checked();
  const allow = (hints: "line" | "change") =>
    stores.settings.change({ assignment: { task: "", rules: {}, hints } });
  allow("line");
  await nextTick();
  await until(() => results.all);
  await hint.ask();
  expect([hint.step, hint.found?.line]).toEqual([HintStep.mistake, 5]);
  for (let i = 0; i < 3; i++) hint.showMore();
  hint.accept();
  expect([hint.step, textOf(stores)]).toEqual([HintStep.line, SUM]);

  allow("change");
  hint.accept();
  expect(hint.found).toBeNull();
  await until(() => results.all && results.failing.length === 0);
  stores.undo.undo();
  expect(textOf(stores)).toBe(SUM);
});

test("a cancelled search shows nothing", async () => {
  const { hint } = await checked();
  const asking = hint.ask();
  hint.cancel();
  await asking;
  expect([hint.search, hint.progress]).toEqual([null, null]);
});

const COURSE = new URL("../../../../scene/programs/course/", import.meta.url);

test("from the knapsack's wrong output, the pointer's assignment is three clicks away", async () => {
  const read = (ending: string) =>
    readFileSync(new URL(`knapsack-best-aliases-take.${ending}`, COURSE), "utf8");
  const stores = openStores({ isRunning: true });
  await drop({ "main.c": read("c"), "1.in": read("in"), "1.out": read("expected") });
  const why = useWhy();
  await until(() => why.canAskOfCase);

  await why.askOfCase();
  const guard = why.rows[why.rows.length - 1];
  await why.follow(guard, guard.cause.leads[0]);
  const [alias, undo] = why.rows.slice(-2).map(({ cause }) => cause);
  expect(alias.reason).toMatchObject({ name: "best[0]", other: "take[0]", code: "best = take" });
  expect(undo.reason).toMatchObject({ kind: "overwrote", was: "1", value: "0" });
  await why.goTo(alias);
  expect(textOf(stores).split("\n")[(stores.playback.run?.at.line ?? 0) - 1]).toContain(
    "best = take;",
  );

  stores.settings.typeInput("1 1 1 1\n");
  expect(why.rows).toEqual([]);
});

test("cases are checked again once an engine that failed has been replaced", async () => {
  const { stores, results } = await checked();
  vi.spyOn(
    Object.getPrototypeOf(new Workbench(async () => {}).examiner),
    "check",
  ).mockRejectedValue(new Error("out of luck"));
  useCaseEditor().remove(1);
  await until(() => stores.playback.failure);
  vi.restoreAllMocks();
  void stores.driver.startAt(stores.playback.position);
  await until(() => results.all?.length === 1);
});

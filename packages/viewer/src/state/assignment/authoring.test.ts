import { readFile, readLink, writeFile, type Snapshot } from "@mazestep/project";
import { expect, test } from "vitest";
import { textOf } from "../../testing/stores";
import { visiting } from "../../testing/visiting";
import { useCases } from "../answers/cases";
import { useHint } from "../answers/hint";
import { useSolution } from "../answers/solution";
import { handInNow } from "../sharing/hand-in";
import { usePreview } from "../sharing/preview";
import { linkTo } from "../sharing/share-link";
import { sharedNow, snapshotNow } from "../sharing/snapshot";
import { useWalkThrough } from "../touring/walk-through";
import { useAuthoring } from "./authoring";
import { useChecking } from "./checking";
import { useCaseEditor } from "../answers/case-editor";

const BODY = "int secret = n;\n  return secret ? sum(secret - 1) + secret : 0;";
const SOLUTION = `#include <stdio.h>
int sum(int n) {
  ${BODY}
}
int main(void) {
  int n;
  scanf("%d", &n);
  printf("%d\\n", sum(n));
}
`;
/** Of the solution, and the hidden case's input and output. */
const SECRETS = /secret|\b777\b|302253/;

/** A teacher's copy with `sum` blank, a shown case and a hidden one. */
async function assigned() {
  const visit = await visiting("");
  const { tab } = visit;
  tab.page.programs.create("sum", [{ name: "main.c", text: SOLUTION }], { input: "3\n" });
  const [authoring, cases, solution] = [useAuthoring(), useCases(), useSolution()];
  authoring.begin();
  authoring.type("task", "Add up 1 to `n`.");
  authoring.demandRecursion(true);
  useCaseEditor().addBlank();
  useCaseEditor().type(1, "input", "777");
  useCaseEditor().toggleHidden(1);
  await tab.settle();
  return { ...visit, authoring, cases, solution };
}

function sharedLink() {
  Object.assign(location, { href: "http://127.0.0.1/" });
  return new URL(linkTo(sharedNow() as Snapshot)).hash.slice(1);
}

test("expected outputs follow the solution through an edit, a look at the bug, and undo", async () => {
  const { tab, cases, replace } = await assigned();
  const expected = () => cases.all.map((one) => one.expected);
  expect(expected()).toEqual(["6\n", "302253\n"]);

  tab.page.sources.edit("main.c", SOLUTION.replace(": 0", ": 1"));
  expect(sharedNow()).toBeNull();
  await tab.settle();
  expect(sharedNow()?.settings.cases).toEqual([
    { name: "1", input: "3\n", expected: "7\n", needsRecursion: true },
  ]);
  tab.page.undo.undo();
  tab.page.files.addBug();
  await replace("+ secret", "* secret");
  expect(expected()).toEqual(["6\n", "302253\n"]);
});

test("nothing that students get, store or hand in tells of the solution or a hidden case", async () => {
  const { tab, cases, go, replace } = await assigned();
  const { marks, files, settings, project } = tab.page;
  void cases.run(cases.all[1]);
  await tab.settle();
  await go({ kind: "scrub", to: 2 });
  void useWalkThrough().add(0);
  marks.change({
    watches: ["secret"],
    breakpoints: [{ file: "main.c", line: 4, condition: "secret > 1", hit: null }],
  });
  settings.change({ drawAs: [{ kind: "array", of: "secret", in: "sum" }] });
  files.addBug();
  await replace("+ secret", "* secret");
  project.choose({ variant: "correct" });
  tab.page.work.change(project.key, { unsent: { input: "777" } });
  await replace("int sum", "int later(void) { return 777; }\nint sum");
  expect(snapshotNow().walkThrough).toHaveLength(1);
  expect(writeFile(snapshotNow())).toMatch(SECRETS);

  const address = sharedLink();
  expect(writeFile(sharedNow() as Snapshot)).not.toMatch(SECRETS);
  expect(JSON.stringify(readLink(address.replace("link=", "")))).not.toMatch(SECRETS);
  for (const modes of ["", "embed=1&"]) {
    const student = await visiting(modes + address);
    await student.replace("// TODO", "// mine");
    const { work, undo, stored } = student.tab.page;
    const steps = Object.values(undo.histories).flatMap(({ done }) => done);
    const held = [work.all, stored, steps.map(({ before }) => [...before.parts]), handInNow("7")];
    expect(JSON.stringify(held)).toContain("// mine");
    expect(JSON.stringify(held)).not.toMatch(SECRETS);
  }
});

test("a function that is renamed stays blank", async () => {
  const { tab } = await assigned();
  tab.page.sources.edit("main.c", SOLUTION.replaceAll("sum", "total"));
  useAuthoring().demandRecursion(true);
  await tab.settle();
  expect(writeFile(sharedNow() as Snapshot)).not.toMatch(SECRETS);
});

test("students get a planted bug alone, and nothing until it is planted", async () => {
  const { tab, authoring, solution, replace } = await assigned();
  authoring.startFrom("bug");
  await tab.settle();
  expect([solution.obstacle, sharedNow()]).toEqual([{ kind: "given-away" }, null]);
  await replace(": 0", ": 0 * 1");
  expect(solution.isTooEasy).toBe(true);
  await replace("+ secret", "* secret");
  expect(solution.isTooEasy).toBe(false);
  expect(sharedNow()?.program.files).toEqual([{ name: "main.c", text: textOf(tab.page) }]);
  tab.page.files.removeBug();
  expect(sharedNow()).toBeNull();
});

test.each<[string, (made: Awaited<ReturnType<typeof assigned>>) => unknown]>([
  ["given-away", ({ authoring }) => authoring.toggleBlank("sum")],
  ["no-shown-case", () => useCaseEditor().toggleHidden(0)],
  ["shown-do-not-recurse", () => useCaseEditor().type(0, "input", "0")],
  ["fails", () => useCaseEditor().type(1, "input", "")],
  ["fails", ({ replace }) => replace("return secret", "} return secret")],
])("nothing is shared of an unsound assignment: %s", async (kind, spoil) => {
  const made = await assigned();
  await spoil(made);
  await made.tab.settle();
  expect([made.solution.obstacle?.kind, sharedNow()]).toEqual([kind, null]);
});

test("an answer that is tried in the preview is never shared or stored", async () => {
  const { tab, replace } = await assigned();
  const [preview, { key }] = [usePreview(), tab.page.project];
  preview.open();
  await replace("// TODO", "// tried");
  expect([sharedNow(), tab.address]).toEqual([null, `draft=${key}`]);
  expect(JSON.stringify(tab.stored)).not.toContain("tried");
  preview.leave();
  await tab.settle();
  expect(Object.keys(tab.page.work.all.programs)).toEqual([key]);
  expect(textOf(tab.page)).toBe(SOLUTION);
});

test("a student checks, is held to the rules and the limit of hints, and hands in", async () => {
  await assigned();
  const { tab, replace } = await visiting(sharedLink());
  const checking = useChecking();
  async function check() {
    void checking.check();
    await tab.settle();
    return checking.outcome;
  }
  expect(await check()).toMatchObject({ kind: "failed", result: { output: "0\n" } });
  expect(useHint().allowed).toBe(2);
  await replace("return 0;", "return n * (n + 1) / 2;");
  expect(checking.outcome).toBeNull();
  expect(await check()).toMatchObject({ result: { breach: { rule: "recursion" } } });
  await replace("n * (n + 1) / 2", "n ? n + sum(n - 1) : 0");
  expect(await check()).toEqual({ kind: "passed", count: 1 });

  expect(handInNow(" ")).toBeNull();
  const { name, text = "" } = handInNow(" ../张三 ") ?? {};
  expect(name).toBe("__张三.mazestep");
  expect(readFile(text)).toMatchObject({
    program: { files: [{ text: textOf(tab.page) }] },
    settings: { assignment: { student: "../张三" } },
  });
});

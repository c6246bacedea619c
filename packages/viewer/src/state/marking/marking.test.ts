import { writeLink } from "@mazestep/project";
import { until } from "@vueuse/core";
import { zipSync, strToU8 } from "fflate";
import { expect, test, vi } from "vitest";
import TEACHER from "../../../../project/src/stored/fixtures/2-teacher.mazestep?raw";
import { textOf } from "../../testing/stores";
import { visiting } from "../../testing/visiting";
import { chosenFiles } from "../programs/arrivals";
import { useDesk } from "./desk";
import { filesOf } from "../opening/several";
import { handInNow } from "../sharing/hand-in";
import { openFiles } from "../opening/open-files";
import { sharedNow, snapshotNow } from "../sharing/snapshot";
import { useMarking } from "./store";
import { usePrograms, type Several } from "../programs/store";
import { useVisit } from "./visit";

const answer = (body: string) => `#include <stdio.h>
long factorial(int n) { ${body} }
int main(void) { int n; scanf("%d", &n); printf("%ld", factorial(n)); }`;
const RIGHT = answer("return n < 2 ? 1 : n * factorial(n - 1);");
const LOOP = answer("long p = 1; while (n) p *= n--; return p;");

function chosen(files: Record<string, string | Uint8Array>) {
  const fileAt = ([path, contents]) =>
    Object.assign(new File([contents], path.split("/").at(-1)), { webkitRelativePath: path });
  return chosenFiles(Object.entries(files).map(fileAt));
}

async function teaching() {
  const visit = await visiting("");
  await openFiles(chosen({ "teacher.mazestep": TEACHER }));
  await visit.tab.settle();
  const marking = useMarking();
  const rows = () => marking.marks.map(({ name, passed }) => `${name} ${passed}`);
  const untilDone = () =>
    vi.waitFor(() => expect(marking.sitting?.state.progress).toBeNull(), 20_000);
  return { ...visit, marking, rows, untilDone };
}

test("a zip on the teacher's copy is marked, can be stopped, and goes on", async () => {
  const { tab, marking, rows, untilDone } = await teaching();
  await openFiles(chosen({ "a.zip": zipSync({ "ada.c": strToU8(RIGHT), "bo.c": strToU8(LOOP) }) }));
  await vi.waitFor(() => expect(marking.sitting).not.toBeNull());
  await untilDone();
  expect([rows(), marking.className, marking.isOutdated]).toEqual([["ada 2", "bo 0"], "a", false]);

  const stopped = marking.start(chosen({ "cy.c": RIGHT, "di.c": LOOP }));
  marking.sitting?.stop();
  await stopped;
  expect([rows(), marking.sitting?.state.isStopped]).toEqual([[], true]);
  await marking.sitting?.run();
  expect(rows()).toEqual(["cy 2", "di 0"]);
  tab.page.settings.change({ comparison: "exact" });
  expect(marking.isOutdated).toBe(true);
});

test("only the work that was refused is read in the encoding that the teacher chooses", async () => {
  const { marking } = await teaching();
  const inGbk = strToU8(`// \xd5\xc5\n${RIGHT}`, true);
  await marking.start(chosen({ "ada.c": `// 张\n${RIGHT}`, "bo.c": inGbk }));
  await marking.sitting?.readAs("GBK");
  expect(marking.marks.map(({ encoding, passed }) => `${encoding} ${passed}`)).toEqual([
    "UTF-8 2",
    "GBK 2",
  ]);
});

test("the CSV file waits for the hints, and is not made if they are stopped", async () => {
  const { marking } = await teaching();
  async function csvWhileHinting(then = () => {}) {
    void marking.start(chosen({ "ada.c": RIGHT, "bo.c": RIGHT.replace("n * f", "n + f") }));
    await until(() => marking.sitting?.state.progress?.job).toBe("hinting");
    const csv = marking.csv();
    then();
    return csv;
  }
  expect(await csvWhileHinting()).toContain("bo.c, line 2");
  expect(await csvWhileHinting(() => marking.sitting?.stop())).toBeNull();
});

test("a run that never ends is opened with fewer steps than it was marked with", async () => {
  const { tab, marking } = await teaching();
  tab.page.settings.change({ maxSteps: 400_000 });
  await marking.start(chosen({ "ada.c": RIGHT, "bo.c": answer("for (;;) {}") }));
  const [, endless] = marking.marks;
  void useVisit().open(endless, 0);
  await vi.waitFor(() => expect(tab.page.project.program?.name).toBe("bo"));
  expect([endless.cases[0].steps, tab.page.project.settings.maxSteps]).toEqual([400_000, 200_000]);
  await tab.settle();
});

test("a maze exercise gets no mark, as a hand-in, a link or a source, and its row says why", async () => {
  const { tab } = await visiting("exercise=test-bounds");
  await tab.settle();
  const text = handInNow("ada")?.text ?? "";
  const [link, source] = [`#link=${writeLink(snapshotNow())}`, textOf(tab.page)];
  const { tab: teachers, marking } = await teaching();
  await marking.start(
    chosen({ "ada.mazestep": text, "bo.txt": link, "cy.c": source, "di.c": RIGHT }),
  );
  expect(marking.marks.map(({ problem }) => problem?.reason)).toEqual([
    "exercise",
    "exercise",
    "no-maze",
    undefined,
  ]);
  expect(await marking.csv()).toContain("ada.mazestep answers a maze exercise");
  await openFiles(chosen({ "ada.mazestep": text }));
  await teachers.settle();
  expect(teachers.page.material.exercise).not.toBeNull();
});

test("a student's work is neither stored nor shared, and is gone once it is left", async () => {
  const { tab, marking, replace } = await teaching();
  const { project, work } = tab.page;
  const { key } = project;
  await marking.start(chosen({ "c/ada/main.c": RIGHT, "c/bo/main.c": LOOP }));
  for (const mark of marking.marks) {
    void useVisit().open(mark, 1);
    await vi.waitFor(() => expect(project.program?.name).toBe(mark.name));
    await tab.settle();
  }
  expect([textOf(tab.page), project.settings.input, project.partner?.name]).toEqual([
    LOOP,
    "10\n",
    "Solution",
  ]);
  await replace("long p", "long edited, p");
  expect(JSON.stringify(tab.stored)).not.toContain("edited");
  expect(sharedNow()).toBeNull();
  useVisit().backToTable();
  await tab.settle();
  expect([Object.keys(work.all.programs), useDesk().isOpen, useDesk().visited]).toEqual([
    [key],
    true,
    null,
  ]);
});

test("of several programs, the chosen one opens with its own files", async () => {
  await visiting("");
  const main = (text = "") => `${text}\nint main(void) {}`;
  await openFiles(
    chosen({
      "w/a.c": main('#include "list.h"'),
      "w/b.c": main(),
      "w/list.h": "",
      "w/list.c": "// Called from main() {",
      "w/c/main.c": main(),
      "w/c/more.c": "",
    }),
  );
  const { programs, delivery } = usePrograms().dialog as Several;
  const opened = await Promise.all(programs.map((each) => filesOf(each, programs, delivery)));
  expect(opened.map(({ folder, files }) => `${folder}: ${files.map(({ name }) => name)}`)).toEqual([
    "a: a.c,list.h,list.c",
    "b: b.c",
    "c: main.c,more.c",
  ]);
});

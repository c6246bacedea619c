import { expect, test } from "vitest";
import { Workbench } from "./workbench";

const BASE = `#include <stdio.h>
int twice(int n) {
  return 2 * n;
}
int main(void) {
  int a[2] = {1, 2};
  puts("same");
  printf("%d\\n", twice(a[1]));
  return 0;
}`;

const projectOf = (text: string) => ({ files: [{ name: "main.c", text }], binding: null });

test.each([
  ["another output", "2 * n", "3 * n", 3, "twice", "output", 8],
  ["a fault", "a[1]", "a[a[1]]", 8, "main", "finding", 8],
  ["another exit code", "return 0", "return 1", 9, "main", "ending", 9],
  ["no difference", "2 * n", "n + n", 3, "twice", undefined, undefined],
])("a variant with %s", async (_, before, after, line, holder, by, partsOn) => {
  const workbench = new Workbench(async () => {});
  await workbench.prepare([projectOf(BASE)]);
  workbench.open([projectOf(BASE.replace(before, after))]);
  workbench.setUnit("line");
  const own = [{ file: "main.c", line }];
  const found = await workbench.contrasts.against(projectOf(BASE), [own, own]);
  async function lineAt(step?: number | null) {
    const view = step ? await workbench.go({ kind: "seek", run: 0, step }) : null;
    return view?.kind === "runs" ? view.runs[0].at.line : undefined;
  }
  expect(found?.functions).toEqual([[holder], [holder]]);
  expect(await lineAt(found?.firstRun)).toBe(line);
  expect([found?.partings[0]?.by, await lineAt(found?.partings[0]?.steps[1])]).toEqual([
    by,
    partsOn,
  ]);
});

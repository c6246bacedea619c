import { expect, onTestFinished, test, vi } from "vitest";
import { Workbench } from "./workbench";

const projectOf = (text: string) => ({ files: [{ name: "main.c", text }], binding: null });
const QUICK = projectOf("int main(void) { return 1; }");
const SLOW = projectOf(`#include <string.h>
  int cells[1000000];
  int main(void) { for (int i = 0; i < 100; i++) memset(cells, i, sizeof cells); }`);

/** Each look at the clock ends a slice. */
function hurried() {
  let now = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  return new Workbench(() => Promise.resolve());
}

test("slow first steps can be abandoned, and what was open stays", async () => {
  const workbench = hurried();
  const before = workbench.open([QUICK]);
  const opening = workbench.openInSlices([SLOW]);
  workbench.abandonOpening();
  expect(await opening).toBeNull();
  expect(workbench.view()).toEqual(before);
  expect(await workbench.openInSlices([SLOW])).toEqual(hurried().open([SLOW]));
});

test("a far jump can be cancelled, and the position stays", async () => {
  const workbench = hurried();
  const before = workbench.open([SLOW]);
  const jump = workbench.go({ kind: "seek", run: 0, step: 150 });
  workbench.cancel();
  expect(await jump).toEqual(before);
  expect(await workbench.go({ kind: "seek", run: 0, step: 150 })).toMatchObject({
    runs: [{ step: 150 }],
  });
});

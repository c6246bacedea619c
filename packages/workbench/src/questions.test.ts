import { expect, onTestFinished, test, vi } from "vitest";
import { Workbench } from "./workbench";

const STEP = { kind: "step", direction: 1 } as const;
const NOTES = { path: ["notes"], values: [null] };

function opened() {
  const workbench = new Workbench(() => new Promise((resume) => setTimeout(resume)));
  const text = "int main(void) {\n int a = 1;\n a = 2;\n a = 3;\n a = 4;\n return 0;\n}";
  workbench.open([{ files: [{ name: "main.c", text }], binding: null }]);
  return workbench;
}

test("the answers that come with a step are those of the new place", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const workbench = opened();
  const before = workbench.notes(null);
  const files = { path: ["files", "names"], values: [] };
  const { view, answers } = await workbench.goAndAsk(STEP, [NOTES, files]);
  expect(view).toEqual(workbench.view());
  expect(answers).toEqual([workbench.notes(null), []]);
  expect(answers[0]).not.toEqual(before);
});

test.each([
  ["never ends", () => new Promise(() => {})],
  ["fails", () => Promise.reject(new Error("no"))],
])("a question that %s does not hold the step back", async (_, slow) => {
  const workbench = Object.assign(opened(), { slow });
  const before = workbench.view();
  const { view, answers } = await workbench.goAndAsk(STEP, [{ path: ["slow"], values: [] }, NOTES]);
  expect(answers).toEqual([]);
  expect(view).not.toEqual(before);
});

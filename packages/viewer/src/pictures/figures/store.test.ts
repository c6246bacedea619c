import { expect, test, vi } from "vitest";
import { exampleText } from "../../state/programs/examples";
import { openStores, type Stored } from "../../testing/stores";
import { useFigures } from "./store";

test("a choice of picture leads, is stored with the project, and can be taken back", async () => {
  const stored: Stored = {};
  const page = openStores({ stored, isRunning: true });
  const figures = useFigures();
  const kinds = () => figures.exhibits.map(({ kind }) => kind);
  page.programs.create("Sort", [{ name: "main.c", text: exampleText("merge-sort.c") }]);
  await vi.waitFor(() => expect(kinds()).toEqual(["array"]), 20_000);

  figures.choose({ kind: "stacks", of: "temp" });
  await vi.waitFor(() => expect(kinds()).toEqual(["stacks", "array"]), 20_000);
  await vi.waitFor(() => expect(Object.values(stored).join()).toContain("drawAs"), 20_000);

  figures.forget();
  await vi.waitFor(() => expect(kinds()).toEqual(["array"]), 20_000);
});

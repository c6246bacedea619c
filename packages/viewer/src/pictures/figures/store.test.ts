import { expect, test, vi } from "vitest";
import { openStores, type Stored } from "../../testing/stores";
import { useFigures } from "./store";

const MERGE_SORT = `int a[8] = {38, 27, 43, 3, 9, 82, 10, 15}, temp[8];
void Sort(int low, int high) {
  if (low == high) return;
  int mid = (low + high) / 2, i = low, j = mid + 1;
  Sort(low, mid);
  Sort(mid + 1, high);
  for (int k = low; k <= high; k++)
    if (j > high || (i <= mid && a[i] <= a[j])) temp[k] = a[i++];
    else temp[k] = a[j++];
  for (int k = low; k <= high; k++) a[k] = temp[k];
}
int main(void) { Sort(0, 7); }`;

test("a choice of picture leads, is stored with the project, and can be taken back", async () => {
  const stored: Stored = {};
  const page = openStores({ stored, isRunning: true });
  const figures = useFigures();
  const kinds = () => figures.exhibits.map(({ kind }) => kind);
  page.programs.create("Sort", [{ name: "main.c", text: MERGE_SORT }]);
  await vi.waitFor(() => expect(kinds()).toEqual(["array"]), 20_000);

  figures.choose({ kind: "stacks", of: "temp" });
  await vi.waitFor(() => expect(kinds()).toEqual(["stacks", "array"]), 20_000);
  await vi.waitFor(() => expect(Object.values(stored).join()).toContain("drawAs"), 20_000);

  figures.forget();
  await vi.waitFor(() => expect(kinds()).toEqual(["array"]), 20_000);
});

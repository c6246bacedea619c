import { expect, test } from "vitest";
import { visiting } from "../../testing/visiting";
import { useChecking } from "./checking";

async function exercising(id: string) {
  const visit = await visiting(`exercise=${id}`);
  const checking = useChecking();
  async function check() {
    await checking.check();
    await visit.tab.settle();
    return checking.outcome;
  }
  return { ...visit, check, checking };
}

test("a check opens the run where it fails, and passes once the code is mended", async () => {
  const { tab, check, checking, replace } = await exercising("test-bounds");
  expect(await check()).toMatchObject({
    kind: "failed",
    flaw: { finding: { kind: "out-of-bounds" } },
  });
  expect(tab.address).toMatch(/maze=check-\d+&move=\d+/);

  await replace("int there = maze", "int there = !Inside(next) ? 0 : maze");
  expect(checking.outcome).toBeNull();
  expect(await check()).toMatchObject({ kind: "passed", calls: 28 });
});

test("an answer that does not compile stays on its maze", async () => {
  const { tab, check, replace } = await exercising("test-bounds");
  await replace("int there", "oops there");
  expect(await check()).toEqual({ kind: "doesNotCompile" });
  expect(tab.page.mazeInput.name).toBe("loop");
});

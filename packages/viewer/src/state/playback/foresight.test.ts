import { expect, test } from "vitest";
import { visiting } from "../../testing/visiting";

const STEP = { kind: "step", direction: 1 } as const;
const BACK = { kind: "step", direction: -1 } as const;

test("a foreseen step shows at once, and the engine follows it", async () => {
  const { tab, go, told } = await visiting("lesson=shortest-route");
  const { driver, playback } = tab.page;
  const tellings = [told()];
  for (let press = 0; press < 3; press++) {
    void driver.go(STEP);
    expect(tellings).not.toContain(told());
    tellings.push(told());
    await tab.settle();
  }
  const { view } = playback;
  await driver.refresh();
  expect(playback.view).toEqual(view);

  await go(BACK);
  expect(told()).toBe(tellings[2]);
  void driver.go(BACK);
  expect(told()).toBe(tellings[1]);
});

test("what was foreseen is dropped after an edit, and when the unit changes", async () => {
  const { tab, told } = await visiting("lesson=shortest-route");
  const { driver, playback, sources, lineup } = tab.page;
  const [main] = lineup.ownProject.files;
  sources.edit(main.name, main.text.replace("return 2;", "return 7;"));
  void driver.go(STEP);
  await tab.settle();
  expect(told()).toContain("7");

  const before = playback.run?.step ?? 0;
  void driver.setUnit("line");
  void driver.go(STEP);
  await tab.settle();
  expect(playback.run?.step).toBe(before + 1);
});

import { expect, test, vi } from "vitest";
import { Workbench } from "@mazestep/workbench";
import { visiting } from "../../testing/visiting";

const END = { kind: "end" } as const;

test("a key that waits for one opening does not lead away from the position of the next", async () => {
  const { tab } = await visiting("lesson=shortest-route&move=47");
  const { driver, playback } = tab.page;
  const { position } = playback;
  void driver.startAt({ ...position, move: 3, pin: undefined });
  void driver.go(END);
  void driver.startAt(position);
  await tab.settle();
  expect([playback.view?.count, driver.pending]).toEqual([47, 0]);
});

test("a key that waits for an opening can be cancelled", async () => {
  const { tab } = await visiting("lesson=shortest-route&move=47");
  const { driver, playback } = tab.page;
  void driver.startAt(playback.position);
  void driver.go(END);
  driver.cancel();
  await tab.settle();
  expect([playback.view?.count, driver.pending]).toEqual([47, 0]);
});

test("a change that cuts a slow opening short opens at that one's position", async () => {
  const { tab } = await visiting("lesson=shortest-route");
  const { driver, playback, settings } = tab.page;
  vi.spyOn(Workbench.prototype, "openInSlices").mockImplementationOnce(
    () =>
      new Promise((end) =>
        vi.spyOn(Workbench.prototype, "abandonOpening").mockImplementationOnce(() => end(null)),
      ),
  );
  const { openings } = driver;
  void driver.startAt({ move: 47, tries: 0, steps: 0 });
  await tab.settle();
  expect(driver.openings).toBe(openings);

  settings.change({ seed: 5 });
  await tab.settle();
  expect([playback.view?.count, driver.openings]).toEqual([47, openings + 1]);
});

test("while another project is slow to open, the picture of the last one goes", async () => {
  const { tab } = await visiting("lesson=shortest-route");
  let arrive = () => {};
  const prepare = vi.spyOn(Workbench.prototype, "prepare");
  const delay = () => prepare.mockReturnValueOnce(new Promise((end) => (arrive = end)));

  delay();
  tab.page.settings.change({ seed: 5 });
  await tab.settle();
  expect([tab.page.driver.isOpening, tab.page.playback.hasView]).toEqual([true, true]);
  arrive();
  await tab.settle();

  delay();
  await tab.follow("lesson=any-route");
  expect(tab.page.playback.hasView).toBe(false);
  arrive();
  await tab.settle();
  expect([tab.page.driver.isOpening, tab.page.playback.hasView]).toEqual([false, true]);
});

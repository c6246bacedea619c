import { expect, onTestFinished, test } from "vitest";
import { effectScope } from "vue";
import { visiting } from "../../testing/visiting";
import { recoverFromFailures } from "./run-again";

async function afterOneDeath() {
  const { tab, told } = await visiting("lesson=shortest-route&move=47");
  const scope = effectScope();
  scope.run(recoverFromFailures);
  onTestFinished(() => scope.stop());
  const [telling, death] = [told(), new Error("out of luck")];
  tab.page.playback.fail(death);
  await tab.settle();
  expect(told()).toBe(telling);
  return { tab, death };
}

test("a question that the dead engine left open is no second failure", async () => {
  const { tab, death } = await afterOneDeath();
  tab.page.playback.fail(death);
  await tab.settle();
  expect(tab.page.playback.failure).toBeNull();
  expect(tab.page.notices.shown.get("engine")?.key).toBe("notices.restarted");
});

test("a second failure is left to the user", async () => {
  const { tab, death } = await afterOneDeath();
  const { playback, notices } = tab.page;
  playback.fail(new Error(death.message));
  await tab.settle();
  expect(playback.failure).toBe(death.message);
  expect(notices.shown.get("engine")?.key).toBe("notices.stopped");

  notices.shown.get("engine")?.actions?.[0].run();
  await tab.settle();
  expect(playback.failure).toBeNull();
});

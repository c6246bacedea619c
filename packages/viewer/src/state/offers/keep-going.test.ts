import { expect, onTestFinished, test } from "vitest";
import { effectScope } from "vue";
import { visiting } from "../../testing/visiting";
import { offerToKeepGoing } from "./keep-going";

test("a run that reaches its limit of steps can keep going, to twice that limit", async () => {
  const { tab, go } = await visiting("");
  const { programs, settings, project, playback, notices } = tab.page;
  const scope = effectScope();
  scope.run(offerToKeepGoing);
  onTestFinished(() => scope.stop());
  const text = "int main(void) {\nint i = 0;\nwhile (i < 55000)\ni++;\nreturn 7;\n}";
  programs.create("long", [{ name: "main.c", text }]);
  settings.change({ maxSteps: 100_000 });
  await tab.settle();
  expect(notices.shown.has("limit")).toBe(false);

  await go({ kind: "end" });
  expect(playback.run?.ending).toMatchObject({ status: "limit", of: "steps" });
  notices.shown.get("limit")?.actions?.[0].run();
  await tab.settle();
  expect(project.settings.maxSteps).toBe(200_000);
  expect(playback.run?.story).toMatchObject({ ending: { status: "exited", exitCode: 7 } });
  expect(notices.shown.has("limit")).toBe(false);
});

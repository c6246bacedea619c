import type { Command } from "@mazestep/debugger";
import { asText, createVoice } from "@mazestep/messages";
import { onTestFinished, vi } from "vitest";
import { usePreferences } from "../state/view/preferences";
import { textOf } from "./stores";
import { Tab } from "./tab";

/** A tab whose page has come to rest at the address, and what a user can do and read there. */
export async function visiting(address: string) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const tab = new Tab();
  await tab.visit(address);

  async function go(command: Command) {
    void tab.page.driver.go(command);
    await tab.settle();
  }

  async function replace(before: string, after: string) {
    const text = textOf(tab.page);
    if (!text.includes(before)) throw new Error(`The code has no ${before}`);
    tab.page.sources.edit("main.c", text.replace(before, after));
    await tab.settle();
  }

  /** The narration of the step on show. Side by side, it is that of the right run. */
  function told() {
    const run = tab.page.playback.view?.runs.at(-1);
    if (!run) throw new Error("Nothing runs");
    const isBug = tab.page.material.variant?.isBug;
    return asText(
      createVoice(usePreferences().language).story(run.story, { scene: run.scene, isBug }),
    );
  }

  return { tab, go, replace, told };
}

import { until } from "@vueuse/core";
import { editorHasSettled } from "../features/code/late-editor";
import { useEngine } from "../state/playback/engine";
import { usePlayback } from "../state/playback/store";
import { fetchLateParts } from "../ui/late-parts";

/** The first run and the editor are waited for on screen, so they get the network first. */
export async function fetchTheRest(): Promise<void> {
  const [engine, playback] = [useEngine(), usePlayback()];
  await until(() => playback.view !== null || playback.isStale).toBe(true);
  await editorHasSettled();
  await Promise.allSettled([fetchLateParts(), engine.fetchLateParts()]);
}

import { shallowRef, watchEffect, type ShallowRef } from "vue";
import { useEngine, type Engine } from "./engine";
import { usePlayback } from "./store";

/**
 * Asks the engine again for each new picture, and whenever anything that `ask` reads changes.
 * The last answer stays until the next one comes, so nothing flickers.
 */
export function useQuery<Answer>(
  ask: (engine: Engine) => Promise<Answer> | Answer,
  initial: Answer,
): Readonly<ShallowRef<Answer>> {
  const [engine, playback] = [useEngine(), usePlayback()];
  const answer = shallowRef(initial);
  let [asked, answered] = [0, 0];
  watchEffect(async () => {
    if (!playback.view || playback.isStale) return;
    const turn = ++asked;
    const result = await ask(engine);
    if (turn > answered) [answered, answer.value] = [turn, result];
  });
  return answer;
}

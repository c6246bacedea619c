import { onScopeDispose, ref, shallowRef, watchEffect, type ShallowRef } from "vue";
import { useQuestions, type Ask } from "./questions";
import { keepingEqual } from "./steady";
import { usePlayback } from "./store";

let openQueries = 0;

/** Whether some pane may still show the step before. */
export const hasOpenQueries = (): boolean => openQueries > 0;

/**
 * Asks the engine again for each new picture, and whenever anything that `ask` reads changes. Only
 * one question is out at a time, so slow questions cannot pile up ahead of the next step. An answer
 * stays until the next one comes, so nothing flickers. With no run, the answer is `initial`.
 *
 * `ask` must change nothing before its first question, because it is also rehearsed before each step.
 */
export function useQuery<Answer>(ask: Ask<Answer>, initial: Answer): Readonly<ShallowRef<Answer>> {
  const [questions, playback] = [useQuestions(), usePlayback()];
  const answer = shallowRef(initial);
  const retries = ref(0);
  let [isAsking, isOutdated] = [false, false];
  onScopeDispose(questions.stand(ask));
  watchEffect(async () => {
    void retries.value;
    if (!playback.view) return void (answer.value = initial);
    isOutdated = isAsking;
    if (isOutdated) return;
    isAsking = true;
    openQueries++;
    try {
      const latest = await questions.put(ask);
      if (playback.view) answer.value = keepingEqual(answer.value, latest);
    } catch (error) {
      playback.fail(error);
    }
    isAsking = false;
    openQueries--;
    if (isOutdated) retries.value++;
  });
  return answer;
}

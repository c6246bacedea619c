import type { Settings } from "@mazestep/project";
import type { Exam } from "@mazestep/repair";
import { computed, shallowRef, watch, type ComputedRef } from "vue";
import { usePlayback } from "../playback/store";

/** How long a question must stay as it is before it is asked. */
const PAUSE_MS = 300;

/** Only what a case's result depends on, so that a change to anything else starts no job. */
export function examined(
  files: Exam["project"]["files"],
  { language, encoding, seed, args, maxSteps }: Omit<Exam["project"], "files"> | Settings,
): Exam["project"] {
  return { files, language, encoding, seed, args, maxSteps };
}

/**
 * The answer to the question as it is now, or null until that has come. It asks again if another
 * job took the examiner, for which `answerTo` gives null, and after the engine has been replaced.
 */
export function useAnswer<Question, Answer>(
  question: ComputedRef<Question | null>,
  answerTo: (question: Question) => Promise<Answer | null>,
): ComputedRef<Answer | null> {
  const playback = usePlayback();
  const latest = shallowRef<{ asked: Question; given: Answer } | null>(null);
  const answer = computed(() =>
    latest.value?.asked === question.value ? latest.value.given : null,
  );

  watch(
    [question, () => playback.failure === null],
    ([asked], [before], onCleanup) => {
      if (asked === null || answer.value !== null) return;
      let isWanted = true;
      const ask = async (): Promise<void> => {
        const given = await answerTo(asked).catch(playback.fail);
        if (!isWanted) return;
        if (given) latest.value = { asked, given };
        else if (given === null) timer = setTimeout(ask, PAUSE_MS);
      };
      let timer = setTimeout(ask, before ? PAUSE_MS : 0);
      onCleanup(() => {
        isWanted = false;
        clearTimeout(timer);
      });
    },
    { immediate: true },
  );
  return answer;
}

<script setup lang="ts">
import { createTutor, isSameGuess } from "@mazestep/messages";
import type { Guess, Question } from "@mazestep/teaching";
import { computed } from "vue";
import { pictureOf } from "../../pictures/list";
import { usePointer } from "../../pictures/pointer";
import { usePlayback } from "../../state/playback/store";
import { usePreferences } from "../../state/view/preferences";
import { useSideNames } from "../../state/view/side-names";
import { usePrompt } from "./prompt";

const { question, guess, isRevealed } = defineProps<{
  question: Question;
  guess: Guess | null;
  isRevealed: boolean;
}>();
const emit = defineEmits<{ choose: [guess: Guess] }>();

const [playback, preferences] = [usePlayback(), usePreferences()];
const tutor = computed(() => createTutor(preferences.language));
const { names } = useSideNames();
const sides = computed(() => {
  const [left, right] = names.value;
  return right === undefined ? undefined : ([left, right] as const);
});
const scene = computed(() => playback.view?.runs.at(-1)?.scene ?? null);

const choices = computed(() =>
  question.choices.map((choice) => {
    const isChosen = guess !== null && isSameGuess(choice, guess);
    const isWrong = isChosen && !(question.leftAnswer && isSameGuess(choice, question.leftAnswer));
    const outcome = isSameGuess(choice, question.answer) ? "right" : isWrong ? "wrong" : null;
    const label = tutor.value.label(choice, scene.value);
    return { choice, look: isRevealed ? outcome : null, label };
  }),
);

usePrompt(() =>
  isRevealed
    ? tutor.value.explain(question, guess, scene.value, sides.value)
    : tutor.value.ask(question, scene.value, sides.value),
);

usePointer().onPick((part) => {
  const picked = pictureOf(scene.value)?.questions?.guessOf(part);
  if (!isRevealed && picked?.kind === question.answer.kind) emit("choose", picked);
});
</script>

<template>
  <div class="choices" role="group" :aria-label="$t('teaching.answers')">
    <button
      v-for="({ choice, look, label }, index) in choices"
      :key="index"
      class="button"
      :class="look"
      :disabled="isRevealed"
      @click="emit('choose', choice)"
    >
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 3px var(--gap);
}

.choices .button {
  min-width: 3em;
  padding: 0.3em 0.6em;
  font-weight: 600;
}

.choices .right {
  border-color: currentcolor;
  background: var(--best-soft);
  color: var(--best);
  opacity: 1;
}

.choices .wrong {
  background: var(--wrong-soft);
  color: var(--wrong);
  opacity: 1;
}

.right::before {
  content: "✓ ";
}

.wrong::before {
  content: "✗ ";
}
</style>

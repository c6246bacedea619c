<script setup lang="ts">
import { createTutor, isSameGuess } from "@mazestep/messages";
import type { AnyForms } from "@mazestep/scene";
import { computed, onScopeDispose, useTemplateRef, watchSyncEffect } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../../ui/controls/DropMenu.vue";
import { usePointer } from "../../pictures/pointer";
import { usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import { useSideNames } from "../../state/view/side-names";
import { usePreferences } from "../../state/view/preferences";
import ActivityStrip from "./ActivityStrip.vue";
import { vFocus } from "./focus";
import { useQuiz } from "../../state/teaching/quiz";
import { useTeaching } from "../../state/teaching/store";
import { pictureOf } from "../../pictures/list";

const { t } = useI18n();
const [playback, player] = [usePlayback(), usePlayer()];
const [teaching, preferences] = [useTeaching(), usePreferences()];
const quiz = useQuiz();
const main = useTemplateRef("main");

const tutor = computed(() => createTutor(preferences.language));
const { names } = useSideNames();
const sides = computed(() => {
  const [left, right] = names.value;
  return right === undefined ? undefined : ([left, right] as const);
});
const scene = computed(() => playback.view?.runs.at(-1)?.scene ?? null);
const questions = computed(() => pictureOf(scene.value)?.questions);
const topics = computed(() => [
  { value: "any" as const, label: t("teaching.topic-any") },
  ...(questions.value?.topics ?? []).map((value) => ({
    value,
    label: t(`${scene.value?.kind}.topic-${value}`),
  })),
]);
const topic = computed(
  () => topics.value.find(({ value }) => value === quiz.topic) ?? topics.value[0],
);
const posed = computed(() => {
  const { question, phase } = quiz;
  const isOnShow = phase === "asking" || phase === "revealed";
  return question && isOnShow && scene.value ? { question, scene: scene.value } : null;
});

const choices = computed(() => {
  if (!posed.value) return [];
  const { question, scene } = posed.value;
  return question.choices.map((guess) => {
    const isChosen = quiz.guess !== null && isSameGuess(guess, quiz.guess);
    const isWrong = isChosen && !(question.leftAnswer && isSameGuess(guess, question.leftAnswer));
    const outcome = isSameGuess(guess, question.answer) ? "right" : isWrong ? "wrong" : null;
    const look = quiz.phase === "revealed" ? outcome : null;
    return { guess, look, label: tutor.value.label(guess, scene) };
  });
});

const status = computed(() =>
  !scene.value ? "noScene" : quiz.phase === "finished" ? "noMore" : "between",
);
const action = computed(() =>
  quiz.phase === "asking" ? "reveal" : quiz.phase === "finished" ? "again" : "nextQuestion",
);

async function goOn(): Promise<void> {
  if (quiz.phase === "asking") return quiz.answer(null);
  if (quiz.phase === "finished") await player.command({ kind: "start" });
  await quiz.askNext();
}

function choose(guess: AnyForms["guess"]): void {
  void quiz.answer(guess);
  main.value?.focus();
}

watchSyncEffect(() => {
  if (!posed.value) return void (teaching.prompt = null);
  const { question, scene } = posed.value;
  teaching.prompt =
    quiz.phase === "asking"
      ? tutor.value.ask(question, scene, sides.value)
      : tutor.value.explain(question, quiz.guess, scene, sides.value);
});
onScopeDispose(() => (teaching.prompt = null));

usePointer().onPick((part) => {
  const guess = questions.value?.guessOf(part);
  if (guess && guess.kind === quiz.question?.answer.kind) void quiz.answer(guess);
});
</script>

<template>
  <ActivityStrip :label="t('teaching.predict')" @close="teaching.leave">
    <div v-if="posed" class="choices" role="group" :aria-label="t('teaching.answers')">
      <button
        v-for="{ guess, look, label } in choices"
        :key="label"
        class="button"
        :class="look"
        :disabled="quiz.phase !== 'asking'"
        @click="choose(guess)"
      >
        {{ label }}
      </button>
    </div>
    <p v-else role="status">{{ t(`teaching.${status}`) }}</p>
    <template #buttons>
      <DropMenu
        v-if="questions"
        look="quiet"
        :label="topic.label"
        :hint="t('teaching.topic')"
        :items="topics"
        :chosen="topic.value"
        @choose="quiz.topic = $event === 'any' ? null : $event"
      />
      <button ref="main" v-focus class="button primary main" @click="goOn">
        {{ t(`teaching.${action}`) }}
      </button>
    </template>
  </ActivityStrip>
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

.main {
  min-width: 8em;
}
</style>

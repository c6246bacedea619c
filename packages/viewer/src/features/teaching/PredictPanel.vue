<script setup lang="ts">
import type { Guess, Topic } from "@mazestep/teaching";
import { computed, useTemplateRef } from "vue";
import { t } from "../../ui/translate";
import DropMenu from "../../ui/controls/DropMenu.vue";
import { usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import ActivityStrip from "./ActivityStrip.vue";
import AnswerChoices from "./AnswerChoices.vue";
import { useQuiz } from "../../state/teaching/quiz";
import { useTeaching } from "../../state/teaching/store";
import { pictureOf } from "../../pictures/list";
import type { MenuItem } from "../../ui/controls/menu-item";

const [playback, player] = [usePlayback(), usePlayer()];
const teaching = useTeaching();
const quiz = useQuiz();
const main = useTemplateRef("main");

const scene = computed(() => playback.view?.runs.at(-1)?.scene ?? null);
const questions = computed(() => pictureOf(scene.value)?.questions);
const counts = computed(() => playback.timelines.at(-1)?.counts ?? "steps");
const topics = computed((): MenuItem[] => {
  const item = (topic: Topic | null, words: string): MenuItem => ({
    label: t(`${words}.topic-${topic ?? "any"}`),
    isChosen: topic === quiz.topic,
    run: () => (quiz.topic = topic),
  });
  const ofCalls = counts.value === "calls" ? (["call", "result", "write"] as const) : [];
  const named = [
    ...(questions.value?.topics ?? []).map((topic) => item(topic, scene.value?.kind ?? "")),
    ...ofCalls.map((topic) => item(topic, "teaching")),
  ];
  return [{ ...item(null, "teaching"), isChosen: !named.some((each) => each.isChosen) }, ...named];
});

const posed = computed(() => (["asking", "revealed"].includes(quiz.phase) ? quiz.question : null));

const status = computed(() =>
  counts.value === "steps" ? "nothingToAsk" : quiz.phase === "finished" ? "noMore" : "between",
);
const action = computed(() =>
  quiz.phase === "asking" ? "reveal" : quiz.phase === "finished" ? "again" : "nextQuestion",
);

async function goOn(): Promise<void> {
  if (quiz.phase === "asking") return quiz.answer(null);
  if (quiz.phase === "finished") await player.command({ kind: "start" });
  await quiz.askNext();
}

function choose(guess: Guess): void {
  void quiz.answer(guess);
  main.value?.focus();
}
</script>

<template>
  <ActivityStrip :label="t('teaching.predict')" @close="teaching.leave">
    <AnswerChoices
      v-if="posed"
      :question="posed"
      :guess="quiz.guess"
      :is-revealed="quiz.phase === 'revealed'"
      @choose="choose"
    />
    <p v-else role="status">{{ t(`teaching.${status}`) }}</p>
    <template #buttons>
      <DropMenu
        v-if="topics.length > 1"
        look="quiet"
        :label="topics.find(({ isChosen }) => isChosen)?.label ?? ''"
        :hint="t('teaching.topic')"
        :items="topics"
      />
      <button ref="main" v-focus class="button primary main" @click="goOn">
        {{ t(`teaching.${action}`) }}
      </button>
    </template>
  </ActivityStrip>
</template>

<style scoped>
.main {
  min-width: 8em;
}
</style>

<script setup lang="ts">
import type { Sentence } from "@mazestep/messages";
import type { Guess } from "@mazestep/teaching";
import { computed, shallowRef, watch } from "vue";
import { t } from "../../ui/translate";
import { useMaterial } from "../../state/project/material";
import { useMazeInput } from "../../state/project/maze-input";
import { useProject } from "../../state/project/store";
import { useTeaching, type TourName } from "../../state/teaching/store";
import { useClicker } from "../../state/touring/clicker";
import { useTour } from "../../state/touring/tour";
import { useAppearance } from "../../state/view/appearance";
import { usePreferences } from "../../state/view/preferences";
import SentenceText from "../../widgets/SentenceText.vue";
import ActivityStrip from "./ActivityStrip.vue";
import AnswerChoices from "./AnswerChoices.vue";
import { vFocus } from "./focus";
import { useLossText } from "./loss";
import { usePrompt } from "./prompt";
import { proseOf } from "../../widgets/prose";

defineProps<{ name: TourName }>();

const [project, material, mazeInput] = [useProject(), useMaterial(), useMazeInput()];
const [teaching, tour, clicker] = [useTeaching(), useTour(), useClicker()];
const [appearance, { inLanguage }] = [useAppearance(), usePreferences()];
const lossText = useLossText();

const sentence = computed((): Sentence | null => {
  const { stop, loss, isAsking } = tour;
  if (!stop) return null;
  if (loss) return proseOf(lossText(stop.at, loss));
  const text = inLanguage((isAsking ? stop.question : stop.text) ?? "");
  return text || isAsking ? proseOf(text || t("teaching.whatNext")) : null;
});

/** Where there is room for one sentence, the stop's stands in for the narration until the next step. */
const isInBar = computed(() => appearance.isSpare);
usePrompt(() => {
  const isSpoken = tour.loss ?? ["question", "sentence"].includes(tour.slide?.kind ?? "");
  return isInBar.value && isSpoken ? sentence.value : null;
});

/** With only a number to show, the strip stands beside the sentence in Present. */
const isSlim = computed(
  () => isInBar.value && tour.stop && !tour.stops.some((stop) => stop.title ?? stop.predictions),
);

const posed = computed(() => (tour.slide && "question" in tour.slide ? tour.slide : null));
const guess = shallowRef<Guess | null>(null);
watch(posed, (now) => now?.kind === "answer" || (guess.value = null));

function choose(chosen: Guess): void {
  guess.value = chosen;
  void clicker.press(1);
}

const action = computed(() => {
  if (tour.isAsking || posed.value?.kind === "prediction") return "reveal";
  return tour.isAtEdge(1) ? "finish" : "next";
});

/** The usual maze, unless that is the one on show. */
const usualMaze = computed(() =>
  material.usualMaze === mazeInput.name ? null : material.usualMaze,
);
</script>

<template>
  <ActivityStrip :label="t(`teaching.${name}`)" :class="{ slim: isSlim }" @close="teaching.leave">
    <div v-if="tour.stop" class="line">
      <p aria-live="polite">
        <b class="title">
          {{ tour.number }}/{{ tour.stops.length }} {{ inLanguage(tour.stop.title ?? "") }}
        </b>
        <SentenceText v-if="sentence && !isInBar && !posed" :sentence="sentence" />
        <button
          v-if="tour.loss?.lost === 'event' && usualMaze"
          class="link"
          @click="project.choose({ maze: null })"
        >
          {{ t("teaching.usualMaze", { maze: usualMaze }) }}
        </button>
      </p>
      <AnswerChoices
        v-if="posed"
        :question="posed.question"
        :guess="guess"
        :is-revealed="posed.kind === 'answer'"
        @choose="choose"
      />
    </div>
    <p v-else>{{ t("teaching.noTour") }}</p>
    <template v-if="tour.stop" #buttons>
      <button
        class="button"
        title="PageUp"
        :disabled="tour.isAtEdge(-1)"
        @click="clicker.press(-1)"
      >
        {{ t("teaching.previous") }}
      </button>
      <button v-focus class="button primary main" title="PageDown" @click="clicker.press(1)">
        {{ t(`teaching.${action}`) }}
      </button>
    </template>
  </ActivityStrip>
</template>

<style scoped>
.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px var(--gap);
}

.title {
  margin-right: 0.6em;
  color: var(--path);
}

.link {
  margin-left: 0.4em;
}

.main {
  min-width: 5.2em;
}
</style>

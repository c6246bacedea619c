<script setup lang="ts">
import type { Lesson } from "@mazestep/lessons";
import { createTutor, type Sentence } from "@mazestep/messages";
import { computed, nextTick, onMounted, ref } from "vue";
import { useI18n } from "vue-i18n";
import SentenceText from "../../state/widgets/SentenceText.vue";
import { useDriver } from "../../state/playback/driver";
import { useMazeInput } from "../../state/project/maze-input";
import { useProject } from "../../state/project/store";
import { usePreferences } from "../../state/view/preferences";
import ActivityStrip from "./ActivityStrip.vue";
import { useChecking } from "../../state/teaching/checking";
import { proseOf } from "../../state/widgets/prose";
import { useShowFunction } from "./show-function";

const { exercise } = defineProps<{ exercise: NonNullable<Lesson["exercise"]> }>();

const { t } = useI18n();
const [project, preferences] = [useProject(), usePreferences()];
const [mazeInput, driver] = [useMazeInput(), useDriver()];
const { outcome, check, cancel } = useChecking(exercise);
const showFunction = useShowFunction();
const showsHint = ref(false);
const isChecking = computed(() => outcome.value?.kind === "checking");

const result = computed((): Sentence => {
  const { value } = outcome;
  if (!value || value.kind === "checking") return [];
  const calls = value.kind === "passed" ? value.calls.toLocaleString("en") : "";
  const { rows, cols } = mazeInput.maze ?? {};
  const text = t(`teaching.${value.kind}`, { ...value, maze: exercise.maze, calls, rows, cols });
  if (value.kind !== "failed") return [{ style: "strong", text }];
  const flaw = createTutor(preferences.language).flaw(value.flaw, preferences.voice);
  return [{ style: "strong", text: `${text} ` }, ...flaw];
});

onMounted(async () => {
  await driver.untilOpen();
  await nextTick();
  showFunction(exercise.function);
});
</script>

<template>
  <ActivityStrip :label="t('teaching.exercise')" @close="project.chooseLesson(exercise.of)">
    <p>
      <SentenceText :sentence="proseOf(preferences.inLanguage(exercise.task))" />
      <button class="link show" @click="showFunction(exercise.function)">
        {{ t("teaching.showFunction") }}
      </button>
    </p>
    <p v-if="showsHint" class="hint">
      <SentenceText :sentence="proseOf(preferences.inLanguage(exercise.hint))" />
    </p>
    <label v-if="outcome?.kind === 'checking'">
      <progress :value="outcome.done" :max="outcome.count" />
      {{ t("teaching.checking", { ...outcome }) }}
    </label>
    <p role="status" class="result" :class="outcome?.kind"><SentenceText :sentence="result" /></p>
    <template #buttons>
      <button class="button" :aria-pressed="showsHint" @click="showsHint = !showsHint">
        {{ t("teaching.hint") }}
      </button>
      <button class="button primary" @click="isChecking ? cancel() : check()">
        {{ t(isChecking ? "teaching.cancel" : "teaching.check") }}
      </button>
    </template>
  </ActivityStrip>
</template>

<style scoped>
.show {
  margin-left: 0.4em;
}

.hint,
label {
  color: var(--dim);
}

.result :deep(strong:first-child) {
  color: var(--wrong);
}

.passed :deep(strong:first-child) {
  color: var(--best);
}
</style>

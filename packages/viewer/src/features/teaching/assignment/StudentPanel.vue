<script setup lang="ts">
import type { Assignment, Wording } from "@mazestep/lessons";
import type { Sentence } from "@mazestep/messages";
import { computed, nextTick, onMounted, ref } from "vue";
import { t } from "../../../ui/translate";
import { useChecking } from "../../../state/assignment/checking";
import { useDriver } from "../../../state/playback/driver";
import { useMaterial } from "../../../state/project/material";
import { useProject } from "../../../state/project/store";
import { usePreview } from "../../../state/sharing/preview";
import { useAppearance } from "../../../state/view/appearance";
import { usePreferences } from "../../../state/view/preferences";
import { proseOf } from "../../../widgets/prose";
import SentenceText from "../../../widgets/SentenceText.vue";
import ActivityStrip from "../ActivityStrip.vue";
import HandInDialog from "./HandInDialog.vue";
import { useOutcome } from "./outcome";
import { useShowFunction } from "./show-function";

const { assignment } = defineProps<{ assignment: Assignment }>();

const [project, material, preferences] = [useProject(), useMaterial(), usePreferences()];
const [checking, preview, driver] = [useChecking(), usePreview(), useDriver()];
const [showFunction, outcome, appearance] = [useShowFunction(), useOutcome(), useAppearance()];
const [showsAdvice, isHandingIn] = [ref(false), ref(false)];
const isChecking = computed(() => checking.outcome?.kind === "checking");

const worded = (wording: Wording): Sentence => proseOf(preferences.inLanguage(wording));

/** A built-in exercise words its rules in its task. */
const rules = computed((): Sentence => {
  const { forbidsLeaks, recursesIn: name } = material.exercise ? {} : assignment.rules;
  const recursion = name === "main" ? "mustRecurse" : "mustRecurseIn";
  const keys = [name !== undefined && recursion, forbidsLeaks && "mustFree"].filter(Boolean);
  return proseOf(keys.map((key) => ` ${t(`assignment.${key}`, { name })}`).join(""));
});

onMounted(async () => {
  await driver.untilOpen();
  await nextTick();
  showFunction(assignment.function);
});
</script>

<template>
  <ActivityStrip
    class="wordy"
    :label="t(material.exercise ? 'teaching.exercise' : 'assignment.title')"
    :is-fixed="!material.exercise"
    @close="material.exercise && project.chooseLesson(material.exercise.of)"
  >
    <p class="task">
      <SentenceText :sentence="worded(assignment.task)" />
      <span class="aside"><SentenceText :sentence="rules" /></span>
      <button
        v-if="assignment.function"
        class="link show"
        @click="showFunction(assignment.function)"
      >
        {{ t("assignment.showFunction") }}
      </button>
    </p>
    <p v-if="showsAdvice && assignment.advice" class="aside task">
      <SentenceText :sentence="worded(assignment.advice)" />
    </p>
    <label v-if="checking.outcome?.kind === 'checking'" class="aside">
      <progress :value="checking.outcome.share" />
      {{ t("assignment.checking") }}
    </label>
    <p role="status" class="result" :class="checking.outcome?.kind">
      <SentenceText :sentence="outcome" />
    </p>
    <HandInDialog v-if="isHandingIn" @close="isHandingIn = false" />
    <template #buttons>
      <button v-if="preview.isOpen" class="button" @click="preview.leave">
        {{ t("assignment.leavePreview") }}
      </button>
      <button
        v-if="assignment.advice"
        class="button"
        :aria-pressed="showsAdvice"
        @click="showsAdvice = !showsAdvice"
      >
        {{ t("assignment.advice") }}
      </button>
      <button class="button primary" @click="isChecking ? checking.cancel() : checking.check()">
        {{ t(isChecking ? "assignment.cancel" : "assignment.check") }}
      </button>
      <button
        v-if="!appearance.isPresenting"
        class="button"
        aria-haspopup="dialog"
        @click="isHandingIn = true"
      >
        {{ t("assignment.handIn") }}
      </button>
    </template>
  </ActivityStrip>
</template>

<style scoped>
.task {
  white-space: pre-line;
  overflow-wrap: anywhere;
}

.show {
  margin-left: 0.4em;
}

.aside {
  color: var(--dim);
}

.result :deep(strong:first-child) {
  color: var(--wrong);
}

.passed :deep(strong:first-child) {
  color: var(--best);
}
</style>

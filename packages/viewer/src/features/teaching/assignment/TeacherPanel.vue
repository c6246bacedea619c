<script setup lang="ts">
import type { Assignment } from "@mazestep/lessons";
import type { Sentence } from "@mazestep/messages";
import { computed } from "vue";
import { t } from "../../../ui/translate";
import { useCases } from "../../../state/answers/cases";
import { useSolution } from "../../../state/answers/solution";
import { useAuthoring } from "../../../state/assignment/authoring";
import { useDesk } from "../../../state/marking/desk";
import { usePreview } from "../../../state/sharing/preview";
import { proseOf } from "../../../widgets/prose";
import SentenceText from "../../../widgets/SentenceText.vue";
import ActivityStrip from "../ActivityStrip.vue";
import { useFailure } from "./outcome";
import { useCaseEditor } from "../../../state/answers/case-editor";

const { assignment } = defineProps<{ assignment: Assignment }>();

const [authoring, cases, solution] = [useAuthoring(), useCases(), useSolution()];
const caseEditor = useCaseEditor();
const [preview, failure, desk] = [usePreview(), useFailure(), useDesk()];

const summary = computed((): Sentence => {
  const names = authoring.blanks.map((name) => `\`${name}\``).join(", ");
  const start = assignment.start?.kind === "bug" ? "fromBug" : names && "fromBlank";
  const hidden = cases.all.filter(({ isHidden }) => isHidden).length;
  const counts = t("assignment.counts", { shown: cases.all.length - hidden, hidden });
  return proseOf(`${start && t(`assignment.${start}`, { names })} ${counts}`);
});

const caution = computed((): Sentence | null => {
  const { obstacle, isTooEasy } = solution;
  if (obstacle?.kind === "solving") return null;
  if (obstacle?.kind === "fails" && obstacle.result.verdict !== "compile-error") {
    const { result } = obstacle;
    const isEmpty = cases.all.some(({ name, input }) => name === result.name && input === "");
    if (isEmpty && cases.all.length === 1 && !result.breach)
      return proseOf(t("assignment.noInput"));
    return [...proseOf(`${t("assignment.failsCase", { name: result.name })} `), ...failure(result)];
  }
  const key = obstacle?.kind ?? (assignment.task === "" ? "noTask" : isTooEasy && "tooEasy");
  return key ? proseOf(t(`assignment.${key === "fails" ? "failsToCompile" : key}`)) : null;
});
</script>

<template>
  <ActivityStrip class="wordy" :label="t('assignment.teachers')" is-fixed>
    <p>
      <b>{{ t("assignment.teachersLead") }}</b> <SentenceText :sentence="summary" />
    </p>
    <p role="status" :class="caution ? 'caution' : 'note'">
      <SentenceText v-if="caution" :sentence="caution" />
      <template v-else>{{ t(`assignment.${solution.obstacle ? "solving" : "ready"}`) }}</template>
    </p>
    <template #buttons>
      <button class="button" aria-haspopup="dialog" @click="authoring.isEditing = true">
        {{ t("assignment.edit") }}
      </button>
      <button class="button" aria-haspopup="dialog" @click="caseEditor.open">
        {{ t("cases.begin") }}
      </button>
      <button class="button" :disabled="solution.obstacle !== null" @click="preview.open">
        {{ t("assignment.preview") }}
      </button>
      <button class="button" aria-haspopup="dialog" @click="desk.isOpen = true">
        {{ t("marking.mark") }}
      </button>
    </template>
  </ActivityStrip>
</template>

<style scoped>
.caution {
  color: var(--caution);
}

.note {
  color: var(--dim);
}
</style>

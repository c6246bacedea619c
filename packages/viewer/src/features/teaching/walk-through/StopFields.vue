<script setup lang="ts">
import type { Stop } from "@mazestep/lessons";
import { computed, nextTick, useTemplateRef, type WritableComputedRef } from "vue";
import { t } from "../../../ui/translate";
import type { Loss } from "../../../state/touring/arranging";
import { isOnLine, useWalkThrough } from "../../../state/touring/walk-through";
import { usePreferences } from "../../../state/view/preferences";
import SentenceText from "../../../widgets/SentenceText.vue";
import { useLossText } from "../loss";
import { proseOf } from "../../../widgets/prose";
import { isForInputMethod } from "../../../ui/controls/text-field";

const { index, stop, loss } = defineProps<{ index: number; stop: Stop; loss: Loss | null }>();

const [walkThrough, { inLanguage }] = [useWalkThrough(), usePreferences()];
const lossText = useLossText();
const [textField, questionField] = [useTemplateRef("textField"), useTemplateRef("questionField")];

const wording = (part: "text" | "question"): WritableComputedRef<string> =>
  computed({
    get: () => inLanguage(stop[part] ?? ""),
    set: (text) => walkThrough.reword(index, part, text),
  });
const [text, question] = [wording("text"), wording("question")];

const asksFirst = computed({
  get: () => stop.question !== undefined,
  set(isOn) {
    walkThrough.askFirst(index, isOn);
    void nextTick(() => questionField.value?.focus());
  },
});

const place = computed((): string => {
  const { at } = stop;
  if (loss) return lossText(at, loss);
  if (at === "start" || at === "end") return t(`walk-through.${at}`);
  if (!isOnLine(at)) return "";
  const line = at.line === undefined ? `\`${at.code}\`` : at.line;
  return t(at.call ? "walk-through.inCall" : "walk-through.onLine", { line, call: at.call });
});

/** Enter gives the arrow keys back to the run, unless it only ends an input method's word. */
function finish(event: KeyboardEvent): void {
  if (!isForInputMethod(event) && event.target instanceof HTMLElement) event.target.blur();
}

defineExpose({ focus: () => textField.value?.focus() });
</script>

<template>
  <div class="row">
    <input
      v-if="asksFirst"
      ref="questionField"
      v-model="question"
      class="field"
      :aria-label="t('walk-through.question')"
      :placeholder="t('teaching.whatNext')"
      @keydown.enter="finish"
    />
    <input
      ref="textField"
      v-model="text"
      class="field"
      :aria-label="t('walk-through.sentence')"
      :placeholder="t(asksFirst ? 'walk-through.answerHint' : 'walk-through.sentenceHint')"
      @keydown.enter="finish"
    />
    <label :title="t('walk-through.askFirstHint')">
      <input v-model="asksFirst" type="checkbox" />
      {{ t("walk-through.askFirst") }}
    </label>
  </div>
  <div class="row">
    <p class="place" :class="{ problem: loss }" role="status">
      <SentenceText :sentence="proseOf(place)" />
    </p>
    <slot />
  </div>
</template>

<style scoped>
.row,
label {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px var(--gap);
}

label {
  gap: 0.2em;
}

.field,
.place {
  flex: 1 1 12em;
  min-width: 0;
}

.place:not(.problem) {
  color: var(--dim);
}
</style>

<script setup lang="ts">
import { onScopeDispose, ref } from "vue";
import { t } from "../../../ui/translate";
import { download } from "../../../ui/controls/download";
import NumberField from "../../../ui/controls/NumberField.vue";
import { animationOf } from "./animation";
import type { OnShow } from "./on-show";

/** Every frame is held in memory until the last is drawn, and adds to the size of the slides. */
const MAX_STEPS = 200;
const MAX_STEPS_A_SECOND = 10;

const { picture, fileName } = defineProps<{ picture: OnShow; fileName: string }>();
const emit = defineEmits<{ failed: [] }>();

const [steps, pace] = [ref(20), ref(1)];
/** Null unless an animation is being made. */
const progress = ref<number | null>(null);
let making = new AbortController();
onScopeDispose(() => making.abort());

async function save(): Promise<void> {
  making = new AbortController();
  progress.value = 0;
  try {
    const gif = await animationOf(picture, {
      steps: steps.value,
      frameMs: 1000 / pace.value,
      signal: making.signal,
      onProgress: (share) => (progress.value = share),
    });
    download(`${fileName}.gif`, gif);
  } catch {
    if (!making.signal.aborted) emit("failed");
  }
  progress.value = null;
}

const press = (): unknown => (progress.value === null ? save() : making.abort());
</script>

<template>
  <div class="animation">
    <p>{{ t("take-aways.animates", { most: MAX_STEPS }) }}</p>
    <template v-if="progress === null">
      <NumberField v-model="steps" :label="t('take-aways.steps')" :min="1" :max="MAX_STEPS" />
      <NumberField
        v-model="pace"
        :label="t('take-aways.pace')"
        :min="1"
        :max="MAX_STEPS_A_SECOND"
      />
    </template>
    <progress v-else :value="progress" :aria-label="t('take-aways.making')" />
    <button class="button" :class="{ primary: progress === null }" @click="press">
      {{ t(progress === null ? "take-aways.saveAnimation" : "take-aways.cancel") }}
    </button>
  </div>
</template>

<style scoped>
.animation {
  display: flex;
  flex-basis: 100%;
  flex-wrap: wrap;
  align-items: center;
  gap: 5px var(--inset);
}

p {
  flex-basis: 100%;
  color: var(--dim);
  font-size: var(--text-small);
}

progress {
  flex: 1;
}
</style>

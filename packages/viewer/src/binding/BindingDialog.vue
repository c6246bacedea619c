<script setup lang="ts">
import type { Advice, Binding, Option, Part } from "@mazestep/scene";
import { computed, shallowRef, watch } from "vue";
import { useI18n } from "vue-i18n";
import ModalDialog from "../controls/ModalDialog.vue";
import NumberField from "../controls/NumberField.vue";
import { useSettings } from "../editing/settings";
import MazeBoard from "../maze/MazeBoard.vue";
import { useEngine } from "../playback/engine";
import { usePlayer } from "../playback/player";
import { usePlayback } from "../playback/store";
import { useProject } from "../project/store";

const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();
const [engine, playback, project] = [useEngine(), usePlayback(), useProject()];

// A step would cancel the question.
usePlayer().pause();

const advice = shallowRef<Advice | null>(null);
/** The lists are those of the binding before the latest choice. */
const isOutdated = shallowRef(true);
watch(
  () => playback.openings,
  async (openings) => {
    const answer = await engine.advisor.advise().catch(playback.fail);
    if (answer && openings === playback.openings)
      [advice.value, isOutdated.value] = [answer, false];
  },
  { immediate: true },
);

const scene = computed(() => playback.run?.scene ?? null);
const isProposed = computed(() => project.settings.binding === undefined);
const status = computed(() => {
  if (!advice.value) return t("maze.looking");
  if (!isProposed.value) return t("binding.corrected");
  if (advice.value.binding) return t("binding.proposed");
  return t(advice.value.parts[0].options.length > 1 ? "binding.notFound" : "binding.nothingFits");
});

function labelOf({ kind, text }: Option): string {
  return kind === "name" || kind === "value" ? text : t(`binding.${kind}`, { text });
}

function use(binding: Binding | null | undefined): void {
  isOutdated.value = true;
  useSettings().change({ binding });
}

function choose({ options, chosen }: Part, { target }: Event): void {
  const list = target as HTMLSelectElement;
  if (isOutdated.value) list.selectedIndex = chosen;
  else use(options[list.selectedIndex].binding);
}

function setExit(exit: readonly [number, number]): void {
  const binding = playback.run?.binding;
  if (binding) use({ ...binding, exits: [exit], replacedExits: scene.value?.seenExits });
}
</script>

<template>
  <ModalDialog :title="t('binding.title')" @close="emit('close')">
    <p class="status" role="status">{{ status }}</p>
    <div class="columns" :aria-busy="isOutdated">
      <div class="parts">
        <template v-for="part in advice?.parts" :key="part.name">
          <label :for="`binding-${part.name}`">{{ t(`binding.${part.name}`) }}</label>
          <select
            :id="`binding-${part.name}`"
            class="field"
            :value="part.chosen"
            @change="choose(part, $event)"
          >
            <option v-for="(option, index) in part.options" :key="labelOf(option)" :value="index">
              {{ labelOf(option) }}
            </option>
          </select>
        </template>
        <template v-if="advice && scene">
          <span id="binding-exit">{{ t("binding.exit") }}</span>
          <div class="exit" role="group" aria-labelledby="binding-exit">
            <template v-if="scene.exits.length === 1">
              <NumberField
                :label="t('binding.row')"
                :min="0"
                :max="scene.rows - 1"
                :model-value="scene.exits[0][0]"
                @update:model-value="setExit([$event, scene.exits[0][1]])"
              />
              <NumberField
                :label="t('binding.col')"
                :min="0"
                :max="scene.cols - 1"
                :model-value="scene.exits[0][1]"
                @update:model-value="setExit([scene.exits[0][0], $event])"
              />
            </template>
            <template v-else>
              {{ t("binding.exits", { count: scene.exits.length }, scene.exits.length) }}
              <button
                class="link"
                @click="setExit(scene.exits.at(0) ?? [scene.rows - 1, scene.cols - 1])"
              >
                {{ t("binding.oneExit") }}
              </button>
            </template>
          </div>
        </template>
      </div>
      <div v-if="advice?.binding" class="preview">
        <MazeBoard v-if="scene" :board="scene" @pick="setExit" />
        <p v-else class="placeholder">{{ t("binding.noPicture") }}</p>
      </div>
    </div>
    <template #buttons>
      <button class="button" :disabled="isProposed" @click="use(undefined)">
        {{ t("binding.propose") }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.status {
  width: 0;
  min-width: 100%;
  color: var(--dim);
}

.columns {
  display: flex;
  flex-wrap: wrap;
  gap: var(--inset);
  width: min(48em, 100vw - 54px);
}

.parts {
  display: grid;
  flex: 1 1 24em;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 6px var(--inset);
  align-content: start;
  align-items: center;
}

select {
  text-overflow: ellipsis;
}

.exit {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
  min-height: 2.3em;
}

.preview {
  display: flex;
  flex: 1 1 18em;
  min-height: 16em;
}
</style>
